# Compiler settings that every target shares.
set(SCHEDSCOPE_SANITIZERS "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -ftree-vectorize -DNDEBUG")
# Most of a source's time goes to its headers, for clang-tidy above all, so the presets compile several as one.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-semantic-interposition)
# Scores must equal Go's on amd64, whose integers wrap and whose floating point is never fused.
add_compile_options(-fwrapv -ffp-contract=off)
# Nothing reads floating-point flags, and so a loop with a condition can be vectorized.
add_compile_options(-fno-trapping-math -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these three inside the standard library's own code.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overread)
    # It takes the sources of a batch for headers.
    add_compile_options(-Wno-subobject-linkage)
    add_compile_options(-fvect-cost-model=dynamic)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

if(SCHEDSCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${SCHEDSCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1)
    add_link_options(-fsanitize=${SCHEDSCOPE_SANITIZERS})
else()
    # Loading makes millions of small objects on all cores, and a cycle many columns that it frees at once.
    find_library(MIMALLOC mimalloc REQUIRED)
    if(LINUX)
        # Nothing names it in most programs, so the linker would drop it.
        link_libraries(-Wl,--push-state,--no-as-needed ${MIMALLOC} -Wl,--pop-state)
    else()
        link_libraries(${MIMALLOC})
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()
