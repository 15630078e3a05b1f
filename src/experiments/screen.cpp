#include "src/experiments/screen.h"

#include <algorithm>

#include "src/run/simulation.h"

namespace frogsim {

std::optional<Screen> Screen::record(const Design& design, const Delays& delays) {
  // Without delay, a net can change at the very instant of a glance and yet after it.
  const auto is_instant = [&](NetId net) {
    return !design.netlist()[net].is_input() && delays[net].time == Time::zero();
  };
  if (design.netlist().has_foreign_parts() ||
      std::ranges::any_of(design.netlist().ids(), is_instant))
    return std::nullopt;
  auto owned = std::make_unique<RecordingEngine>(design.netlist(), delays);
  const RecordingEngine& engine = *owned;
  Simulation simulation{design, delays, std::move(owned)};
  while (engine.is_replayable() && !simulation.outcome().findings.has_failed() &&
         simulation.step()) {
  }
  if (!engine.is_replayable() || simulation.outcome().findings.has_failed()) return std::nullopt;

  std::vector<Glance> glances = engine.glances();
  glances.push_back({engine.now()});
  WaveSolver solver{design.netlist(), delays, engine.waves(), engine.now()};
  auto sightings = std::make_shared<const Sightings>(design.netlist(), std::move(glances),
                                                     simulation.testbench().watches(), solver);
  return Screen{std::move(solver), std::move(sightings), design.netlist().ids()};
}

Ruling Screen::rule_on(const Delays& delays) {
  if (!solver_.solve(delays)) return Ruling::kUnsure;
  const Ruling ruling = sightings_->compare(solver_);
  return ruling == Ruling::kPasses &&
                 !sightings_->rests_when_asked(solver_, nets_, delays, longest_of(delays))
             ? Ruling::kUnsure
             : ruling;
}

Ruling Screen::rule_on(StuckAt fault) {
  // A fault that disturbs much mostly shows early, and then the rest of the run need not be solved.
  for (const Time until : milestones_) {
    if (!solver_.solve(fault, until)) return Ruling::kUnsure;
    const Ruling ruling = sightings_->compare(solver_, until);
    if (ruling == Ruling::kWrongOutput || ruling == Ruling::kWrongState) return ruling;
  }
  if (!solver_.solve(fault)) return Ruling::kUnsure;
  const Ruling ruling = sightings_->compare(solver_);
  if (ruling != Ruling::kPasses) return ruling;
  return sightings_->rests_when_asked(solver_, sightings_->read_with(solver_.touched()),
                                      solver_.recorded_delays(), longest_delay_)
             ? ruling
             : Ruling::kUnsure;
}

}  // namespace frogsim
