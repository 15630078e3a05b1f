#pragma once

// The thesis's tables. V is Value in a run, and a solver's formula in a proof.

#include <algorithm>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "modules/core/value.h"

namespace frogsim::frog::reference {

using std::max;
using std::min;

/// What memory makes of a stimulus.
template <typename V>
struct JudgementOf {
  V appetite{};
  V alarm{};
  decltype(V{} < V{}) undecided = true;
  std::size_t level = 0;  ///< In a run, the level that decided, from 1; 0 if none did.
};

using Judgement = JudgementOf<Value>;

/// One MIS (Table 3.1).
template <typename V>
JudgementOf<V> weigh(const V& good, const V& bad, const V& pain) {
  const auto wins = [](const V& x, const V& rival, const V& other_rival) {
    return x >= kHalf && x - max(rival, other_rival) >= Value::hundredths(5);
  };
  const auto good_wins = wins(good, bad, pain);
  const auto bad_wins = wins(bad, good, pain);
  const auto pain_wins = wins(pain, good, bad);
  return {choose(good_wins, good, choose(bad_wins, kOne - bad, kZero)),
          choose(pain_wins, pain, kZero), !(good_wins || bad_wins || pain_wins)};
}

/// The MIU: the judgement of the lowest level that has one.
template <typename V>
JudgementOf<V> integrate(std::span<const V> good, std::span<const V> bad, std::span<const V> pain) {
  JudgementOf<V> result;
  for (std::size_t k = good.size(); k-- > 0;) {
    const JudgementOf<V> own = weigh(good[k], bad[k], pain[k]);
    result.appetite = choose(own.undecided, result.appetite, own.appetite);
    result.alarm = choose(own.undecided, result.alarm, own.alarm);
    result.undecided = own.undecided && result.undecided;
    if constexpr (std::is_same_v<V, Value>) result.level = own.undecided ? result.level : k + 1;
  }
  return result;
}

/// What two planes come to together (section 3.2).
template <typename V>
JudgementOf<V> pool(const JudgementOf<V>& one, const JudgementOf<V>& other) {
  return {max(one.appetite, other.appetite), max(one.alarm, other.alarm),
          one.undecided && other.undecided};
}

/// The decision unit (Table 3.2): FEED, and then its five lines: flee, wary, ignore, eat and tired.
template <typename V>
std::vector<V> decide(const JudgementOf<V>& judgement, std::span<const V> visuals, const V& hunger,
                      const V& fatigue, const decltype(V{} < V{}) & stimulus_is_here) {
  V innate = kZero;
  for (const V& visual : visuals) innate = max(innate, visual);
  const V curiosity = choose(judgement.undecided && hunger >= kHalf, hunger, kZero);
  const V feed =
      choose(hunger == kOne, innate, min(min(hunger, innate), max(judgement.appetite, curiosity)));

  const auto alarmed = judgement.alarm > feed;
  const auto tempted = !alarmed && feed >= kHalf;
  const auto line = [](const auto& is_up) { return choose(is_up, kOne, kZero); };
  return {feed,
          line(alarmed && stimulus_is_here),
          line(alarmed && !stimulus_is_here),
          line(!alarmed && !tempted),
          line(tempted && feed >= fatigue),
          line(tempted && feed < fatigue)};
}

}  // namespace frogsim::frog::reference
