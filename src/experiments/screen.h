#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "src/experiments/sightings.h"
#include "src/run/design.h"

namespace frogsim {

/// Rules on variations of one recorded run from their waveforms alone, which spares most of them
/// the engine and the scoreboard. Its cost follows what a variation disturbs. Give each thread a
/// copy.
class Screen {
 public:
  /// Nothing if the run under `delays` fails, or is too long to keep.
  static std::optional<Screen> record(const Design& design, const Delays& delays);

  Ruling rule_on(const Delays& delays);
  Ruling rule_on(StuckAt fault);

  /// It holds the waveforms of the last variation.
  const WaveSolver& solver() const { return solver_; }

 private:
  Screen(WaveSolver solver, std::shared_ptr<const Sightings> sightings, std::span<const NetId> nets)
      : solver_(std::move(solver)), sightings_(std::move(sightings)), nets_(nets) {}

  static Time longest_of(const Delays& delays) {
    return std::ranges::max(delays, {}, &Lag::time).time;
  }

  WaveSolver solver_;
  std::shared_ptr<const Sightings> sightings_;
  std::span<const NetId> nets_;
  Time longest_delay_ = longest_of(solver_.recorded_delays());
  std::vector<Time> milestones_ = sightings_->milestones();
};

}  // namespace frogsim
