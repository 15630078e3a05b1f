#include "src/experiments/ruling.h"

#include <fmt/format.h>

namespace frogsim {
namespace {

std::optional<Doubt> first_doubt(const Dies& dies, Coverage coverage, bool wants_corner,
                                 Monitor& monitor) {
  using Goal = ProofContext::Goal;
  const Design& design = dies.typical;
  if (coverage == Coverage::kAllTiming) {
    const Correspondence* correspondence = design.correspondence();
    Proof proof = design.scenario().prove(
        {design.netlist(), delay_table_of(design), design.finder(),
         correspondence != nullptr ? std::span{correspondence->edits()} : std::span<const Edit>{},
         design.settings(), monitor, dies.tolerance,
         wants_corner ? Goal::kTiming : Goal::kTimingVerdict});
    for (Check& check : proof.checks) {
      if (!check.doubts.empty()) return std::move(check.doubts.front());
    }
  }
  return doubt_in_own_input(dies, wants_corner, monitor);
}

/// A search runs many proofs, and shows its own progress and not theirs.
class Quiet final : public Monitor {
 public:
  explicit Quiet(const Monitor& outer) : outer_(outer) {}
  bool should_stop() const override { return outer_.should_stop(); }

 private:
  const Monitor& outer_;
};

}  // namespace

Dies Dies::of(const Design& design) {
  const DelayTable table = delay_table_of(design);
  return table.is_open() ? all_of(design) : Dies{Tolerance::exactly(table.actual), design};
}

Dies Dies::all_of(const Design& design) {
  return {delay_table_of(design).tolerance, with_settings(design, {"delay.corner=typ"})};
}

std::optional<Races> races_of(const Design& design, const Tolerance& tolerance, Monitor& monitor) {
  if (design.netlist().has_foreign_parts() || design.has_forces_or_checks()) return std::nullopt;
  const Delays typical = tolerance.at(Corner::kTyp);
  auto owned = std::make_unique<StimulusRecorder>(design.netlist(), typical);
  StimulusRecorder& recorder = *owned;
  Simulation simulation{design, typical, std::move(owned)};
  recorder.start(simulation.testbench());
  if (simulation.run_to_first_failure()) return std::nullopt;
  return Races{design.netlist(), tolerance, recorder.finish(simulation.testbench()), monitor};
}

std::optional<Doubt> doubt_in_own_input(const Dies& dies, bool wants_corner, Monitor& monitor) {
  const Design& design = dies.typical;
  const Netlist& netlist = design.netlist();
  // The longest path decides whether a clock is met, but not what the user's checks see.
  const bool is_clocked = !netlist.flip_flops().empty() && !design.has_forces_or_checks();
  if (!is_clocked && !dies.tolerance.is_exact()) {
    if (const auto races = races_of(design, dies.tolerance, monitor))
      return races->doubt(wants_corner, monitor);
  }
  const NetId place =
      netlist.ports().outputs.empty() ? netlist.ids().back() : netlist.ports().outputs[0].net;
  if (!result_of(design, fastest_engine_for(design)).passes())
    return Doubt{place, "fails on the typical die", "run explain"};
  if (dies.tolerance.is_exact()) return std::nullopt;
  if (meets_its_clock(design, dies.tolerance.at(Corner::kMax))) return std::nullopt;
  return Doubt{
      .place = place,
      .what = is_clocked ? "or another net may be late for the clock on the slowest die"
                         : "is in a run whose races cannot be followed",
      .advice = is_clocked ? "raise cycle.on" : "set a seed to check one die, or use yield",
      .corner = {"delay.corner=max"}};
}

bool holds(const Dies& dies, Coverage coverage, Monitor& monitor) {
  Quiet quiet{monitor};
  try {
    return !first_doubt(dies, coverage, /*wants_corner=*/false, quiet);
  } catch (const Contradiction&) {
    return false;
  }
}

void Ruling::confirm_on_systemc() const {
  if (result.kind != kUndecided) frogsim::confirm_on_systemc(witness, result);
}

Ruling rule_on(const Dies& dies, Coverage coverage, Monitor& monitor) {
  const Design& design = dies.typical;
  Ruling ruling{result_of(dies.typical, fastest_engine_for(design)), dies.typical};
  if (!ruling.result.passes()) return ruling;
  Quiet quiet{monitor};
  const std::optional<Doubt> doubt = first_doubt(dies, coverage, /*wants_corner=*/true, quiet);
  if (!doubt) return ruling;
  ruling.corner = doubt->corner;
  ruling.witness = with_settings(dies.typical, doubt->corner);
  ruling.result = result_of(ruling.witness, fastest_engine_for(design));
  if (ruling.result.passes() && doubt->lead) {
    ruling.witness = ruling.witness.with_input(*doubt->lead);
    ruling.result = result_of(ruling.witness, fastest_engine_for(design));
  }
  if (ruling.result.passes())
    ruling.result = {std::string{kUndecided},
                     fmt::format("{} {}", design.netlist()[doubt->place].name, doubt->what)};
  return ruling;
}

}  // namespace frogsim
