#include "testbench/kit/statistics.h"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <limits>
#include <numeric>

namespace frogsim::kit {

Statistics statistics_of(std::span<const double> values) {
  if (values.empty()) return {.mean = std::numeric_limits<double>::quiet_NaN()};
  const auto count = static_cast<double>(values.size());
  // Summed about the first value, so that equal values have exactly that mean and no spread.
  const double offsets =
      std::accumulate(values.begin(), values.end(), 0.0,
                      [&](double sum, double x) { return sum + (x - values[0]); });
  Statistics result{values.size(), values[0] + offsets / count};
  if (values.size() < 2) return result;
  double squares = 0;
  for (const double value : values) squares += (value - result.mean) * (value - result.mean);
  result.deviation = std::sqrt(squares / (count - 1));
  result.half_width = boost::math::quantile(boost::math::students_t{count - 1}, 0.975) *
                      result.deviation / std::sqrt(count);
  return result;
}

std::vector<double> values_of(std::span<const Figures> runs, std::string_view name) {
  std::vector<double> values;
  for (const Figures& run : runs) {
    if (const auto figure = run.find(name); figure != run.end()) values.push_back(figure->second);
  }
  return values;
}

}  // namespace frogsim::kit
