#include "testbench/rat/trail.h"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace frogsim::rat {
namespace {

constexpr int kMostTicks = 50'000;
/// On a larger grid a square is under a pixel, and the cheese would only swell the file.
constexpr int kLargestWithCheese = 380;
constexpr std::string_view kPath = kBlue, kEaten = kVermilion, kLeft = "#f0d98a";
constexpr std::string_view kStart = kBluishGreen, kEnd = kBlack;

void draw_search(Chart& chart, const std::vector<Generation>& history) {
  std::vector<Series> lines{{"a generation's mean", Chart::colour(5)},
                            {"its best rat", Chart::colour(4)}};
  double number = 0;
  for (const Generation& generation : history) {
    lines[0].points.push_back({++number, generation.mean_cheese});
    lines[1].points.push_back({number, static_cast<double>(generation.most_cheese)});
  }
  plot_series(chart, "The search that bred it", "generation", "cheese", lines);
}

}  // namespace

Trail::Trail(const Traits& traits, std::vector<bool> cheese)
    : size_(traits.size),
      cheese_(std::move(cheese)),
      energy_{{0, static_cast<double>(traits.energy)}} {}

void Trail::add(int tick, const State& state) {
  if (tick > kMostTicks) return;
  ticks_ = tick;
  if (state.position != path_.back()) path_.push_back(state.position);
  energy_.push_back({static_cast<double>(tick), static_cast<double>(state.energy)});
}

// The grid wraps, so any square may be its middle. Putting the start there cuts the path least.
Chart::Point Trail::centre_of(Square square) const {
  const auto place = [this](int coordinate) {
    const int shifted = (coordinate + size_ / 2) % size_;
    return (shifted + 0.5) / size_;
  };
  return {place(square.x) * Chart::square_width(), place(square.y)};
}

void Trail::draw_cheese(Chart& chart) const {
  std::vector<bool> was_visited(cheese_.size());
  for (const Square square : path_) was_visited[address_of(square, size_)] = true;
  const double height = 1.0 / size_;
  const double width = height * Chart::square_width();
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) {
      const std::size_t address = address_of({x, y}, size_);
      if (!cheese_[address] || (size_ > kLargestWithCheese && !was_visited[address])) continue;
      const Chart::Point centre = centre_of({x, y});
      chart.rectangle(centre.x - width / 2, centre.y - height / 2, width, height,
                      was_visited[address] ? kEaten : kLeft);
    }
  }
}

void Trail::draw_path(Chart& chart) const {
  std::vector<Chart::Point> stretch;
  for (const Square square : path_) {
    const Chart::Point point = centre_of(square);
    const bool wraps =
        !stretch.empty() && (std::abs(point.y - stretch.back().y) > 0.5 ||
                             std::abs(point.x - stretch.back().x) > Chart::square_width() / 2);
    if (wraps) chart.polyline(std::exchange(stretch, {}), kPath, 1.5);
    stretch.push_back(point);
  }
  chart.polyline(stretch, kPath, 1.5);
  chart.dot(centre_of({}).x, centre_of({}).y, kStart);
  chart.dot(stretch.back().x, stretch.back().y, kEnd);
}

std::string Trail::svg(const std::vector<Generation>& history) const {
  Chart chart{fmt::format("The rat's {}{} ticks", ticks_ == kMostTicks ? "first " : "", ticks_)};
  chart.begin_picture(
      fmt::format("Its path on a wrapping {0} x {0} grid, with north at the top", size_));
  chart.rectangle(0, 0, Chart::square_width(), 1, "#f5f7fa");
  draw_cheese(chart);
  draw_path(chart);
  chart.legend("path", kPath);
  chart.legend("cheese eaten", kEaten);
  chart.legend("cheese left", kLeft);
  chart.legend("start", kStart);
  chart.legend("end", kEnd);
  plot_series(chart, "Its energy", "tick", "energy",
              std::vector<Series>{{"energy", kPath, energy_}});
  if (!history.empty()) draw_search(chart, history);
  return chart.svg();
}

}  // namespace frogsim::rat
