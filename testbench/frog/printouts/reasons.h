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
  /// One level of one memory. All count from 0.
  struct Level {
    std::size_t region, kind, level;
  };

  Reasons(const BenchContext& context, std::size_t regions, std::size_t levels);

  static void add_columns(std::vector<Column>& columns, std::size_t regions);

  /// Call at the sample of a read. Gives the memory whose answer decided it, if one did.
  std::optional<Level> add_cells(Row& row, Decision decision) const;
  /// The D of the T*-element that is giving that answer.
  OptionalNet answer_behind(const Level& memory) const;

 private:
  /// What a MIS passes on from the good taste, bad taste and pain memories: the winner's value.
  using Winners = std::array<OptionalNet, 3>;

  struct Reason {
    Cell name{}, strength{};
    std::optional<Level> memory{};
  };

  Value value(OptionalNet probe) const { return probe ? engine_.value(*probe) : kZero; }
  /// The memory whose answer set the alarm, or else the appetite.
  Reason memory_behind(bool is_alarm) const;
  Reason reason_for(Decision decision) const;

  const Netlist& netlist_;
  const NetFinder& find_;
  const Engine& engine_;
  OptionalNet innate_, second_, starving_;
  NetId hunger_, fatigue_, miuoutf_, alarmf_, nodecf_;
  std::vector<std::vector<Winners>> planes_;
};

}  // namespace frogsim::frog
