#pragma once

// What each element computes: those of thesis section 2.1, and then the gates of .bench files,
// which are defined through C, MIN and MAX. Nothing here knows of SystemC or of delays.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "modules/core/value.h"
#include "modules/logic/truth_table.h"

namespace frogsim {

enum class Kind : std::uint8_t {
  kComplement,
  kMinimum,
  kMaximum,
  kProduct,
  kEquivalence,
  kSelective,
  kSenseIndicator,
  kMemory,
  kTransmittance,
  kComparator,  ///< Ours: the five decisions need exact comparisons.
  kDecay,       ///< Ours: the thesis does this in its program (section 4.2).
  kDelay,
  kNand,
  kNor,
  kXor,
  kXnor,
  kBuffer,
  kMultiplexer,
  kLookUp,
  kFlipFlop,
  kGround,  ///< Always 0. It has no input, and so no delay.
  kSupply,  ///< Always 1, likewise.
  kInput,   ///< No element: a wire that something outside the circuit drives.
};

/// The short name that settings and exports use.
constexpr std::string_view key_of(Kind kind) {
  constexpr std::array kKeys{"C",    "MIN", "MAX",   "P",     "E",    "S",   "SI",   "MEM",
                             "T",    "GT",  "DECAY", "DELAY", "NAND", "NOR", "XOR",  "XNOR",
                             "BUFF", "MUX", "LUT",   "DFF",   "GND",  "VDD", "INPUT"};
  return kKeys.at(static_cast<std::size_t>(kind));
}

/// Every element but DELAY and the constants.
inline constexpr std::array kGateKinds{
    Kind::kComplement,    Kind::kMinimum,    Kind::kMaximum,        Kind::kProduct,
    Kind::kEquivalence,   Kind::kSelective,  Kind::kSenseIndicator, Kind::kMemory,
    Kind::kTransmittance, Kind::kComparator, Kind::kDecay,          Kind::kNand,
    Kind::kNor,           Kind::kXor,        Kind::kXnor,           Kind::kBuffer,
    Kind::kMultiplexer,   Kind::kLookUp,     Kind::kFlipFlop};

constexpr bool remembers(Kind kind) {
  return kind == Kind::kMemory || kind == Kind::kTransmittance || kind == Kind::kDecay ||
         kind == Kind::kFlipFlop;
}

constexpr bool is_commutative(Kind kind) {
  using enum Kind;
  return kind == kMinimum || kind == kMaximum || kind == kProduct || kind == kNand || kind == kNor;
}

/// Whether a 0 on any one input makes it 0.
constexpr bool is_shut_by_zero(Kind kind) {
  return kind == Kind::kMinimum || kind == Kind::kProduct || kind == Kind::kSelective;
}

/// Whether apply() can take a solver's formulas for its inputs.
constexpr bool has_formula(Kind kind) { return !remembers(kind) && kind != Kind::kLookUp; }

constexpr bool is_constant(Kind kind) { return kind == Kind::kGround || kind == Kind::kSupply; }

/// An element's fixed characteristics, in an order that leaves no gaps.
struct Rule {
  Kind kind = Kind::kInput;
  /// T adds 1/n to seven decimals at each step, as the 1973 program did.
  bool rounds_step = false;
  std::uint16_t full_steps = 0;  ///< T's n.
  Value decay_step{};
  const TruthTable* table = nullptr;  ///< A LUT's.

  bool operator==(const Rule&) const = default;
};

/// What an element remembers.
struct ElementState {
  Value stored;  ///< MEM's or a flip-flop's value, or T's latest nonzero input.
  /// T's k, a decay number in steps, or the steps of a flip-flop's D as last seen.
  std::int32_t count = 0;
  bool was_high = false;  ///< The clocking input, as last seen.

