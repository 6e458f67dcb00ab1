find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)
find_package(TBB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC QT_NO_KEYWORDS TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    PROGRAMS_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(support PUBLIC workspace report Qt6::Network Qt6::Test rapidcheck TBB::tbb)

add_library(window-fixture STATIC desktop/WindowFixture.cpp)
set_target_properties(window-fixture PROPERTIES AUTOMOC ON)
target_link_libraries(window-fixture PUBLIC desktop support)

# A test's own code is not worth the optimizer's time.
add_library(test-main OBJECT main/Main.cpp)
target_compile_options(test-main PUBLIC -O0)
target_link_libraries(test-main PUBLIC support)
target_precompile_headers(test-main PRIVATE <support/Worlds.h>)

# Each folder is a program, and each FOLDER/NameTest.cpp a test, FOLDER/Name. One named Live... gets a real control plane.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*Test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET source STEM class)
    string(REGEX REPLACE "Test\\.cpp$" "" name ${source})
    set(program ${folder}-tests)
    if(NOT TARGET ${program})
        add_executable(${program})
        set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${program} PRIVATE test-main)
        if(folder STREQUAL "desktop")
            target_link_libraries(${program} PRIVATE window-fixture)
        else()
            target_precompile_headers(${program} REUSE_FROM test-main)
        endif()
    endif()
    target_sources(${program} PRIVATE ${source})
    if(source MATCHES "/Live")
        add_test(NAME ${name}
            COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/live/harness.py $<TARGET_FILE:${program}> ${class})
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK control-plane)
    else()
        add_test(NAME ${name} COMMAND ${program} ${class})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;no_proxy=*")
endforeach()

# Each FOLDER/test_name.py is a test. Those in live/ get a real control plane, or are skipped without its binaries.
file(GLOB tests CONFIGURE_DEPENDS */test_*.py)
foreach(script IN LISTS tests)
    string(REGEX REPLACE ".*/(.*)/test_(.*)\\.py$" "\\1/\\2" name ${script})
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${script})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "BUILD_FOLDER=${PROJECT_BINARY_DIR}"
        ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    if(name MATCHES "^live/")
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK control-plane)
    endif()
endforeach()

# These are built on request. clang-tidy reads them, so they stay in step with the code.
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
add_executable(screenshots EXCLUDE_FROM_ALL screenshots/Screenshots.cpp)
target_link_libraries(screenshots PRIVATE window-fixture)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
