#pragma once

#include <span>
#include <vector>

#include "src/run/cycles/cycle_timing.h"
#include "src/run/engine.h"

namespace frogsim {

/// When one cycle's moments fall.
struct CycleTimes {
  Time start{};   ///< Its first edge.
  Time rise{};    ///< The nominal rise.
  Time sample{};  ///< The nominal fall, or that of any data if it comes early.
  Time end{};     ///< The next cycle's start.
  Time enable_rise{};
  Time enable_fall = kNever;
  bool enable_was_held = false;
};

/// Raises a circuit's inputs and returns them to 0, one cycle at a time. If it is clocked, they
/// hold instead; the clock rises at the sample, and falls halfway to the next.
class CycleDriver {
 public:
  CycleDriver(Engine& engine, const Netlist& netlist, const Pinout& pinout);

  /// Drives `values`, one per input pin, from now up to the sample. The cycle will end `next_lead`
  /// before the next nominal rise.
  CycleTimes open(std::span<const Value> values, bool holds_enable, const CycleTiming& timing,
                  Time next_lead);
  /// Drives the rest of the cycle, up to `end`.
  void close(Time end);

 private:
  struct Input {
    NetId net;
    EdgeGroup edges;
    bool is_enable;
    Value held{};  ///< From the last row. The net itself may be forced to another value.
  };

  CycleTimes open_clocked(std::span<const Value> values, const CycleTiming& timing);
  void play(Time until);

  Engine& engine_;
  std::vector<Input> inputs_;
  std::vector<Change> edges_;
  std::vector<std::size_t> moved_;
  std::optional<NetId> clock_;
  bool enable_is_held_ = false;
};

}  // namespace frogsim
