#pragma once

#include "modules/clavier/traits.h"
#include "modules/kit/random.h"
#include "src/support/user_error.h"
#include "testbench/kit/parameters.h"

namespace frogsim::clavier {

/// Every `clavier.` setting.
struct Conditions {
  Traits traits;
  int cycles = 8000;
  int row_cycles = 200;  ///< How many cycles a row of results sums up.

  static Conditions read(kit::Parameters& parameters);

  /// Empty unless the task is the Police Artist.
  Bits draw_target(std::uint64_t seed) const {
    if (traits.task != Task::kPoliceArtist) return {};
    kit::Random random{seed, kTargetStream};
    return bits_where(traits.emitters, [&](std::size_t /*i*/) { return random.chance(0.5); });
  }
};

inline Conditions Conditions::read(kit::Parameters& parameters) {
  constexpr int kMostCycles = 100'000'000;
  const auto size = [&](std::string_view key, std::size_t usual, int most) {
    return static_cast<std::size_t>(parameters.whole(key, static_cast<int>(usual), 1, most));
  };
  Conditions all;
  Traits& traits = all.traits;
  traits.task = parameters.choice("task", traits.task, {"artist", "lawnmower"});
  traits.emitters = size("emitters", traits.emitters, 10'000);
  traits.start = parameters.real("threshold", traits.start, kLowestThreshold, kHighestThreshold);
  traits.down = parameters.real("down", traits.down, 0, 1);
  traits.up = parameters.real("up", traits.up, 0, 1);
  traits.window = size("window", traits.window, 1000);
  const auto window = static_cast<int>(traits.window);
  traits.rank = parameters.whole("rank", traits.rank, 1, window);
  if (traits.rank > window) {
    throw UserError("clavier.window: no score can beat {} of {}; lower clavier.rank as well",
                    traits.rank, window);
  }
  traits.ties = parameters.choice("ties", traits.ties, {"strict", "random"});
  traits.reversed = parameters.flag("reversed", traits.reversed);
  traits.lag = parameters.whole("lag", traits.lag, 0, 1000);
  traits.clock = parameters.time("clock", traits.clock);
  traits.gate = parameters.time("gate_delay", traits.gate);
  traits.line = parameters.time("line_delay", traits.line);
  all.cycles = parameters.whole("cycles", all.cycles, 1, kMostCycles);
  all.row_cycles = parameters.whole("row_cycles", all.row_cycles, 1, kMostCycles);
  return all;
}

}  // namespace frogsim::clavier
