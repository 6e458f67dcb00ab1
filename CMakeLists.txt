cmake_minimum_required(VERSION 3.25)
project(Schedscope VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts LinguistTools Network Svg Widgets)

add_subdirectory(core)
add_subdirectory(views)
add_subdirectory(app)

option(SCHEDSCOPE_TESTS "Build the tests" ON)
if(SCHEDSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