  /// What a flip-flop would take if its clock rose now.
  constexpr Value waiting() const { return Value::from_steps(count); }
  bool operator==(const ElementState&) const = default;
};

inline constexpr Value kMatchBand = Value::hundredths(5);

// V is Value in a run, and a solver's formula in a proof.
using std::max;
using std::min;

template <typename V>
constexpr V complement(const V& x) {
  return kOne - x;
}

/// Truncates (inferred).
constexpr Value product(Value x, Value y) {
  return Value::from_steps(std::int64_t{x.steps()} * y.steps() / Value::kStepsPerOne);
}

/// E: passes x while y lies strictly within 0.05 of it.
template <typename V>
constexpr V equivalence(const V& x, const V& y) {
  return choose(max(x - y, y - x) < kMatchBand, x, kZero);
}

/// S: passes x while the control is at least 0.5.
template <typename V>
constexpr V selective(const V& x, const V& control) {
  return choose(control >= kHalf, x, kZero);
}

template <typename V>
constexpr V sense_indicator(const V& x) {
  return choose(x > kZero, kOne, kZero);
}

template <typename V>
constexpr V comparator(const V& x, const V& y) {
  return choose(x > y, kOne, kZero);
}

/// MEM: keeps its first nonzero input for ever.
constexpr Value memory(ElementState& state, Value x) {
  if (state.stored.is_zero()) state.stored = x;
  return state.stored;
}

/// 1/n to the nearest step.
constexpr std::int64_t rounded_step(int full_steps) {
  return (Value::kStepsPerOne + full_steps / 2) / full_steps;
}

/// T: k/n of its latest nonzero input, truncated. Each rise from 0 adds one to k (inferred: edges).
constexpr Value transmittance(ElementState& state, const Rule& rule, Value x) {
  const bool high = !x.is_zero();
  if (high) state.stored = x;
  if (high && !state.was_high) state.count = std::min<int>(state.count + 1, rule.full_steps);
  state.was_high = high;
  const std::int64_t sum = std::int64_t{state.stored.steps()} * state.count;
  if (!rule.rounds_step) return Value::from_steps(sum / rule.full_steps);
  return std::min(Value::from_steps(sum * rounded_step(rule.full_steps) / Value::kStepsPerOne),
                  kOne);
}

/// DECAY: a nonzero `d` less the decay number, kept within 0..1. As `read` falls on a T*-element
/// that is `in_use`, the number drops a step if `d` answered and rises a step if not.
constexpr Value decay(ElementState& state, Value step, Value d, Value in_use, Value read) {
  const bool high = !read.is_zero();
  if (state.was_high && !high && !in_use.is_zero()) state.count += d.is_zero() ? 1 : -1;
  state.was_high = high;
  if (d.is_zero()) return kZero;
  const std::int64_t faded = d.steps() - std::int64_t{step.steps()} * state.count;
  return Value::from_steps(std::clamp<std::int64_t>(faded, 0, Value::kStepsPerOne));
}

constexpr bool is_among(Kind kind, std::same_as<Kind> auto... kinds) {
  return ((((1U << static_cast<unsigned>(kinds)) | ...) >> static_cast<unsigned>(kind)) & 1U) != 0;
}

/// The complement if `turns`, with no branch.
constexpr Value turned(bool turns, Value value) {
  const std::int32_t mask = -static_cast<std::int32_t>(turns);
  return Value::from_steps((value.steps() ^ mask) + (mask & (Value::kStepsPerOne + 1)));
}

/// The greater if `is_max` and else the lesser, with no branch: inverting bits reverses the order.
constexpr Value extreme(bool is_max, Value x, Value y) {
  const std::int32_t mask = -static_cast<std::int32_t>(is_max);
  return Value::from_steps(std::min(x.steps() ^ mask, y.steps() ^ mask) ^ mask);
}

/// MIN and MAX, their complements NAND and NOR, and of one input BUFF and C. Most elements are one
/// of these, so they share a rule with no branch on the kind for the processor to mispredict.
struct Extreme {
  bool is_max = false, turns = false;

