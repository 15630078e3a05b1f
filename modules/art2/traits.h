#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "modules/core/time.h"

namespace frogsim::art2 {

using Vector = std::vector<double>;
/// A category node's number, from 0.
using Node = int;
inline constexpr Node kNoNode = -1;

inline constexpr double kEpsilon = 1e-5;  ///< The source's e, which lets zero be normalised.
inline constexpr double kTie = 1e-9;      ///< Scores this close are equal.
inline constexpr int kSettlingPasses = 10;
inline constexpr int kRaceTries = 10;
inline constexpr int kLearningPasses = 1000;

enum class Search : std::uint8_t {
  kClean,  ///< F1 settles afresh after each reset.
  kRace,   ///< As in 1989: a rejected template is still in F1 when the next node is tested.
};

enum class Outcome : std::uint8_t {
  kCategory,
  kNull,        ///< F0 suppressed the whole input.
  kNoCategory,  ///< Every node failed a clean search.
};

inline std::string trace_text(Outcome outcome) {
  if (outcome == Outcome::kCategory) return "category";
  return outcome == Outcome::kNull ? "null" : "no category";
}

struct Delays {
  Time gate = 1ns;  ///< Of a register, a threshold or a selector.
  Time adder = 2ns;
  Time normaliser = 8ns;

  /// The longest path, that of a learning pass: register, weight step, feedback selector, p, q,
  /// threshold, v, and the next u.
  Time along_a_pass() const { return 3 * gate + 3 * adder + 2 * normaliser; }
};

/// All that makes one network differ from another. The letters are Carpenter and Grossberg's.
struct Traits {
  std::size_t width = 10;
  int categories = 8;
  double a = 5, b = 5;  ///< The gains of a layer's two loops.
  double c = 0.2;       ///< The weight of p in the match.
  double d = 0.8;       ///< The gain of the winner's feedback.
  double theta = 0.3;   ///< The noise threshold.
  double rho = 0.98;    ///< The vigilance.
  double rate = 0.1;
  Search search = Search::kClean;
  Time period = 40ns;
  Delays delays;
};

}  // namespace frogsim::art2
