#pragma once

#include <span>
#include <vector>

#include "testbench/common/engine.h"
#include "testbench/frog/cycle_timing.h"

namespace frogsim::frog {

/// When one cycle's moments fall.
struct CycleTimes {
  Time start{};   ///< Its first edge.
  Time rise{};    ///< The nominal rise.
  Time sample{};  ///< The nominal fall, or that of A or B if it comes early.
  Time end{};     ///< The next cycle's start.
  Time nbhood_rise{};
  Time nbhood_fall = kNever;
  bool nbhood_was_held = false;
};

/// Raises a circuit's inputs and returns them to 0, one cycle at a time.
class CycleDriver {
 public:
  CycleDriver(Engine& engine, const Netlist& netlist, const Pinout& pinout);

  /// Drives `values`, one per input pin, from now up to the sample. The cycle will end `next_lead`
  /// before the next nominal rise.
  CycleTimes open(std::span<const Value> values, bool hold_nbhood, const CycleTiming& timing,
                  Time next_lead);
  /// Drives the rest of the cycle, up to `end`.
  void close(Time end) { play(end); }

 private:
  struct Input {
    NetId net;
    Role role;
  };

  void play(Time until);

  Engine& engine_;
  std::vector<Input> inputs_;
  std::vector<Change> edges_;
  bool nbhood_is_held_ = false;
};

}  // namespace frogsim::frog
