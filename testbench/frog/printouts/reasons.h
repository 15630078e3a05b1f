#pragma once

#include <array>
#include <vector>

#include "src/results/table.h"
#include "src/run/testbench.h"
#include "testbench/frog/checking/probes.h"
#include "testbench/frog/stimulus/body.h"

namespace frogsim::frog {

/// Why FROG decided as it did, as Appendix A prints it. All of it is read from the circuit's nets,
/// and what an edited netlist has no net for is left empty.
class Reasons {
 public:
  Reasons(const BenchContext& context, std::size_t regions, std::size_t levels);

  static void add_columns(std::vector<Column>& columns, std::size_t regions);

  /// Call at the sample of a read.
  void add_cells(Row& row, Decision decision) const;

 private:
  /// What a MIS passes on from the good taste, bad taste and pain memories: the winner's value.
  using Winners = std::array<OptionalNet, 3>;

  Value value(OptionalNet probe) const { return probe ? engine_.value(*probe) : kZero; }
  /// The memory whose answer set the alarm, or else the appetite.
  std::pair<Cell, Cell> memory_behind(bool is_alarm) const;
  std::pair<Cell, Cell> reason_for(Decision decision) const;

  const Engine& engine_;
  OptionalNet innate_, second_, starving_;
  NetId hunger_, fatigue_, miuoutf_, alarmf_, nodecf_;
  std::vector<std::vector<Winners>> planes_;
};

}  // namespace frogsim::frog
