#pragma once

#include <string_view>

#include "modules/clavier/lawnmower.h"
#include "testbench/kit/on_kernel.h"

namespace frogsim::clavier {

/// The Lawnmower's scorer alone, with its string in the testbench's hands.
class MowerRig : public sc_core::sc_module {
 public:
  MowerRig(const sc_core::sc_module_name& name, std::size_t length)
      : sc_module(name), traits_{.task = Task::kLawnmower, .emitters = length} {
    scorer_.start(start_);
    scorer_.bits(bits_);
  }

  int score_of(Bits program) {
    bits_.write(std::move(program));
    start_.write(false);
    kit::advance(traits_.clock);
    start_.write(true);
    kit::advance(traits_.scoring_clocks() * traits_.clock);
    return scorer_.mower.score.read();
  }

  /// `motif` is of 0s and 1s, and is repeated to fill the string.
  int score_of_repeated(std::string_view motif) {
    return score_of(bits_where(traits_.emitters,
                               [&](std::size_t i) { return motif[i % motif.size()] == '1'; }));
  }

 private:
  Traits traits_;
  kit::Output<bool> start_{"start", Lag{}};
  kit::Output<Bits> bits_{"bits", Lag{}};
  Lawnmower scorer_{"scorer", traits_};
};

}  // namespace frogsim::clavier
