find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(cli OBJECT ${sources})
target_include_directories(cli PRIVATE .)
target_link_libraries(cli PUBLIC workspace report PRIVATE CLI11::CLI11)

add_executable(kubectl-schedscope)
target_link_libraries(kubectl-schedscope PRIVATE cli)

if(NOT SCHEDSCOPE_WINDOW)
    return()
endif()

# All of the window but `main`, so that tests drive the real one.
file(GLOB sources CONFIGURE_DEPENDS desktop/*.cpp desktop/*.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*.yaml ${PROJECT_SOURCE_DIR}/samples/*.gz)
add_library(desktop STATIC ${sources})
set_target_properties(desktop PROPERTIES AUTOMOC ON)
target_include_directories(desktop PUBLIC .)
target_link_libraries(desktop PUBLIC views report Qt6::Network)
target_precompile_headers(desktop REUSE_FROM views)
qt_add_resources(desktop samples PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${samples} ${PROJECT_SOURCE_DIR}/resources/icons/schedscope.svg)
qt_add_translations(desktop TS_FILES ${PROJECT_SOURCE_DIR}/resources/translations/schedscope_ko.ts RESOURCE_PREFIX /translations
    LRELEASE_OPTIONS -silent)

add_executable(schedscope desktop/main.cpp)
target_link_libraries(schedscope PRIVATE desktop)
