# Values, time and the elements' rules, which need no SystemC.
frogsim_layer(base SOURCES core/change_log.cpp core/decimal.cpp core/value.cpp)
target_include_directories(frogsim_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(frogsim_base PUBLIC cxx_std_20)

frogsim_layer(core
  SOURCES core/kernel_claim.cpp core/kernel_internals.cpp core/power_up.cpp core/scheduler.cpp core/wire.cpp
  USES frogsim::base PkgConfig::SYSTEMC)
# Debian builds SystemC as C++17, and its link-time check has to be told so.
target_compile_definitions(frogsim_core PUBLIC SC_CPLUSPLUS=201703L SC_INCLUDE_DYNAMIC_PROCESSES)

frogsim_layer(logic SOURCES logic/element.cpp USES frogsim::core)

frogsim_layer(frog
  SOURCES frog/*.cpp
  USES frogsim::logic)
