#include "src/plot/scale.h"

#include <fmt/format.h>

#include <cmath>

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

}  // namespace frogsim
