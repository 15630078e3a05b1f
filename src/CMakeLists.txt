frogsim_layer(netlist SOURCES netlist/*.cpp USES frogsim::base)

frogsim_layer(formats
  SOURCES formats/*.cpp
  USES frogsim::netlist fmt::fmt
  HIDES nlohmann_json::nlohmann_json PkgConfig::TOMLPLUSPLUS frogsim::libcsv)

frogsim_layer(html SOURCES html/*.cpp USES frogsim::formats HIDES nlohmann_json::nlohmann_json)
frogsim_embed(html page_asset html/assets/*)

frogsim_layer(drawing SOURCES drawing/*.cpp USES frogsim::html HIDES PkgConfig::GRAPHVIZ)

frogsim_layer(run
  SOURCES run/*.cpp
  USES frogsim::frog_testbench)

frogsim_layer(plot SOURCES plot/*.cpp USES frogsim::html)

frogsim_layer(analysis SOURCES analysis/*.cpp USES frogsim::formats)

frogsim_layer(experiments
  SOURCES experiments/*.cpp
  USES frogsim::run frogsim::analysis frogsim::plot
  HIDES TBB::tbb nlohmann_json::nlohmann_json)

frogsim_layer(report
  SOURCES report/*.cpp
  USES frogsim::run frogsim::drawing
  HIDES nlohmann_json::nlohmann_json)
frogsim_embed(report report_asset report/assets/*)

frogsim_layer(machines
  SOURCES machines/*.cpp
  USES frogsim::registry frogsim::experiments frogsim::report
  HIDES nlohmann_json::nlohmann_json)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(frogsim ${cli_sources})
target_link_libraries(frogsim PRIVATE frogsim::machines CLI11::CLI11)
# Elaboration is mostly small allocations, which mimalloc makes much quicker. The address
# sanitizer needs its own allocator.
if(NOT FROGSIM_SANITIZE)
  find_package(mimalloc REQUIRED)
  target_link_libraries(frogsim PRIVATE mimalloc)
  target_compile_definitions(frogsim PRIVATE FROGSIM_WITH_MIMALLOC)
endif()
target_compile_definitions(frogsim PRIVATE FROGSIM_VERSION="${PROJECT_VERSION}")
set_target_properties(frogsim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
frogsim_warnings(frogsim)
