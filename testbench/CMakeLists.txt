frogsim_layer(testbench
  SOURCES common/*.cpp
  USES frogsim::formats)
frogsim_embed(testbench example_text examples/*.csv examples/*.toml)

# It links to nothing of the circuit, only to the type Value.
frogsim_layer(frog_reference
  SOURCES frog/reference/*.cpp
  USES frogsim::base)

frogsim_layer(frog_testbench
  SOURCES frog/*.cpp
  USES frogsim::testbench frogsim::frog_reference frogsim::frog)

frogsim_layer(kit
  SOURCES kit/*.cpp
  USES frogsim::testbench frogsim::core frogsim::plot
  HIDES Boost::headers)

# A folder with a registration.cpp is a machine. Its hardware is in the same folder of modules/.
file(GLOB registrations CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */registration.cpp)
foreach(registration IN LISTS registrations)
  cmake_path(GET registration PARENT_PATH machine)
  frogsim_layer(${machine} SOURCES ${PROJECT_SOURCE_DIR}/modules/${machine}/*.cpp USES frogsim::core)
  frogsim_layer(${machine}_testbench SOURCES ${machine}/*.cpp USES frogsim::kit frogsim::${machine})
  list(APPEND machine_layers frogsim::${machine}_testbench)
  string(APPEND declarations "namespace frogsim::${machine} { kit::Machine registration(); }\n")
  string(APPEND calls "${machine}::registration(), ")
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/scripts/cmake/machines.cpp.in machines.cpp @ONLY)
frogsim_layer(registry SOURCES ${CMAKE_CURRENT_BINARY_DIR}/machines.cpp USES ${machine_layers})
