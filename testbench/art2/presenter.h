#pragma once

#include "modules/art2/network.h"
#include "testbench/art2/presentation.h"
#include "testbench/kit/on_kernel.h"

namespace frogsim::art2 {

/// A fresh network on the kernel, shown a pattern at a time. Results are read off its wires just
/// before a clock edge, so one that is late is read wrong.
class Presenter {
 public:
  explicit Presenter(const Traits& traits) : period_(traits.period), network_("art2", traits) {}

  Network& network() { return *network_; }

  /// Bars these nodes from every later search.
  void exclude(std::vector<bool> nodes) { network_->input.excluded.write(std::move(nodes)); }

  Result present(const Pattern& pattern) {
    Terminals& input = network_->input;
    input.label.write(pattern.name);
    input.pattern.write(pattern.values);
    input.learning.write(pattern.learning);
    input.request.write(input.request.projected() + 1);
    run_to(Phase::kRecord);
    Result result = read_search();
    run_to(Phase::kIdle);
    if (result.winner != kNoNode) {
      const WeightCell& cell = network_->cells[static_cast<std::size_t>(result.winner)];
      result.up = cell.up.z.read();
      result.down = cell.down.z.read();
    }
    return result;
  }

 private:
  /// To the end of the phase's first clock.
  void run_to(Phase phase) {
    while (network_->sequencer.phase.projected() != phase) kit::advance(period_);
  }

  Result read_search() const {
    Result result{.outcome = network_->sequencer.outcome.read()};
    if (result.outcome == Outcome::kNull) return result;
    if (result.outcome == Outcome::kCategory) result.winner = network_->f2.winner.read();
    result.reset = network_->sequencer.reset_flag.read();
    const std::vector<bool>& bars = network_->f2.barred.read();
    result.barred = static_cast<int>(std::count(bars.begin(), bars.end(), true));
    result.normr = network_->match.normr.read();
    for (const WeightCell& cell : network_->cells) result.scores.push_back(cell.score.out.read());
    return result;
  }

  Time period_;
  kit::OnKernel<Network> network_;
};

}  // namespace frogsim::art2
