find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC QT_NO_KEYWORDS TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    PROGRAMS_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(support PUBLIC workspace report Qt6::Network Qt6::Test rapidcheck)
target_precompile_headers(support PRIVATE <QTemporaryDir> <QTest> <absl/container/flat_hash_map.h> <fmt/format.h> <map>
    <set> <span> <variant>)

add_library(window-fixture STATIC desktop/WindowFixture.cpp)
set_target_properties(window-fixture PROPERTIES AUTOMOC ON)
target_link_libraries(window-fixture PUBLIC desktop support)
target_precompile_headers(window-fixture PRIVATE <QChart> <QMainWindow> <QTest> <QTreeView> <absl/container/flat_hash_map.h>)

# Each FOLDER/NameTest.cpp is a program and a test, FOLDER/Name. One named Live... gets a real control plane.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*Test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM target)
    string(REGEX REPLACE "Test\\.cpp$" "" name ${source})
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE support)
    if(source MATCHES "^desktop/")
        target_link_libraries(${target} PRIVATE window-fixture)
        target_precompile_headers(${target} REUSE_FROM window-fixture)
    else()
        target_precompile_headers(${target} REUSE_FROM support)
    endif()
    if(source MATCHES "/Live")
        add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/live/harness.py $<TARGET_FILE:${target}>)
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK control-plane)
    else()
        add_test(NAME ${name} COMMAND ${target})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;no_proxy=*")
endforeach()

# Each live/test_name.py runs against a real control plane, and is skipped where its binaries cannot be had.
file(GLOB tests CONFIGURE_DEPENDS live/test_*.py)
foreach(script IN LISTS tests)
    string(REGEX REPLACE ".*/test_(.*)\\.py$" "live/\\1" name ${script})
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${script})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 RESOURCE_LOCK control-plane
        ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)

add_executable(screenshots screenshots/Screenshots.cpp)
target_link_libraries(screenshots PRIVATE window-fixture)
target_precompile_headers(screenshots REUSE_FROM window-fixture)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
