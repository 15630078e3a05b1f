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
