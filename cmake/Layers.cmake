# add_layer(FOLDER [USES folders...] [LINKS libraries...])
#
# Makes a static library of a folder. It may include the folders in USES, and those that they use. The linker cannot
# tell, as all layers end in one program, so the test architecture/layers does.
function(add_layer folder)
    cmake_parse_arguments(layer "" "" "USES;LINKS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(${folder} STATIC ${sources})
    target_include_directories(${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${folder} PUBLIC ${layer_USES} PRIVATE ${layer_LINKS})
endfunction()

# share_precompiled_headers(LAYERS first others... HEADERS headers...)
#
# The first layer precompiles headers that all of these layers may include.
function(share_precompiled_headers)
    cmake_parse_arguments(shared "" "" "LAYERS;HEADERS" ${ARGN})
    list(POP_FRONT shared_LAYERS first)
    target_precompile_headers(${first} PRIVATE ${shared_HEADERS})
    foreach(layer IN LISTS shared_LAYERS)
        target_precompile_headers(${layer} REUSE_FROM ${first})
    endforeach()
endfunction()
