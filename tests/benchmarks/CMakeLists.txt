find_package(benchmark REQUIRED)

add_executable(benchmarks Benchmarks.cpp)
target_link_libraries(benchmarks PRIVATE workspace benchmark::benchmark)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
