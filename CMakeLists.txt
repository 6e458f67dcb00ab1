cmake_minimum_required(VERSION 3.25)
project(Schedscope VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

option(SCHEDSCOPE_WINDOW "Build the window, which needs Qt" ON)
option(SCHEDSCOPE_TESTS "Build the tests, if the window is built" ON)

add_subdirectory(core)
if(SCHEDSCOPE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Charts LinguistTools Network Svg Widgets)
    add_subdirectory(views)
endif()
add_subdirectory(app)
add_subdirectory(packaging)

if(SCHEDSCOPE_TESTS AND SCHEDSCOPE_WINDOW)
    enable_testing()
    add_subdirectory(tests)
endif()
