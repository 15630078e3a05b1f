#include "src/run/cycles/untimed_circuit.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "src/netlist/graph.h"

namespace frogsim {
namespace {

constexpr std::size_t kWordBits = 64;

constexpr std::uint64_t bit(std::size_t position) {
  return std::uint64_t{1} << (position % kWordBits);
}

std::size_t lowest_of(std::uint64_t word) {
  return static_cast<std::size_t>(std::countr_zero(word));
}

/// By depth, so that a gate's readers are rarely near it; and within a depth like gates together,
/// so that the processor foresees which rule is next.
std::vector<NetId> levelled(const Netlist& netlist) {
  std::vector<NetId> order = signal_order(netlist);
  PerNet<std::uint64_t> key(netlist.size());
  constexpr unsigned kDepthShift = 32;
  constexpr unsigned kKindShift = 24;
  for (const NetId id : order) {
    const Net& net = netlist[id];
    std::uint64_t depth = 0;
    for (const NetId input : net.inputs) {
      if (!net.is_flip_flop()) depth = std::max(depth, (key[input] >> kDepthShift) + 1);
    }
    key[id] = depth << kDepthShift | static_cast<std::uint64_t>(net.rule.kind) << kKindShift |
              net.inputs.size();
  }
  std::ranges::stable_sort(order, {}, [&](NetId net) { return key[net]; });
  return order;
}

}  // namespace

UntimedCircuit::UntimedCircuit(const Netlist& netlist)
    : slot_of_(netlist.size()),
      net_in_(levelled(netlist)),
      marked_(netlist.size() / kWordBits + 1),
      marked_words_(marked_.size() / kWordBits + 1) {
  for (Slot slot = 0; slot < net_in_.size(); ++slot) slot_of_[net_in_[slot]] = slot;
  const auto add_gate = [this](const Rule& rule) {
    gates_.push_back({rule, static_cast<std::uint32_t>(inputs_.size()),
                      static_cast<std::uint32_t>(readers_.size())});
  };
  for (const NetId id : net_in_) {
    add_gate(netlist[id].rule);
    SmallGate& small = small_gates_.emplace_back();
    if (const Net& net = netlist[id]; Extreme::covers(net.rule.kind) && net.inputs.size() <= 2)
      small = {{slot_of_[net.inputs.front()], slot_of_[net.inputs.back()]},
               Extreme::of(net.rule.kind),
               static_cast<std::uint8_t>(net.inputs.size())};
    if (netlist[id].inputs.empty() || netlist[id].is_flip_flop()) ++first_gate_;
    values_.push_back(netlist[id].at_rest);
    for (const NetId input : netlist[id].inputs) inputs_.push_back(slot_of_[input]);
    for (const NetId reader : netlist.wiring().readers[id]) {
      if (!netlist[reader].is_flip_flop()) readers_.push_back(slot_of_[reader]);
    }
  }
  add_gate({});
  for (const Port& port : netlist.ports().inputs) {
    if (port.net != netlist.clock()) ports_.push_back(slot_of_[port.net]);
  }
  for (const NetId net : netlist.flip_flops())
    flip_flops_.emplace_back(slot_of_[net], slot_of_[netlist[net].inputs.front()]);
  taken_.resize(flip_flops_.size());
}

inline void UntimedCircuit::mark(Slot slot) {
  marked_[slot / kWordBits] |= bit(slot);
  marked_words_[slot / kWordBits / kWordBits] |= bit(slot / kWordBits);
}

inline void UntimedCircuit::set(Slot slot, Value value) {
  if (std::exchange(values_[slot], value) == value) return;
  ++changes_;
  for (std::uint32_t i = gates_[slot].first_reader; i < gates_[slot + 1].first_reader; ++i)
    mark(readers_[i]);
}

template <typename Inputs>
[[gnu::always_inline]] inline Value UntimedCircuit::result_of(Slot slot, Inputs value_at) const {
  if (const SmallGate& small = small_gates_[slot]; small.input_count > 0) [[likely]] {
    return small.rule(
        2, [&](std::size_t pin) { return value_at(pin % small.input_count, small.inputs[pin]); });
  }
  const Gate& gate = gates_[slot];
  const Slot* inputs = inputs_.data() + gate.first_input;
  ElementState none;
  return apply(gate.rule, none, gates_[slot + 1].first_input - gate.first_input,
               [inputs, value_at](std::size_t pin) { return value_at(pin, inputs[pin]); });
}

// A gate marks only later ones, so one pass will do.
template <typename Take>
void UntimedCircuit::settle(Take take) {
  for (std::size_t group = 0; group < marked_words_.size(); ++group) {
    for (std::uint64_t& words = marked_words_[group]; words != 0; words &= words - 1) {
      const std::size_t word = group * kWordBits + lowest_of(words);
      while (marked_[word] != 0) {
        const std::size_t slot = word * kWordBits + lowest_of(marked_[word]);
        marked_[word] &= marked_[word] - 1;
        take(static_cast<Slot>(slot));
      }
    }
  }
}

template <typename Put>
void UntimedCircuit::load(std::span<const Value> inputs, Put put) {
  if (std::exchange(has_begun_, true)) {
    for (std::size_t i = 0; i < taken_.size(); ++i) taken_[i] = values_[flip_flops_[i].second];
    for (std::size_t i = 0; i < taken_.size(); ++i) put(flip_flops_[i].first, taken_[i]);
    for (const auto& [flip_flop, value] : corrections_) put(slot_of_[flip_flop], value);
    corrections_.clear();
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) put(ports_[i], inputs[i]);
}

void UntimedCircuit::next_row(std::span<const Value> inputs) {
  // Following a change costs as much as working out about this many gates in a fixed order.
  constexpr std::size_t kGatesPerChange = 12;
  const bool takes_all = std::exchange(changes_, 0) * kGatesPerChange > values_.size();
  const auto value_at = [values = values_.data()](std::size_t /*pin*/, Slot input) {
    return values[input];
  };
  if (takes_all) {
    std::size_t changes = 0;
    const auto put = [&changes, values = values_.data()](Slot slot, Value value) {
      changes += std::exchange(values[slot], value) != value ? 1U : 0U;
    };
    load(inputs, put);
    for (Slot slot = first_gate_; slot < values_.size(); ++slot)
      put(slot, result_of(slot, value_at));
    changes_ = changes;
  } else {
    load(inputs, [this](Slot slot, Value value) { set(slot, value); });
    settle([&](Slot slot) { set(slot, result_of(slot, value_at)); });
  }
}

const UntimedCircuit::Values& UntimedCircuit::disturbed_by(const StuckAt& fault,
                                                           const Values& state) {
  using enum StuckAt::Site;
  constexpr Slot kNone = ~Slot{0};
  const Slot stuck = fault.site == kStem ? slot_of_[fault.net] : kNone;
  const Slot reader = fault.site == kPin ? slot_of_[fault.reader] : kNone;

  const std::size_t changes_of_row = changes_;
  // Until the end, this holds the values to go back to.
  disturbed_.clear();
  const auto disturb = [this](Slot slot, Value value) {
    if (values_[slot] != value) disturbed_.emplace_back(net_in_[slot], values_[slot]);
    set(slot, value);
  };
  for (const auto& [flip_flop, value] : state) {
    if (slot_of_[flip_flop] != stuck) disturb(slot_of_[flip_flop], value);
  }
  if (stuck != kNone) disturb(stuck, fault.value);
  if (reader != kNone && gates_[reader].rule.kind != Kind::kFlipFlop) mark(reader);
  settle([&](Slot slot) {
    if (slot == stuck) return;
    const std::size_t stuck_pin = slot == reader ? fault.pin : kNone;
    disturb(slot, result_of(slot, [&](std::size_t pin, Slot input) {
              return pin == stuck_pin ? fault.value : values_[input];
            }));
  });
  for (auto& [net, value] : disturbed_) std::swap(value, values_[slot_of_[net]]);
  changes_ = changes_of_row;
  return disturbed_;
}

}  // namespace frogsim
