# CPack reads this once for each generator.
if(CPACK_GENERATOR STREQUAL "DEB")
    list(REMOVE_ITEM CPACK_COMPONENTS_ALL portable)
    set(CPACK_DEB_COMPONENT_INSTALL ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    set(CPACK_DEBIAN_PACKAGE_SECTION admin)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
    set(about "Schedscope runs kube-scheduler's pipeline on a live cluster or a dump, and
says why each pod is Pending, node by node and plugin by plugin.")

    set(CPACK_DEBIAN_CLI_PACKAGE_NAME kubectl-schedscope)
    set(CPACK_DEBIAN_CLI_DESCRIPTION "${about}\n\nThis package has the command line, which is also a kubectl plugin.")
    set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS ca-certificates)
    set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS schedscope)

    set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME schedscope)
    set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "${about}\n\nThis package has the desktop application, with its lessons.")
    # What Qt loads at run time, and so cannot be computed.
    set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
    set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "kubectl-schedscope, fonts-nanum, qt6-translations-l10n")
else()
    set(CPACK_COMPONENTS_ALL portable)
    set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
    set(CPACK_ARCHIVE_PORTABLE_FILE_NAME kubectl-schedscope_${CPACK_PACKAGE_VERSION}_${CPACK_KREW_OS}_${CPACK_KREW_ARCH})
    set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/portable/WriteKrewManifest.cmake)
endif()
