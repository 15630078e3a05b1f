frogsim_layer(examples SOURCES examples/*.cpp USES frogsim::support)
frogsim_embed(examples example_text examples/*.bench examples/*.csv examples/*.toml)

# It links to nothing of the circuit, only to the type Value.
frogsim_layer(frog_reference SOURCES frog/reference/*.cpp USES frogsim::base)
frogsim_layer(frog_testbench SOURCES frog/*.cpp EXCEPT /reference/
  USES frogsim::analysis frogsim::examples frogsim::frog_reference frogsim::frog)

# What users link to: a part of src/, with FROG's circuits. Nothing calls those; they register
# themselves.
foreach(bundle IN ITEMS run:simulation experiments:verbs)
  string(REPLACE ":" ";" bundle ${bundle})
  list(POP_FRONT bundle name layer)
  add_library(frogsim_${name} INTERFACE)
  target_link_libraries(frogsim_${name} INTERFACE frogsim::${layer} "$<LINK_LIBRARY:WHOLE_ARCHIVE,frogsim::frog_testbench>")
  frogsim_publish(${name})
endforeach()

frogsim_layer(kit SOURCES kit/*.cpp EXCEPT /verbs/
  USES frogsim::examples frogsim::core frogsim::plot HIDES Boost::headers)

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

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

configure_file(${PROJECT_SOURCE_DIR}/scripts/cmake/machines.cpp.in machines.cpp @ONLY)
frogsim_layer(machines SOURCES kit/verbs/*.cpp
  USES frogsim::cli frogsim::experiments ${machine_layers} HIDES nlohmann_json::nlohmann_json)
target_sources(frogsim_machines PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/machines.cpp)

add_executable(frogsim main.cpp)
target_link_libraries(frogsim PRIVATE frogsim::machines)
# Elaboration is mostly small allocations, which mimalloc makes much quicker. The address
# sanitizer needs its own allocator.
if(NOT FROGSIM_SANITIZE)
  find_package(mimalloc REQUIRED)
  target_link_libraries(frogsim PRIVATE mimalloc)
  target_compile_definitions(frogsim PRIVATE FROGSIM_WITH_MIMALLOC)
endif()
set_target_properties(frogsim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
frogsim_warnings(frogsim)

add_custom_target(frogsim_include_order
  COMMAND ${CMAKE_COMMAND} -P scripts/cmake/check_includes.cmake WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_dependencies(frogsim frogsim_include_order)
