file(GLOB example_files CONFIGURE_DEPENDS examples/*.csv examples/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example_files})
foreach(path IN LISTS example_files)
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND FROGSIM_EXAMPLE_ENTRIES "      {\"${name}\", R\"example(${text})example\"},\n")
endforeach()
configure_file(common/examples.cpp.in examples.cpp @ONLY)

frogsim_layer(testbench
  SOURCES common/*.cpp ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp
  USES frogsim::formats)

# It links to nothing of the circuit, only to the type Value.
frogsim_layer(frog_reference
  SOURCES frog/reference/*.cpp
  USES frogsim::base)

frogsim_layer(frog_testbench
  SOURCES frog/*.cpp
  USES frogsim::testbench frogsim::frog_reference frogsim::frog)
