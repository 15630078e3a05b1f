#pragma once

#include <span>
#include <vector>

#include "modules/core/change.h"
#include "src/netlist/netlist.h"
#include "src/support/output_file.h"

namespace frogsim {

/// Turns a run, as it happens, into a self-checking Verilog testbench. That drives the inputs as
/// the run did, and 1 ps before each edge compares the outputs with what they were in the run.
class VerilogTestbench : public ChangeSink {
 public:
  VerilogTestbench(OutputFile& out, const Netlist& netlist);

  void consume(std::span<const Change> changes) override;
  void finish(Time end);

 private:
  void apply_changes_before(Time time);
  void check_then_wait_until(Time time);

  OutputFile& out_;
  const Netlist& netlist_;
  Time written_to_{};  ///< Where the testbench's own clock stands.
  PerNet<Value> values_;
  std::vector<Change> this_instant_;  ///< Not yet in `values_`.
};

}  // namespace frogsim
