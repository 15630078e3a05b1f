# Values, time and the event loop's parts, which need no SystemC.
frogsim_layer(base SOURCES core/change_log.cpp core/decimal.cpp core/value.cpp core/wiring.cpp
  logic/truth_table.cpp)
target_include_directories(frogsim_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(frogsim_base PUBLIC cxx_std_20)

frogsim_layer(core SOURCES core/kernel_*.cpp core/scheduler.cpp core/wire.cpp USES frogsim::base frogsim::systemc)
frogsim_layer(logic SOURCES logic/element.cpp USES frogsim::core)
frogsim_layer(frog SOURCES frog/*.cpp USES frogsim::logic)
