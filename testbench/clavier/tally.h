#pragma once

#include <optional>

#include "modules/clavier/traits.h"

namespace frogsim::clavier {

/// Scores and verdicts over a stretch of cycles.
struct Tally {
  int cycles = 0, best = 0, judged = 0, reinforced = 0;
  double total = 0;

  void add(int score, Verdict verdict) {
    ++cycles;
    total += score;
    best = std::max(best, score);
    if (verdict != Verdict::kSilent) ++judged;
    if (verdict == Verdict::kReinforced) ++reinforced;
  }

  double mean_score() const { return total / cycles; }
  /// Of the cycles that were judged, if any were.
  std::optional<double> reinforced_percent() const {
    if (judged == 0) return std::nullopt;
    return 100.0 * reinforced / judged;
  }
};

}  // namespace frogsim::clavier