  static constexpr bool covers(Kind kind) {
    using enum Kind;
    return is_among(kind, kComplement, kMinimum, kMaximum, kNand, kNor, kBuffer, kDelay);
  }
  static constexpr Extreme of(Kind kind) {
    using enum Kind;
    return {is_among(kind, kMaximum, kNor), is_among(kind, kNand, kNor, kComplement)};
  }

  template <typename Inputs>
  [[gnu::always_inline]] constexpr auto operator()(std::size_t input_count, Inputs x) const {
    auto result = extreme(is_max, x(0), x(input_count > 1 ? 1 : 0));
    for (std::size_t i = 2; i < input_count; ++i) result = extreme(is_max, result, x(i));
    return turned(turns, result);
  }
};

/// XOR: the greater of "x and not y" and "y and not x".
template <typename V>
constexpr V exclusive_or(const V& x, const V& y) {
  return max(min(x, complement(y)), min(complement(x), y));
}

/// MUX: `high` while `select` is 1, and `low` while it is 0. The last term keeps what the two share
/// while it lies between.
template <typename V>
constexpr V multiplex(const V& select, const V& high, const V& low) {
  return max(max(min(select, high), min(complement(select), low)), min(high, low));
}

/// LUT: a tree of MUXes over its table, so one that holds the table of AND, XOR or any other gate
/// gives what that gate does for every value. The inputs from `pins` on have chosen `row`.
template <typename Inputs>
// NOLINTNEXTLINE(misc-no-recursion): as deep as it has inputs.
constexpr Value look_up(const TruthTable& table, std::size_t pins, Inputs x, std::size_t row = 0) {
  while (pins-- > 0) {
    const Value select = x(pins);
    const std::size_t bit = std::size_t{1} << pins;
    if (select != kZero && select != kOne)
      return multiplex(select, look_up(table, pins, x, row | bit), look_up(table, pins, x, row));
    row |= select == kOne ? bit : 0;
  }
  return Value::of(table[row]);
}

/// DFF: as the clock rises from 0, it takes what `d` was just before. So a `d` that changes at that
/// very instant is too late, and no path is too short.
constexpr Value flip_flop(ElementState& state, Value d, Value clock) {
  const bool high = !clock.is_zero();
  if (high && !state.was_high) state.stored = state.waiting();
  state.count = d.steps();
  state.was_high = high;
  return state.stored;
}

/// The result of any element, whose input i has the value `x(i)`.
template <typename Inputs, typename V = std::decay_t<std::invoke_result_t<Inputs, std::size_t>>>
[[gnu::always_inline]] constexpr V apply(const Rule& rule, ElementState& state,
                                         std::size_t input_count, Inputs x) {
  using enum Kind;
  const auto parity = [&] {
    V result = x(0);
    for (std::size_t i = 1; i < input_count; ++i) result = exclusive_or(result, x(i));
    return result;
  };
  if (Extreme::covers(rule.kind)) return Extreme::of(rule.kind)(input_count, x);
  switch (rule.kind) {
    case kProduct:
      return product(x(0), x(1));
    case kEquivalence:
      return equivalence(x(0), x(1));
    case kSelective:
      return selective(x(0), x(1));
    case kSenseIndicator:
      return sense_indicator(x(0));
    case kComparator:
      return comparator(x(0), x(1));
    case kXor:
      return parity();
    case kXnor:
      return complement(parity());
    case kMultiplexer:
      return multiplex(x(0), x(1), x(2));
    case kSupply:
      return kOne;
    default:
      break;
  }
  if constexpr (std::is_same_v<V, Value>) {
    if (rule.kind == kMemory) return memory(state, x(0));
    if (rule.kind == kTransmittance) return transmittance(state, rule, x(0));
    if (rule.kind == kFlipFlop) return flip_flop(state, x(0), x(1));
    if (rule.kind == kDecay) return decay(state, rule.decay_step, x(0), x(1), x(2));
    if (rule.kind == kLookUp) return look_up(*rule.table, input_count, x);
  }
  return kZero;
}

}  // namespace frogsim
