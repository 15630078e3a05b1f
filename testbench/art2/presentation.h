#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "modules/art2/traits.h"

namespace frogsim::art2 {

/// The source prints two decimals, so this is its rounding and a little more.
inline constexpr double kTolerance = 0.006;

struct Pattern {
  std::string name;
  Vector values;
  bool learning = true;
};

/// What came of showing one pattern. Without a category there is no winner and there are no
/// weights, and a null has no match or scores either.
struct Result {
  Outcome outcome = Outcome::kCategory;
  Node winner = kNoNode;
  bool reset = false;
  int barred = 0;  ///< How many nodes were rejected. Only the circuit tells.
  double normr = 0;
  Vector scores{};      ///< At the end of the search.
  Vector up{}, down{};  ///< The winner's weights, after any learning.
};

inline double largest_gap(const Vector& x, const Vector& y) {
  if (x.size() != y.size()) return std::numeric_limits<double>::infinity();
  double gap = 0;
  for (std::size_t i = 0; i < x.size(); ++i) gap = std::max(gap, std::abs(x[i] - y[i]));
  return gap;
}

/// Among all their numbers.
inline double largest_gap(const Result& x, const Result& y) {
  return std::max({std::abs(x.normr - y.normr), largest_gap(x.scores, y.scores),
                   largest_gap(x.up, y.up), largest_gap(x.down, y.down)});
}

inline bool agree(const Result& x, const Result& y) {
  return x.outcome == y.outcome && x.winner == y.winner && x.reset == y.reset &&
         largest_gap(x, y) <= kTolerance;
}

}  // namespace frogsim::art2
