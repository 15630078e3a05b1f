#pragma once

#include "src/netlist/verilog/verilog_testbench.h"
#include "src/run/simulation.h"

namespace frogsim {

/// Writes a circuit as Verilog, with a testbench that replays the run that follows. The run is
/// needed because what FROG is shown depends on what it decides.
class VerilogExport {
 public:
  /// Call before the first step.
  VerilogExport(Simulation& simulation, OutputFile& file);

  void finish();

 private:
  Simulation& simulation_;
  VerilogTestbench testbench_;
};

}  // namespace frogsim
