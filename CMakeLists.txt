cmake_minimum_required(VERSION 3.25)
project(Schedscope VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(app)
