find_package(benchmark REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(parts Parts.cpp)
target_link_libraries(parts PRIVATE workspace benchmark::benchmark)

add_executable(parsers Parsers.cpp)
target_link_libraries(parsers PRIVATE snapshot benchmark::benchmark PkgConfig::yaml simdjson::simdjson)

add_executable(stalls Stalls.cpp)
target_link_libraries(stalls PRIVATE window-fixture)

add_executable(seeking Seeking.cpp)
target_link_libraries(seeking PRIVATE workspace)
