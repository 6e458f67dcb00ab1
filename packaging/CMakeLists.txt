# Three components: `cli` and `desktop` are installed, and are a Debian package each; `portable` is only an archive.
include(GNUInstallDirs)

set(SCHEDSCOPE_MAINTAINER "Schedscope maintainers <maintainers@schedscope.example>" CACHE STRING "For the Debian packages")
set(SCHEDSCOPE_DOWNLOAD_URL "" CACHE STRING "Where the archive will be published, with a final slash; for krew")
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

# Kept from the first configuration, so that nothing is rebuilt for a new date.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(SCHEDSCOPE_PACKAGE_TIME ${now} CACHE INTERNAL "")

# The manual page PACKAGE.1, which must be in the build folder, and what Debian wants of every package.
function(install_papers package component)
    configure_file(debian/changelog.in ${package}.changelog @ONLY)
    foreach(paper IN ITEMS ${package}.1 ${package}.changelog)
        add_custom_command(OUTPUT ${paper}.gz COMMAND gzip -9nkf ${paper} DEPENDS ${here}/${paper})
    endforeach()
    add_custom_target(${component}-papers ALL DEPENDS ${package}.1.gz ${package}.changelog.gz)
    install(FILES ${here}/${package}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
    install(FILES ${here}/${package}.changelog.gz RENAME changelog.gz DESTINATION ${share}/doc/${package} COMPONENT ${component})
    install(FILES debian/copyright DESTINATION ${share}/doc/${package} COMPONENT ${component})
endfunction()

# install_completions(PROGRAM COMPONENT)
function(install_completions program component)
    set(source completions/${program})
    install(FILES ${source}.bash RENAME ${program} DESTINATION ${share}/bash-completion/completions COMPONENT ${component})
    install(FILES ${source}.zsh RENAME _${program} DESTINATION ${share}/zsh/vendor-completions COMPONENT ${component})
    install(FILES ${source}.fish DESTINATION ${share}/fish/vendor_completions.d COMPONENT ${component})
endfunction()

add_custom_command(OUTPUT kubectl-schedscope.1 COMMAND kubectl-schedscope __manual > kubectl-schedscope.1
    DEPENDS kubectl-schedscope)
install_papers(kubectl-schedscope cli)
install_completions(kubectl-schedscope cli)
install(TARGETS kubectl-schedscope COMPONENT cli)
install(PROGRAMS completions/kubectl_complete-schedscope TYPE BIN COMPONENT cli)
file(CREATE_LINK kubectl-schedscope.1.gz ${here}/kubectl_complete-schedscope.1.gz SYMBOLIC)
install(FILES ${here}/kubectl_complete-schedscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
set(manual ${share}/doc/kubectl-schedscope)
install(DIRECTORY ../docs DESTINATION ${manual} COMPONENT cli)
install(FILES ../README.md DESTINATION ${manual} COMPONENT cli)
install(FILES k9s-plugin.yaml recorder.yaml roles.yaml scheduler.yaml DESTINATION ${manual}/packaging COMPONENT cli)

if(SCHEDSCOPE_WINDOW)
    set(id io.schedscope.Schedscope)
    configure_file(desktop/schedscope.1.in schedscope.1 @ONLY)
    install_papers(schedscope desktop)
    install_completions(schedscope desktop)
    install(TARGETS schedscope COMPONENT desktop)
    install(FILES desktop/${id}.desktop DESTINATION ${share}/applications COMPONENT desktop)
    install(FILES desktop/${id}.metainfo.xml DESTINATION ${share}/metainfo COMPONENT desktop)
    install(FILES ../resources/icons/schedscope.svg RENAME ${id}.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        COMPONENT desktop)
endif()

include(portable/Portable.cmake)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/Generators.cmake)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT ${SCHEDSCOPE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "debugger for Kubernetes scheduling")
set(CPACK_DOWNLOAD_URL ${SCHEDSCOPE_DOWNLOAD_URL})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
