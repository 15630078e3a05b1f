#pragma once

#include <optional>

#include "src/analysis/races/races.h"
#include "src/experiments/batch/run_result.h"

namespace frogsim {

/// The dies that a design's settings ask about: all within its tolerance, or else just one.
struct Dies {
  static Dies of(const Design& design);
  /// Whether or not it has a seed.
  static Dies all_of(const Design& design);

  Tolerance tolerance;
  Design typical;
};

/// Follows the races of a design's own input. Nothing if that fails on the typical die, or has more
/// to it than can be followed.
std::optional<Races> races_of(const Design& design, const Tolerance& tolerance, Monitor& monitor);

/// Nothing if the design's own input passes on every one of the dies.
std::optional<Doubt> doubt_in_own_input(const Dies& dies, bool wants_corner, Monitor& monitor);

enum class Coverage : std::uint8_t {
  kOwnInput,
  kAllTiming,  ///< With all else that `verify` checks and delays can change.
};

/// Whether it is proved for all the dies.
bool holds(const Dies& dies, Coverage coverage, Monitor& monitor);

/// The kind of a result that is neither proved nor refuted. Then `element` holds the reason.
inline constexpr std::string_view kUndecided = "undecided";

/// How a design fares on all of its dies, and one run that shows it.
struct Ruling {
  RunResult result;
  Design witness;
  std::vector<std::string> corner{};  ///< The settings that pin the witness to its die.

  void confirm_on_systemc() const;
};

Ruling rule_on(const Dies& dies, Coverage coverage, Monitor& monitor);

}  // namespace frogsim
