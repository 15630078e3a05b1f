frogsim_layer(netlist SOURCES netlist/netlist.cpp USES frogsim::base)

frogsim_layer(formats
  SOURCES
    formats/csv_reader.cpp formats/csv_writer.cpp formats/glob.cpp formats/gtkw_writer.cpp
    formats/json_writer.cpp formats/output_file.cpp formats/quantities.cpp formats/settings.cpp
    formats/table_writer.cpp formats/text.cpp formats/text_file.cpp formats/toml_reader.cpp
    formats/vcd_writer.cpp formats/verilog_netlist.cpp formats/verilog_testbench.cpp
  USES frogsim::netlist fmt::fmt
  HIDES nlohmann_json::nlohmann_json PkgConfig::TOMLPLUSPLUS ${CSV_LIBRARY})

frogsim_layer(run
  SOURCES
    run/extraction.cpp run/simulation.cpp run/systemc_engine.cpp run/verilog_export.cpp
    run/waveform.cpp
  USES frogsim::frog_testbench)

add_executable(frogsim
  cli/command_line.cpp cli/export_verb.cpp cli/interrupt.cpp cli/main.cpp cli/options.cpp
  cli/progress.cpp cli/run_loop.cpp cli/run_verb.cpp cli/viewer.cpp)
# Elaboration is mostly small allocations, which mimalloc makes much quicker.
target_link_libraries(frogsim PRIVATE mimalloc frogsim::run CLI11::CLI11)
target_compile_definitions(frogsim PRIVATE FROGSIM_VERSION="${PROJECT_VERSION}")
set_target_properties(frogsim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
frogsim_warnings(frogsim)
