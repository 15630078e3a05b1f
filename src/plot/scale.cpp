#include "src/plot/scale.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {

Scale Scale::covering(double least, double most) {
  constexpr double kMostSteps = 6;
  if (!(most > least)) most = least + 1;
  const double decade = std::pow(10, std::floor(std::log10((most - least) / kMostSteps)));
  double step = 10 * decade;
  for (const double factor : {5, 2, 1}) {
    if (factor * decade * kMostSteps >= most - least) step = factor * decade;
  }
  return {std::floor(least / step) * step, std::ceil(most / step) * step, step};
}

std::vector<std::string> Scale::labels() const {
  std::vector<std::string> labels;
  // Counting in whole steps makes zero exactly 0.
  for (auto i = std::llround(low / step); i <= std::llround(high / step); ++i)
    labels.push_back(fmt::format("{:.8g}", static_cast<double>(i) * step));
  return labels;
}

std::vector<double> positions_of(const std::vector<std::string>& values) {
  std::vector<double> positions;
  for (const std::string& value : values) {
    std::optional<double> number = number_in(value);
    if (!number) break;
    if (value.ends_with('%')) *number /= 100;
    if (lower_case(value).ends_with('s')) number = static_cast<double>(parse_offset(value).count());
    positions.push_back(*number);
  }
  if (positions.size() == values.size()) return positions;
  positions.resize(values.size());
  std::iota(positions.begin(), positions.end(), 0.0);
  return positions;
}

std::vector<std::size_t> order_of(const std::vector<std::string>& values) {
  const std::vector<double> positions = positions_of(values);
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return positions[i]; });
  return order;
}

}  // namespace frogsim
