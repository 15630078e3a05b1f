#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/plot/chart.h"

namespace frogsim {

/// A line through points, such as a score over time.
struct Series {
  std::string name;  ///< For the legend, which leaves out an empty one.
  std::string_view colour;
  std::vector<Chart::Point> points{};
  std::string tip{};  ///< What pointing at it tells, if not its name.
};

/// Adds an area to `chart`, with axes that take in zero and every point.
void plot_series(Chart& chart, std::string_view heading, std::string_view x_name,
                 std::string_view y_name, std::span<const Series> lines);

}  // namespace frogsim
