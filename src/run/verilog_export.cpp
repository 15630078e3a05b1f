#include "src/run/verilog_export.h"

#include "src/netlist/verilog/verilog_netlist.h"

namespace frogsim {
namespace {

OutputFile& with_netlist(OutputFile& file, const Simulation& simulation) {
  write_verilog_netlist(file, simulation.netlist(), simulation.delays());
  return file;
}

}  // namespace

VerilogExport::VerilogExport(Simulation& simulation, OutputFile& file)
    : simulation_(simulation), testbench_(with_netlist(file, simulation), simulation.netlist()) {
  simulation.engine().add_sink(testbench_);
}

void VerilogExport::finish() { testbench_.finish(simulation_.outcome().simulated); }

}  // namespace frogsim
