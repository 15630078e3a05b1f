#include "src/plot/series.h"

#include <algorithm>

#include "src/plot/scale.h"

namespace frogsim {
namespace {

Scale scale_of(std::span<const Series> lines, double Chart::Point::*coordinate) {
  double least = 0;
  double most = 0;
  for (const Series& line : lines) {
    for (const Chart::Point& point : line.points) {
      least = std::min(least, point.*coordinate);
      most = std::max(most, point.*coordinate);
    }
  }
  return Scale::covering(least, most);
}

}  // namespace

void plot_series(Chart& chart, std::string_view heading, std::string_view x_name,
                 std::string_view y_name, std::span<const Series> lines) {
  const Scale across = scale_of(lines, &Chart::Point::x);
  const Scale up = scale_of(lines, &Chart::Point::y);
  chart.begin_area(heading);
  chart.x_scale(x_name, across.labels());
  chart.y_scale(y_name, up.labels());
  for (const Series& line : lines) {
    std::vector<Chart::Point> placed = line.points;
    for (Chart::Point& point : placed) point = {across.place(point.x), up.place(point.y)};
    chart.polyline(placed, line.colour, 1.5, line.tip.empty() ? line.name : line.tip);
    if (!line.name.empty()) chart.legend(line.name, line.colour);
  }
}

}  // namespace frogsim
