frogsim_layer(netlist SOURCES netlist/*.cpp USES frogsim::base)

frogsim_layer(formats
  SOURCES formats/*.cpp
  USES frogsim::netlist fmt::fmt
  HIDES nlohmann_json::nlohmann_json PkgConfig::TOMLPLUSPLUS ${CSV_LIBRARY})

frogsim_layer(run
  SOURCES run/*.cpp
  USES frogsim::frog_testbench)

frogsim_layer(analysis SOURCES analysis/*.cpp USES frogsim::formats)

frogsim_layer(experiments
  SOURCES experiments/*.cpp
  USES frogsim::run frogsim::analysis
  HIDES TBB::tbb nlohmann_json::nlohmann_json)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(frogsim ${cli_sources})
# Elaboration is mostly small allocations, which mimalloc makes much quicker.
target_link_libraries(frogsim PRIVATE mimalloc frogsim::experiments CLI11::CLI11)
target_compile_definitions(frogsim PRIVATE FROGSIM_VERSION="${PROJECT_VERSION}")
set_target_properties(frogsim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
frogsim_warnings(frogsim)
