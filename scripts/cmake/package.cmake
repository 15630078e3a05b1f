# What `cmake --install` puts in place, and the two Debian packages that `cpack` makes of it.

install(TARGETS frogsim COMPONENT program)
install(FILES README.md CHANGELOG.md TYPE DOC COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)
install(DIRECTORY testbench/examples DESTINATION ${CMAKE_INSTALL_DOCDIR}/testbench COMPONENT program
  PATTERN "embedded.*" EXCLUDE)

get_property(layers GLOBAL PROPERTY FROGSIM_LAYERS)
list(FILTER layers EXCLUDE REGEX "test_support|fuzz|mutants")
install(TARGETS ${layers} EXPORT frogsim-targets COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/frogsim)
install(DIRECTORY modules src testbench DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/frogsim
  COMPONENT library FILES_MATCHING PATTERN *.h REGEX "/assets$" EXCLUDE)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(frogsim-config-version.cmake COMPATIBILITY SameMajorVersion)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/frogsim)
install(EXPORT frogsim-targets NAMESPACE frogsim:: DESTINATION ${package_directory} COMPONENT library)
install(FILES scripts/cmake/frogsim-config.cmake scripts/cmake/dependencies.cmake scripts/cmake/systemc.cmake
  ${PROJECT_BINARY_DIR}/frogsim-config-version.cmake
  DESTINATION ${package_directory} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The frogsim project")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME frogsim)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The program and its manual.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# Graphviz lays drawings out with this font's measures.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS fonts-liberation)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS gtkwave)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS iverilog)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libfrogsim-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "Headers, static libraries and the CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "pkg-config, libsystemc-dev, libz3-dev, libboost-dev, libcsv-dev, \
libfmt-dev, libgraphviz-dev, libtbb-dev, libtomlplusplus-dev, nlohmann-json3-dev, zlib1g-dev")
include(CPack)
