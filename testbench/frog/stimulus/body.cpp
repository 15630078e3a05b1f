#include "testbench/frog/stimulus/body.h"

#include <algorithm>

namespace frogsim::frog {

void Body::live_through(Decision decision, const Stimulus& stimulus, std::size_t region) {
  constexpr Value kLittle = Value::hundredths(5);
  constexpr Value kMuch = Value::hundredths(10);
  constexpr Value kRest = Value::hundredths(20);
  constexpr std::size_t kHome = 0;
  const Value chase = region == location ? kLittle : kMuch;

  Value appetite = kLittle;
  Value effort = kZero - kRest;
  if (decision == Decision::kFeed) {
    appetite = kZero - (stimulus.tastes.good >= stimulus.tastes.bad ? kMuch : kLittle);
    effort = chase;
    location = region;
  } else if (decision == Decision::kFlee || decision == Decision::kStung) {
    effort = decision == Decision::kStung ? chase + kMuch : kMuch;
    location = kHome;
  }
  hunger = std::clamp(hunger + appetite, kZero, kOne);
  fatigue = std::clamp(fatigue + effort, kZero, kOne);
}

}  // namespace frogsim::frog
