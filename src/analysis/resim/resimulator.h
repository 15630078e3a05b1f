#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "src/analysis/resim/golden_samples.h"
#include "src/run/design.h"

namespace frogsim {

/// Rules on variations of one recorded run from their waveforms alone, which spares most of them
/// the engine and the scoreboard. Its cost follows what a variation disturbs. Give each thread a
/// copy.
class Resimulator {
 public:
  /// Nothing if the run under `delays` fails, is too long to keep, or has forces or own checks.
  static std::optional<Resimulator> record(const Design& design, const Delays& delays);

  ResimResult rule_on(const Delays& delays);
  ResimResult rule_on(const StuckAt& fault);

  /// It holds the waveforms of the last variation.
  const WaveSolver& solver() const { return solver_; }

 private:
  Resimulator(WaveSolver solver, std::shared_ptr<const GoldenSamples> golden,
              const Netlist& netlist)
      : solver_(std::move(solver)), golden_(std::move(golden)), netlist_(netlist) {}

  static Time longest_of(const Delays& delays) {
    return std::ranges::max(delays, {}, &DelaySpec::time).time;
  }

  WaveSolver solver_;
  std::shared_ptr<const GoldenSamples> golden_;
  const Netlist& netlist_;
  Time longest_delay_ = longest_of(solver_.recorded_delays());
  std::vector<Time> milestones_ = golden_->milestones();
};

}  // namespace frogsim
