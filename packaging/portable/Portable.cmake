# The command line with every library but the C library, which it finds beside itself.
add_executable(portable)
target_link_libraries(portable PRIVATE cli)
set_target_properties(portable PROPERTIES OUTPUT_NAME kubectl-schedscope RUNTIME_OUTPUT_DIRECTORY ${here}/portable
    INSTALL_RPATH $ORIGIN/../lib)
if(LINUX)
    # RPATH, unlike RUNPATH, also serves the libraries' own libraries.
    target_link_options(portable PRIVATE -Wl,--disable-new-dtags)
endif()

set(only_in_archive COMPONENT portable EXCLUDE_FROM_ALL)
install(TARGETS portable RUNTIME DESTINATION bin ${only_in_archive})
install(PROGRAMS completions/kubectl_complete-schedscope DESTINATION bin ${only_in_archive})
install(FILES ../LICENSE DESTINATION . ${only_in_archive})
install(SCRIPT portable/AddLibraries.cmake ${only_in_archive})

string(TOLOWER ${CMAKE_SYSTEM_NAME} CPACK_KREW_OS)
string(REPLACE x86_64 amd64 CPACK_KREW_ARCH ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE aarch64 arm64 CPACK_KREW_ARCH ${CPACK_KREW_ARCH})
