#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "modules/hclsa/task.h"

namespace frogsim::hclsa {

/// The chance of each option in one situation. It starts uniform, and always sums to 1.
class ProbabilityRow {
 public:
  ProbabilityRow() = default;
  explicit ProbabilityRow(std::size_t length) : length_(length) {
    std::fill_n(chances_.begin(), length, 1 / static_cast<double>(length));
  }

  std::span<const double> chances() const { return {chances_.data(), length_}; }
  bool operator==(const ProbabilityRow&) const = default;

  /// The first option whose running sum exceeds `draw`, or the last if rounding leaves none.
  std::size_t select(double draw) const {
    double sum = 0;
    for (std::size_t option = 0; option + 1 < length_; ++option) {
      sum += chances_[option];
      if (sum > draw) return option;
    }
    return length_ - 1;
  }

  /// Takes `share` of every chance, and gives it all to the chosen option.
  void reward(std::size_t chosen, double share) {
    for (double& chance : chances_) chance *= 1 - share;
    chances_[chosen] += share;
  }

  /// Takes `share` of every chance, and splits it among the other options.
  void penalise(std::size_t chosen, double share) {
    for (std::size_t option = 0; option < length_; ++option) {
      chances_[option] *= 1 - share;
      if (option != chosen) chances_[option] += share / static_cast<double>(length_ - 1);
    }
  }

  /// From 0 for a certain row to 1 for a uniform one.
  double entropy() const {
    double sum = 0;
    for (const double chance : chances()) {
      if (chance > 0) sum -= chance * std::log(chance);
    }
    return sum / std::log(static_cast<double>(length_));
  }

 private:
  std::array<double, kSubgoals.size()> chances_{};
  std::size_t length_ = 0;
};

/// In whole percent.
inline std::string trace_text(const ProbabilityRow& row) {
  std::string text;
  for (const double chance : row.chances())
    text += (text.empty() ? "" : "/") + std::to_string(std::lround(100 * chance));
  return text;
}

}  // namespace frogsim::hclsa
