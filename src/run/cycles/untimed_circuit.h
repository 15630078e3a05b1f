#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// The values that a netlist settles to, worked out in signal order with no time and no glitches.
/// Where little changes, it follows only that. The netlist must have an untimed function, and
/// outlive it.
class UntimedCircuit {
 public:
  /// At rest, with every flip-flop at 0.
  explicit UntimedCircuit(const Netlist& netlist);

  Value operator[](NetId net) const { return values_[slot_of_[net]]; }

  /// Clocks the flip-flops, unless this is the first row, and settles with these inputs: one for
  /// each input port but the clock.
  void next_row(std::span<const Value> inputs);
  /// Makes a flip-flop take this at the next clock, and not its D.
  void correct(NetId flip_flop, Value value) { corrections_.emplace_back(flip_flop, value); }

  using Values = std::vector<std::pair<NetId, Value>>;
  /// What a fault makes of the present row, if the flip-flops in `state` hold those values: every
  /// net that then differs. The circuit itself stays as it was.
  const Values& disturbed_by(const StuckAt& fault, const Values& state);

 private:
  /// A net's place in signal order.
  using Slot = std::uint32_t;

  struct Gate {
    Rule rule;
    std::uint32_t first_input = 0,
                  first_reader = 0;  ///< Each list ends where the next gate's starts.
  };

  /// Most gates are an Extreme of one or two inputs, and are quicker to work out from this.
  struct SmallGate {
    std::array<Slot, 2> inputs{};
    Extreme rule;
    std::uint8_t input_count = 0;  ///< 0 for any other gate. A lone input stands twice.
  };

  void set(Slot slot, Value value);
  void mark(Slot slot);
  template <typename Put>
  void load(std::span<const Value> inputs, Put put);
  template <typename Take>
  void settle(Take take);
  template <typename Inputs>
  Value result_of(Slot slot, Inputs value_at) const;

  PerNet<Slot> slot_of_;
  std::vector<NetId> net_in_;
  std::vector<Gate> gates_;
  std::vector<SmallGate> small_gates_;
  std::vector<Slot> inputs_, readers_, ports_;
  std::vector<std::pair<Slot, Slot>> flip_flops_;  ///< Each with its D.
  std::vector<Value> values_, taken_;
  std::vector<std::uint64_t> marked_,
      marked_words_;  ///< A bit for each slot, and for each word of those.
  Values corrections_, disturbed_;
  Slot first_gate_ = 0;      ///< Inputs, constants and flip-flops come before it.
  std::size_t changes_ = 0;  ///< In the last row.
  bool has_begun_ = false;
};

}  // namespace frogsim
