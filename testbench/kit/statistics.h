#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim::kit {

/// What one run measured, by name. A run leaves out a figure that it has no value for.
using Figures = std::map<std::string, double, std::less<>>;

struct Statistics {
  std::size_t count = 0;
  double mean = 0;        ///< Not a number if there are no values, so that no requirement is met.
  double deviation = 0;   ///< Of the sample. 0 for fewer than two values, as is the next.
  double half_width = 0;  ///< Of the mean's 95% Student-t interval.
};

Statistics statistics_of(std::span<const double> values);

/// One figure, from each run that has it.
std::vector<double> values_of(std::span<const Figures> runs, std::string_view name);

inline double mean_of(std::span<const Figures> runs, std::string_view name) {
  return statistics_of(values_of(runs, name)).mean;
}

}  // namespace frogsim::kit
