#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "src/netlist/tolerance.h"

namespace frogsim {

/// A time that depends on the delays, and a statement about such times. Each is a node of a
/// Timeline.
enum class Moment : std::uint32_t {};
enum class Condition : std::uint32_t { kFalse, kTrue };

/// One unknown: an element's delay, or its rise or its fall.
enum class DelayId : std::uint32_t {};

/// Nodes in an order in which each comes after its operands. The last is the result.
struct Formula {
  enum class Op : std::uint8_t {
    kConstant,  ///< `time`, or for a condition 0 or 1 ps.
    kAfter,     ///< `first`, and then the delay `second`.
    kLatest,
    kEarliest,
    kBy,
    kBefore,
    kBoth,
    kEither,
  };

  struct Node {
    Op op{};
    std::uint32_t first = 0, second = 0;
    Time time{};
  };

  std::vector<Node> nodes;

  /// For one die, whose delays are given by DelayId.
  bool holds_for(std::span<const Time> delays) const;
};

/// The algebra of times within a tolerance. It decides an order where bounds and shared paths show
/// it, and otherwise leaves a condition, which may yet be false for all delays.
///
/// A factor on every delay would make times products. It divides the constants instead, which
/// keeps all orders, and all bounds here are in that scale.
class Timeline {
 public:
  Timeline(std::vector<Range<Time>> delays, Range<Value> die);

  /// The bounds of one unknown, with room for what the die's factor rounds away.
  const Range<Time>& bounds(DelayId delay) const {
    return delays_[static_cast<std::size_t>(delay)];
  }

  Moment at(Time time);
  Moment after(Moment moment, DelayId delay);
  Moment latest(Moment one, Moment other);
  Moment earliest(Moment one, Moment other);

  /// That `one` comes no later than `other`, and that it comes sooner.
  Condition by(Moment one, Moment other);
  Condition before(Moment one, Moment other);
  Condition both(Condition one, Condition other);
  Condition either(Condition one, Condition other);

  /// On the typical die.
  Time typical(Moment moment) const { return node(moment).time; }
  bool is_typical(Condition condition) const { return node(condition).time != Time::zero(); }

  /// On any die, in real time.
  Time no_later_than(Moment moment) const { return scaled(node(moment).most, die_.most); }

  Formula formula_of(Condition condition) const;

 private:
  using Op = Formula::Op;

  /// Its `time` is what it comes to on the typical die.
  struct Node : Formula::Node {
    Time least{}, most{};
  };

  template <typename Id>
  const Node& node(Id id) const {
    return nodes_[static_cast<std::size_t>(id)];
  }

  /// Gives what `make` gave the first time for these operands.
  template <typename Result>
  Result once(Op op, auto first, auto second, auto make);
  std::uint32_t add(Op op, auto first, auto second);

  Time slowest(Time constant) const;
  void weigh(DelayId delay, int sign);
  bool is_surely_within(Moment one, Moment other, Time slack);
  bool is_within(Moment one, Moment other, Time slack);
  bool is_within_at_forks(Moment one, Moment other, Time slack);

  std::vector<Range<Time>> delays_;
  Range<Value> die_;
  std::vector<Node> nodes_;
  std::unordered_map<std::uint64_t, std::uint32_t> known_;
  std::unordered_map<Time::rep, Moment> constants_;

  // The sum of delays that is_within() has peeled off so far, its greatest and its typical value.
  std::vector<int> weights_;
  Time peeled_most_{}, peeled_typical_{};
  int steps_left_ = 0;
};

}  // namespace frogsim
