# add_layer(FOLDER [USES folders...] [LINKS libraries...])
#
# Makes a static library of a folder. It links only the folders in USES, so a call into any other fails to link.
function(add_layer folder)
    cmake_parse_arguments(layer "" "" "USES;LINKS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(${folder} STATIC ${sources})
    target_include_directories(${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${folder} PUBLIC ${layer_USES} PRIVATE ${layer_LINKS})
    if(folder STREQUAL "model")
        target_precompile_headers(model PRIVATE <algorithm> <array> <atomic> <bitset> <chrono> <functional> <map>
            <memory> <mutex> <optional> <set> <span> <stdexcept> <string> <variant> <vector>)
    else()
        target_precompile_headers(${folder} REUSE_FROM model)
    endif()
endfunction()
