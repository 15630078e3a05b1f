#include "src/plot/curve.h"

#include <fmt/core.h>

#include <algorithm>

#include "src/plot/chart.h"

namespace frogsim {
namespace {

/// Where each label stands: a number at its true distance from the others, and words evenly.
std::vector<double> places_of(const std::vector<std::string>& labels) {
  constexpr double kMargin = 0.04;
  std::vector<double> places = positions_of(labels);
  const auto [least, most] = std::ranges::minmax(places);
  for (double& place : places)
    place = most > least ? kMargin + (1 - 2 * kMargin) * (place - least) / (most - least) : 0.5;
  return places;
}

}  // namespace

std::string Curve::svg(std::string_view title) const {
  constexpr std::size_t kPlainColours = 8;
  const std::vector<double> places = places_of(x_labels);
  const std::vector<std::size_t> order = order_of(x_labels);
  Chart chart{title, Chart::kAlone};
  chart.begin_area("");
  std::vector<Chart::Tick> ticks;
  ticks.reserve(order.size());
  for (const std::size_t i : order) ticks.push_back({places[i], x_labels[i]});
  chart.x_ticks(x_name, ticks);
  chart.y_scale(y_name, scale.labels());
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const auto& [name, points] = lines[number];
    const std::string paint = number < kPlainColours
                                  ? std::string{Chart::colour(number)}
                                  : chart.striped(Chart::colour(number), number / kPlainColours);
    std::optional<Chart::Point> previous;
    for (const std::size_t i : order) {
      if (!points[i]) {
        previous.reset();
        continue;
      }
      const auto [mean, low, high] = *points[i];
      const Chart::Point point{places[i], scale.place(mean)};
      if (previous) chart.line(previous->x, previous->y, point.x, point.y, paint, 2);
      chart.line(point.x, scale.place(low), point.x, scale.place(high), paint, 1);
      chart.dot(point.x, point.y, paint,
                fmt::format("{} = {}{}{}: {:.6g} ({:.6g} to {:.6g})", x_name, x_labels[i],
                            name.empty() ? "" : ", ", name, mean, low, high));
      previous = point;
    }
    if (!name.empty()) chart.legend(name, paint);
  }
  return chart.svg();
}

}  // namespace frogsim
