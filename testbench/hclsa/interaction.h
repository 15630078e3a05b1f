#pragma once

#include <cstdint>

namespace frogsim::hclsa {

/// What is reported once the root has made a trial with no error.
struct Interaction {
  std::int64_t trials = 0;  ///< In this interaction, at all heights.
  std::size_t rows = 0;     ///< Allocated so far, at all heights.
  /// Means over the root's rows in that trial, after their update. The first is of the chosen
  /// options.
  double probability = 0, entropy = 0;

  bool operator==(const Interaction&) const = default;
};

}  // namespace frogsim::hclsa
