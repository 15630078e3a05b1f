#include "src/experiments/screen.h"

#include "src/run/simulation.h"

namespace frogsim {

std::optional<Screen> Screen::record(const Design& design, const Delays& delays) {
  if (design.netlist().has_foreign_parts()) return std::nullopt;
  auto owned = std::make_unique<RecordingEngine>(design.netlist(), delays);
  const RecordingEngine& engine = *owned;
  Simulation simulation{design, delays, std::move(owned)};
  while (engine.is_replayable() && simulation.outcome().findings.ok() && simulation.step()) {
  }
  if (!engine.is_replayable() || !simulation.outcome().findings.ok()) return std::nullopt;

  std::vector<Glance> glances = engine.glances();
  glances.push_back({engine.now()});
  WaveSolver solver{design.netlist(), delays, engine.waves(), engine.now()};
  auto sightings = std::make_shared<const Sightings>(design.netlist(), std::move(glances),
                                                     simulation.testbench().watches(), solver);
  return Screen{std::move(solver), std::move(sightings)};
}

Ruling Screen::rule_on(const Delays& delays) {
  return solver_.solve(delays) ? sightings_->compare(solver_) : Ruling::kUnsure;
}

Ruling Screen::rule_on(StuckAt fault) {
  // A fault that disturbs much mostly shows early, and then the rest of the run need not be solved.
  for (const Time until : milestones_) {
    if (!solver_.solve(fault, until)) return Ruling::kUnsure;
    const Ruling ruling = sightings_->compare(solver_, until);
    if (ruling == Ruling::kWrongOutput || ruling == Ruling::kWrongState) return ruling;
  }
  return solver_.solve(fault) ? sightings_->compare(solver_) : Ruling::kUnsure;
}

}  // namespace frogsim
