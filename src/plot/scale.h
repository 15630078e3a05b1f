#pragma once

#include <string>
#include <vector>

namespace frogsim {

/// An axis that runs between round numbers.
struct Scale {
  double low = 0, high = 100, step = 20;

  /// The least that takes in both numbers with about five steps.
  static Scale covering(double least, double most);

  /// From 0 at the low end to 1 at the high.
  double place(double number) const { return (number - low) / (high - low); }
  std::vector<std::string> labels() const;
};

/// The numbers that the values of a setting stand for, times in any unit included. If any is a
/// word, they count from 0 instead.
std::vector<double> positions_of(const std::vector<std::string>& values);
/// Which of the values comes first, second... by those.
std::vector<std::size_t> order_of(const std::vector<std::string>& values);

}  // namespace frogsim
