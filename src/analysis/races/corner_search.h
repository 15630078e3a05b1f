#pragma once

#include <optional>
#include <vector>

#include "src/analysis/races/timeline.h"
#include "src/support/monitor.h"

namespace frogsim {

/// What the solver makes of a formula over a tolerance.
struct CornerSearch {
  enum class Outcome : std::uint8_t { kNone, kFound, kGaveUp };

  Outcome outcome{};
  /// By DelayId, before the die's factor. As many as can be are typical, or else at a bound.
  std::vector<Time> delays{};
  Corner die = Corner::kTyp;
};

/// Looks for a die on which `formula` holds. `ranges` are by DelayId, as the user gave them.
/// Without `wants_corner`, it only says whether there is one. It gives up if the monitor says to
/// stop.
CornerSearch search_corner(const Formula& formula, const Timeline& timeline,
                           std::span<const Range<Time>> ranges, Range<Value> die, bool wants_corner,
                           const Monitor& monitor);

}  // namespace frogsim
