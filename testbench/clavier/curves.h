#pragma once

#include <string>
#include <vector>

#include "src/plot/series.h"
#include "testbench/clavier/conditions.h"
#include "testbench/clavier/tally.h"

namespace frogsim::clavier {

/// Score and thresholds over a run, for a plot. A point stands for a stretch of cycles, so a run of
/// any length takes the same room.
class Curves {
 public:
  Curves(const Conditions& conditions, const Bits& target)
      : task_(conditions.traits.task),
        cycles_(conditions.cycles),
        stretch_((conditions.cycles + kMostPoints - 1) / kMostPoints) {
    const std::size_t shown = std::min(conditions.traits.emitters, kMostThresholds);
    for (std::size_t i = 0; i < shown; ++i) {
      Series line = target.empty() ? Series{"each emitter", kPaleBlue}
                    : target[i]    ? Series{"target bit 1", kPaleGreen}
                                   : Series{"target bit 0", kPaleOrange};
      if (std::ranges::find(thresholds_, line.name, &Series::name) != thresholds_.end())
        line.name.clear();
      line.tip = fmt::format("emitter {}", i);
      thresholds_.push_back(std::move(line));
    }
    thresholds_.push_back({"mean of all", kBlack});
    for (Series& line : thresholds_) line.points.push_back({0, conditions.traits.start});
  }

  void add(int cycle, int score, const Levels& thresholds, double mean_threshold) {
    tally_.add(score, Verdict::kSilent);
    if (tally_.cycles < stretch_ && cycle < cycles_) return;
    const auto x = static_cast<double>(cycle);
    scores_.front().points.push_back({x, static_cast<double>(tally_.best)});
    scores_.back().points.push_back({x, tally_.mean_score()});
    for (std::size_t i = 0; i + 1 < thresholds_.size(); ++i)
      thresholds_[i].points.push_back({x, thresholds[i]});
    thresholds_.back().points.push_back({x, mean_threshold});
    tally_ = {};
  }

  std::string svg() const {
    Chart chart{task_ == Task::kLawnmower ? "Clavier: Lawnmower" : "Clavier: Police Artist"};
    plot_series(chart, fmt::format("Score, in stretches of {} cycles", stretch_), "cycle", "score",
                scores_);
    plot_series(chart, fmt::format("Thresholds of the first {} emitters", thresholds_.size() - 1),
                "cycle", "threshold", thresholds_);
    return chart.svg();
  }

 private:
  static constexpr int kMostPoints = 200;
  static constexpr std::size_t kMostThresholds = 12;
  static constexpr std::string_view kPaleBlue = "#9ccbe8", kPaleGreen = "#66c5ab",
                                    kPaleOrange = "#f0c566";

  Task task_;
  int cycles_, stretch_;
  Tally tally_;
  std::vector<Series> scores_{{"best score", kVermilion}, {"mean score", kBlue}};
  std::vector<Series> thresholds_;  ///< The mean comes last, and so is drawn on top.
};

}  // namespace frogsim::clavier
