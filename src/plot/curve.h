#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim {

/// Percentages against one setting, with error bars.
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

  std::string svg(std::string_view title) const;
};

}  // namespace frogsim
