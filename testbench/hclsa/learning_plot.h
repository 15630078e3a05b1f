#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "src/plot/scale.h"
#include "src/plot/series.h"
#include "testbench/hclsa/interaction.h"

namespace frogsim::hclsa {

/// On a logarithmic axis, since the first interaction can take a thousand times the last.
inline void plot_trials(Chart& chart, std::span<const Interaction> history) {
  std::int64_t most = 1;
  for (const Interaction& one : history) most = std::max(most, one.trials);
  std::vector<std::string> labels{"1", "10"};
  for (std::int64_t power = 10; power < most; power *= 10)
    labels.push_back(std::to_string(10 * power));
  const auto decades = static_cast<double>(labels.size() - 1);
  const Scale across = Scale::covering(0, static_cast<double>(history.size()));
  std::vector<Chart::Point> points;
  double number = 0;
  for (const Interaction& one : history)
    points.push_back(
        {across.place(++number), std::log10(static_cast<double>(one.trials)) / decades});
  chart.begin_area("Trials in each interaction, at all heights");
  chart.x_scale("interaction", across.labels());
  chart.y_scale("trials", labels);
  chart.polyline(points, kBlue, 1.5, "trials");
  chart.legend("trials", kBlue);
}

/// An SVG of effort and certainty, interaction by interaction.
inline std::string learning_plot(int levels, std::span<const Interaction> history) {
  Chart chart{fmt::format("HCLSA learning with {} level{}", levels, levels == 1 ? "" : "s")};
  plot_trials(chart, history);
  std::vector<Series> certainty{{"probability", kVermilion}, {"entropy", kBluishGreen}};
  double number = 0;
  for (const Interaction& one : history) {
    certainty[0].points.push_back({++number, one.probability});
    // Rounding can put a uniform row a hair above 1, which would stretch the axis.
    certainty[1].points.push_back({number, std::min(one.entropy, 1.0)});
  }
  plot_series(chart, "The root's rows along its successful path", "interaction", "mean", certainty);
  return chart.svg();
}

}  // namespace frogsim::hclsa
