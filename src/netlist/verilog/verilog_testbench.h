#pragma once

#include <span>
#include <vector>

#include "modules/core/change.h"
#include "src/netlist/forces.h"
#include "src/netlist/netlist.h"
#include "src/support/output_file.h"

namespace frogsim {

/// Turns a run, as it happens, into a self-checking Verilog testbench. That drives the inputs as
/// the run did, applies its forces, and 1 ps before each edge compares the outputs with what they
/// were in the run.
class VerilogTestbench : public ChangeSink {
 public:
  VerilogTestbench(OutputFile& out, const Netlist& netlist, const Delays& delays,
                   const Forces& forces);

  /// Verilog powers up from x. If the run began too early for that, its clock is ahead by this.
  Time head_start() const { return head_start_; }

  void consume(std::span<const Change> changes) override;
  void finish(Time end);

 private:
  void apply_changes_before(Time time);
  void write_forces_before(Time time);
  void wait_until(Time time);
  void check_then_wait_until(Time time);

  OutputFile& out_;
  const Netlist& netlist_;
  std::vector<ForceEdge> force_edges_;  ///< Latest first. On an input, a force is just a change.
  Time powered_up_{};                   ///< Every cell has its value by then.
  Time earliest_edge_ = kPicosecond;    ///< An input that moves sooner disturbs that.
  Time head_start_{};
  bool has_begun_ = false;
  Time written_to_{};  ///< Where the testbench's own clock stands.
  PerNet<Value> values_;
  std::vector<Change> this_instant_;  ///< Not yet in `values_`.
};

}  // namespace frogsim
