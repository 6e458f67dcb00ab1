# Copies the program's libraries as plain files, since krew unpacks no links, and their Debian packages' licences.
set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${root}/bin/kubectl-schedscope RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|resolv|rt)\\.so")
file(MAKE_DIRECTORY ${root}/lib ${root}/licences)
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${root}/lib/${name})
    execute_process(COMMAND dpkg-query --search "*-linux-gnu/${name}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package ${owner})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${root}/licences/${package})
endforeach()
