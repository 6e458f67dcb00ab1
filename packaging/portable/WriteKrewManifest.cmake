file(SHA256 ${CPACK_PACKAGE_FILES} checksum)
cmake_path(GET CPACK_PACKAGE_FILES FILENAME archive)
configure_file(${CMAKE_CURRENT_LIST_DIR}/krew.yaml.in ${CPACK_PACKAGE_DIRECTORY}/schedscope.yaml @ONLY)
