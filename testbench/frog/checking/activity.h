#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "testbench/frog/checking/probes.h"

namespace frogsim::frog {

/// How one net moved during the current cycle.
struct Pulses {
  Time first_rise = kNever;
  Time last_rise = kNever;
  Time first_fall = kNever;  ///< After the first rise.
  int rises = 0;
  Value value;                 ///< Now.
  bool was_up_lately = false;  ///< In the last cycle in which its chain moved.
};

/// Follows each T*-element's D and E and the inputs of its MEMs and T. If none of those moves, then
/// neither can the element's outputs or its state, so the scoreboard need not look at it.
class Activity : public ChangeSink {
 public:
  Activity(const Netlist& netlist, std::span<const ChainProbe> chains);

  void consume(std::span<const Change> changes) override;

  /// For D or E, its own pulses. For a MEM or T, those on its input.
  const Pulses& at(OptionalNet probe) const {
    return watches_[probe ? watch_of_probe_[*probe] : 0].pulses;
  }
  bool is_stirring(std::size_t chain) const { return chains_[chain].is_stirring; }
  /// Starts a chain's next cycle.
  void reset(std::size_t chain, Time now);

 private:
  struct Watch {
    Pulses pulses;
    std::uint32_t chain = 0;
  };

  struct ChainWatches {
    std::uint32_t first = 0, end = 0;
    Time last_change{};
    bool is_stirring = false;
  };

  std::vector<Watch> watches_{1};  // Watch 0 stands for none.
  std::vector<ChainWatches> chains_;
  PerNet<std::uint32_t> watch_of_net_, watch_of_probe_;
};

}  // namespace frogsim::frog
