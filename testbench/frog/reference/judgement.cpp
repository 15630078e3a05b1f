#include "testbench/frog/reference/judgement.h"

#include <algorithm>

namespace frogsim::frog::reference {

Judgement weigh(Value good, Value bad, Value pain) {
  const auto wins = [](Value x, Value rival, Value other_rival) {
    return x >= kHalf && x - std::max(rival, other_rival) >= Value::hundredths(5);
  };
  if (wins(good, bad, pain)) return {good, kZero, false};
  if (wins(bad, good, pain)) return {kOne - bad, kZero, false};
  if (wins(pain, good, bad)) return {kZero, pain, false};
  return {};
}

Judgement integrate(std::span<const Value> good, std::span<const Value> bad,
                    std::span<const Value> pain) {
  for (std::size_t k = 0; k < good.size(); ++k) {
    Judgement judgement = weigh(good[k], bad[k], pain[k]);
    judgement.level = k + 1;
    if (!judgement.undecided) return judgement;
  }
  return {};
}

std::vector<Value> decide(const Judgement& judgement, std::span<const Value> visuals, Value hunger,
                          Value fatigue, bool stimulus_is_here) {
  const Value innate = std::ranges::max(visuals);
  const Value curiosity = judgement.undecided && hunger >= kHalf ? hunger : kZero;
  const Value feed =
      hunger == kOne ? innate : std::min({hunger, innate, std::max(judgement.appetite, curiosity)});

  const bool alarmed = judgement.alarm > feed;
  const bool tempted = !alarmed && feed >= kHalf;
  return {feed,
          Value::of(alarmed && stimulus_is_here),
          Value::of(alarmed && !stimulus_is_here),
          Value::of(!alarmed && !tempted),
          Value::of(tempted && feed >= fatigue),
          Value::of(tempted && feed < fatigue)};
}

}  // namespace frogsim::frog::reference
