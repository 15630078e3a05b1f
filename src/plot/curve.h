#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/plot/scale.h"

namespace frogsim {

/// Estimates against one setting, with error bars.
struct Curve {
  struct Estimate {
    double mean = 0, low = 0, high = 0;
  };

  struct Line {
    std::string name;
    std::vector<std::optional<Estimate>> points;  ///< One for each x label.
  };

  std::string x_name, y_name;
  std::vector<std::string> x_labels{};
  std::vector<Line> lines{};
  Scale scale{};  ///< Of the y axis. Percentages, unless it is set.

  std::string svg(std::string_view title) const;
};

}  // namespace frogsim
