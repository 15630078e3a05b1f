#pragma once

#include <deque>

#include "modules/clavier/traits.h"
#include "modules/kit/random.h"

namespace frogsim::clavier {

/// What can be seen of a Clavier at the end of a cycle.
struct State {
  int score = 0;
  Verdict verdict = Verdict::kSilent;  ///< As the schedule gave it, before any lag.
  Levels thresholds;
};

/// The rules in their order, with no clocks or gates, to check the circuit against. It draws the
/// same random numbers.
class Reference {
 public:
  Reference(const Traits& traits, Bits target, std::uint64_t seed);

  const State& cycle();

 private:
  int likeness() const;
  int mowing() const;
  Verdict judge(int score);
  void adapt(Verdict verdict);

  Traits traits_;
  Bits target_;
  kit::Random noise_, ties_;
  std::vector<int> string_;
  std::deque<int> window_;
  std::deque<Verdict> on_their_way_;
  State state_;
};

}  // namespace frogsim::clavier
