#include "src/analysis/resim/resimulator.h"

#include <algorithm>

#include "src/run/simulation.h"

namespace frogsim {

std::optional<Resimulator> Resimulator::record(const Design& design, const Delays& delays) {
  // Without delay, a net can change at the very instant of a sample point and yet after it.
  // And the solver's kernels have one delay for both directions.
  const auto is_beyond_it = [&](NetId net) {
    return !design.netlist()[net].inputs.empty() &&
           (delays[net].time == Time::zero() || delays[net].fall);
  };
  if (design.netlist().has_foreign_parts() || design.has_forces_or_checks() ||
      std::ranges::any_of(design.netlist().ids(), is_beyond_it))
    return std::nullopt;
  auto owned = std::make_unique<RecordingEngine>(design.netlist(), delays);
  const RecordingEngine& engine = *owned;
  Simulation simulation{design, delays, std::move(owned)};
  while (engine.is_replayable() && !simulation.outcome().findings.has_failed() &&
         simulation.step()) {
  }
  if (!engine.is_replayable() || simulation.outcome().findings.has_failed()) return std::nullopt;

  std::vector<SamplePoint> sample_points = engine.sample_points();
  sample_points.push_back({engine.now()});
  WaveSolver solver{design.netlist(), delays, engine.waves(), engine.now()};
  auto golden = std::make_shared<const GoldenSamples>(design.netlist(), std::move(sample_points),
                                                      simulation.testbench().watches(), solver);
  return Resimulator{std::move(solver), std::move(golden), design.netlist()};
}

ResimResult Resimulator::rule_on(const Delays& delays) {
  if (!solver_.solve(delays)) return ResimResult::kUnsure;
  const ResimResult result = golden_->compare(solver_);
  return result == ResimResult::kPasses &&
                 !golden_->rests_when_asked(solver_, netlist_.ids(), delays, longest_of(delays))
             ? ResimResult::kUnsure
             : result;
}

ResimResult Resimulator::rule_on(const StuckAt& fault) {
  // It changes no waveform, but only what the testbench sees of one.
  if (fault.site == StuckAt::Site::kOutput) return ResimResult::kUnsure;
  // A fault that disturbs much mostly shows early, and then the rest of the run need not be solved.
  for (const Time until : milestones_) {
    if (!solver_.solve(fault, until)) return ResimResult::kUnsure;
    const ResimResult result = golden_->compare(solver_, until);
    if (result == ResimResult::kWrongOutput || result == ResimResult::kWrongState) return result;
  }
  if (!solver_.solve(fault)) return ResimResult::kUnsure;
  const ResimResult result = golden_->compare(solver_);
  if (result != ResimResult::kPasses) return result;
  std::vector<NetId> nets = golden_->read_with(solver_.touched());
  if (fault.site == StuckAt::Site::kPin) {
    // Its own change, at time 0, is in no net's waveform.
    if (golden_->asks_for_rest_before(solver_.recorded_delays()[fault.reader].time))
      return ResimResult::kUnsure;
    std::ranges::copy(netlist_[fault.reader].inputs, std::back_inserter(nets));
  }
  return golden_->rests_when_asked(solver_, nets, solver_.recorded_delays(), longest_delay_)
             ? result
             : ResimResult::kUnsure;
}

}  // namespace frogsim
