#include "src/analysis/races/timeline.h"

#include <algorithm>
#include <cmath>

namespace frogsim {
namespace {

using Op = Formula::Op;

/// For any operation but a constant. A condition that holds is 1 ps.
Time result_of(Op op, Time first, Time second) {
  switch (op) {
    case Op::kAfter:
      return first + second;
    case Op::kLatest:
    case Op::kEither:
      return std::max(first, second);
    case Op::kBy:
      return Time{first <= second ? 1 : 0};
    case Op::kBefore:
      return Time{first < second ? 1 : 0};
    default:
      return std::min(first, second);
  }
}

}  // namespace

bool Formula::holds_for(std::span<const Time> delays) const {
  thread_local std::vector<Time> results;
  results.resize(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const auto& [op, first, second, time] = nodes[i];
    results[i] =
        op == Op::kConstant
            ? time
            : result_of(op, results[first], op == Op::kAfter ? delays[second] : results[second]);
  }
  return results.back() != Time::zero();
}

Timeline::Timeline(std::vector<Range<Time>> delays, Range<Value> die)
    : delays_(std::move(delays)),
      die_(die),
      nodes_{{{}}, {{.time = kPicosecond}}},
      weights_(delays_.size()) {
  if (die.least == kOne && die.most == kOne) return;
  for (Range<Time>& delay : delays_) {
    delay.least -= slowest(kPicosecond);
    delay.typical = scaled(delay.typical, die.typical);
  }
}

template <typename Result>
Result Timeline::once(Op op, auto first, auto second, auto make) {
  constexpr unsigned kIdBits = 30;
  const std::uint64_t key = static_cast<std::uint64_t>(op) << 2 * kIdBits |
                            static_cast<std::uint64_t>(first) << kIdBits |
                            static_cast<std::uint64_t>(second);
  if (const auto entry = known_.find(key); entry != known_.end()) return Result{entry->second};
  const Result result = make();
  known_.emplace(key, static_cast<std::uint32_t>(result));
  return result;
}

std::uint32_t Timeline::add(Op op, auto first, auto second) {
  const Node& x = node(first);
  Range<Time> y;
  if constexpr (std::is_same_v<decltype(second), DelayId>) {
    y = bounds(second);
  } else {
    y = {node(second).least, node(second).time, node(second).most};
  }
  nodes_.push_back({{op, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(second),
                     result_of(op, x.time, y.typical)},
                    result_of(op, x.least, y.least),
                    result_of(op, x.most, y.most)});
  return static_cast<std::uint32_t>(nodes_.size() - 1);
}

Time Timeline::slowest(Time constant) const {
  const Value factor = constant < Time::zero() ? die_.most : die_.least;
  if (factor == kOne) return constant;
  return Time{static_cast<Time::rep>(
      std::ceil(static_cast<double>(constant.count()) * Value::kStepsPerOne / factor.steps()))};
}

Moment Timeline::at(Time time) {
  const auto [entry, is_new] =
      constants_.try_emplace(time.count(), Moment{static_cast<std::uint32_t>(nodes_.size())});
  if (is_new) nodes_.push_back({{.time = time}, -slowest(-time), slowest(time)});
  return entry->second;
}

Moment Timeline::after(Moment moment, DelayId delay) {
  return once<Moment>(Op::kAfter, moment, delay,
                      [&] { return Moment{add(Op::kAfter, moment, delay)}; });
}

Moment Timeline::latest(Moment one, Moment other) {
  if (one > other) std::swap(one, other);
  return once<Moment>(Op::kLatest, one, other, [&] {
    if (by(one, other) == Condition::kTrue) return other;
    return by(other, one) == Condition::kTrue ? one : Moment{add(Op::kLatest, one, other)};
  });
}

Moment Timeline::earliest(Moment one, Moment other) {
  if (one > other) std::swap(one, other);
  return once<Moment>(Op::kEarliest, one, other, [&] {
    if (by(one, other) == Condition::kTrue) return one;
    return by(other, one) == Condition::kTrue ? other : Moment{add(Op::kEarliest, one, other)};
  });
}

Condition Timeline::by(Moment one, Moment other) {
  return once<Condition>(Op::kBy, one, other, [&] {
    if (is_surely_within(one, other, Time::zero())) return Condition::kTrue;
    return is_surely_within(other, one, -kPicosecond) ? Condition::kFalse
                                                      : Condition{add(Op::kBy, one, other)};
  });
}

Condition Timeline::before(Moment one, Moment other) {
  return once<Condition>(Op::kBefore, one, other, [&] {
    const Condition opposite = by(other, one);
    if (opposite == Condition::kFalse) return Condition::kTrue;
    return opposite == Condition::kTrue ? Condition::kFalse
                                        : Condition{add(Op::kBefore, one, other)};
  });
}

Condition Timeline::both(Condition one, Condition other) {
  if (one > other) std::swap(one, other);
  if (one == Condition::kFalse || one == other) return one;
  if (one == Condition::kTrue) return other;
  return once<Condition>(Op::kBoth, one, other,
                         [&] { return Condition{add(Op::kBoth, one, other)}; });
}

Condition Timeline::either(Condition one, Condition other) {
  if (one > other) std::swap(one, other);
  if (one == Condition::kFalse) return other;
  if (one == Condition::kTrue || one == other) return one;
  return once<Condition>(Op::kEither, one, other,
                         [&] { return Condition{add(Op::kEither, one, other)}; });
}

Formula Timeline::formula_of(Condition condition) const {
  const auto root = static_cast<std::uint32_t>(condition);
  std::vector<bool> is_needed(root + 1);
  is_needed[root] = true;
  for (std::uint32_t i = root + 1; i-- > 0;) {
    if (!is_needed[i] || nodes_[i].op == Op::kConstant) continue;
    is_needed[nodes_[i].first] = true;
    if (nodes_[i].op != Op::kAfter) is_needed[nodes_[i].second] = true;
  }
  Formula formula;
  std::vector<std::uint32_t> place(root + 1);
  for (std::uint32_t i = 0; i <= root; ++i) {
    if (!is_needed[i]) continue;
    place[i] = static_cast<std::uint32_t>(formula.nodes.size());
    Formula::Node& copy = formula.nodes.emplace_back(nodes_[i]);
    copy.first = place[copy.first];
    if (copy.op != Op::kAfter) copy.second = place[copy.second];
  }
  return formula;
}

void Timeline::weigh(DelayId delay, int sign) {
  const Range<Time>& range = bounds(delay);
  int& weight = weights_[static_cast<std::size_t>(delay)];
  const auto most = [&] { return weight * (weight > 0 ? range.most : range.least); };
  peeled_most_ -= most();
  weight += sign;
  peeled_most_ += most();
  peeled_typical_ += sign * range.typical;
}

bool Timeline::is_surely_within(Moment one, Moment other, Time slack) {
  constexpr int kMostForks = 2000;
  steps_left_ = kMostForks;
  return is_within(one, other, slack);
}

// NOLINTBEGIN(misc-no-recursion): no deeper than steps_left_.

// Whether `one - other`, with what has been peeled, is at most `slack` for all delays. A delay that
// lies on both paths cancels, which is why this is far tighter than their bounds.
bool Timeline::is_within(Moment one, Moment other, Time slack) {
  std::vector<std::pair<DelayId, int>> peeled;
  std::optional<bool> answer;
  while (!answer) {
    const Node& x = node(one);
    const Node& y = node(other);
    if (one == other) {
      answer = peeled_most_ <= slack;
    } else if (x.most - y.least + peeled_most_ <= slack) {
      answer = true;
    } else if (x.time - y.time + peeled_typical_ > slack) {
      answer = false;
    } else if (x.op == Op::kAfter || y.op == Op::kAfter) {
      // The newer goes first, so that the two meet at what they share.
      const bool is_one = x.op == Op::kAfter && (y.op != Op::kAfter || one > other);
      const Node& step = is_one ? x : y;
      peeled.emplace_back(DelayId{step.second}, is_one ? 1 : -1);
      weigh(peeled.back().first, peeled.back().second);
      (is_one ? one : other) = Moment{step.first};
    } else {
      answer = --steps_left_ > 0 && is_within_at_forks(one, other, slack);
    }
  }
  for (const auto& [delay, sign] : peeled) weigh(delay, -sign);
  return *answer;
}

bool Timeline::is_within_at_forks(Moment one, Moment other, Time slack) {
  const Node& x = node(one);
  const Node& y = node(other);
  const auto from = [&](std::uint32_t part) { return is_within(Moment{part}, other, slack); };
  const auto to = [&](std::uint32_t part) { return is_within(one, Moment{part}, slack); };
  // Asking for both of two loses nothing, so that comes before settling for either.
  if (x.op == Op::kLatest) return from(x.first) && from(x.second);
  if (y.op == Op::kEarliest) return to(y.first) && to(y.second);
  if (x.op == Op::kEarliest) return from(x.first) || from(x.second);
  if (y.op == Op::kLatest) return to(y.first) || to(y.second);
  return slowest(x.time - y.time) + peeled_most_ <= slack;
}

// NOLINTEND(misc-no-recursion)

}  // namespace frogsim
