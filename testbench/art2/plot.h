#pragma once

#include <fmt/format.h>

#include <map>

#include "src/plot/series.h"
#include "testbench/art2/presentation.h"

namespace frogsim::art2 {

/// The winner and the match of each presentation, and the templates that were learnt.
class Plot {
 public:
  explicit Plot(const Traits& traits) : traits_(traits) {}

  void add(const Pattern& pattern, const Result& result) {
    if (shown_.size() < kMostShown)
      shown_.push_back({pattern.name, result.winner, result.reset, result.normr});
    if (result.winner != kNoNode) templates_[result.winner] = result.down;
  }

  std::string svg() const {
    Chart chart{fmt::format("ART2 with vigilance {}: {}{} presentations", traits_.rho,
                            shown_.size() == kMostShown ? "the first " : "", shown_.size())};
    if (shown_.empty()) return chart.svg();
    draw_winners(chart);
    draw_matches(chart);
    draw_templates(chart);
    return chart.svg();
  }

 private:
  static constexpr std::size_t kMostShown = 1000;
  static constexpr std::string_view kPlain = kBlue, kReset = kVermilion, kWeight = kBluishGreen;

  struct Shown {
    std::string name;
    Node winner;
    bool reset;
    double normr;
  };

  static std::vector<std::string> numbers(std::size_t count) {
    std::vector<std::string> labels;
    while (labels.size() < count) labels.push_back(std::to_string(labels.size()));
    return labels;
  }

  void begin_presentations(Chart& chart, std::string_view heading) const {
    std::vector<std::string> names(shown_.size());
    std::ranges::transform(shown_, names.begin(), &Shown::name);
    chart.begin_named_cells(heading, "pattern", names);
    chart.legend("reset flag clear", kPlain);
    chart.legend("reset flag set", kReset);
  }
  void mark(Chart& chart, std::size_t i, double y) const {
    chart.dot((static_cast<double>(i) + 0.5) / static_cast<double>(shown_.size()), y,
              shown_[i].reset ? kReset : kPlain,
              fmt::format("{}, step {}: {}, normr {:.6g}", shown_[i].name, i + 1,
                          shown_[i].winner == kNoNode ? "no node"
                                                      : fmt::format("node {}", shown_[i].winner),
                          shown_[i].normr));
  }

  void draw_winners(Chart& chart) const {
    begin_presentations(chart, "The winner");
    chart.y_axis("node", numbers(static_cast<std::size_t>(traits_.categories)));
    for (std::size_t i = 0; i < shown_.size(); ++i) {
      if (shown_[i].winner != kNoNode)
        mark(chart, i, (shown_[i].winner + 0.5) / traits_.categories);
    }
  }

  void draw_matches(Chart& chart) const {
    begin_presentations(chart, "The match at the end of the search");
    chart.y_scale("normr", std::vector<std::string>{"0", "0.25", "0.5", "0.75", "1"});
    chart.line(0, traits_.rho, 1, traits_.rho, kBlack, 1);
    chart.legend("vigilance", kBlack);
    for (std::size_t i = 0; i < shown_.size(); ++i) {
      if (shown_[i].normr > 0) mark(chart, i, shown_[i].normr);
    }
  }

  void draw_templates(Chart& chart) const {
    chart.begin_area("Each node's top-down weights at the end");
    chart.x_axis("input", numbers(traits_.width));
    chart.y_axis("node", numbers(static_cast<std::size_t>(traits_.categories)));
    const double width = 1 / static_cast<double>(traits_.width);
    const double height = 1.0 / traits_.categories;
    for (const auto& [node, weights] : templates_) {
      for (std::size_t i = 0; i < weights.size(); ++i) {
        // No weight can pass 1 / (1 - d), which fills a row.
        const double share = weights[i] * (1 - traits_.d);
        if (share < 0.001) continue;
        chart.rectangle((static_cast<double>(i) + 0.1) * width, node * height, 0.8 * width,
                        share * height, kWeight,
                        fmt::format("node {}, input {}: {:.6g}", node, i, weights[i]));
      }
    }
    chart.legend("weight", kWeight);
  }

  Traits traits_;
  std::vector<Shown> shown_;
  std::map<Node, Vector> templates_;
};

}  // namespace frogsim::art2
