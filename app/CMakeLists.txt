find_package(CLI11 REQUIRED)

add_executable(kubectl-schedscope cli/Command.cpp cli/Options.cpp cli/main.cpp)
target_include_directories(kubectl-schedscope PRIVATE .)
target_compile_definitions(kubectl-schedscope PRIVATE SCHEDSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(kubectl-schedscope PRIVATE workspace report CLI11::CLI11)
