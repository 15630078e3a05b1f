#include "testbench/rat/reference.h"

#include <algorithm>
#include <utility>

namespace frogsim::rat {

Reference::Reference(const Traits& traits, std::vector<bool> cheese)
    : traits_(traits),
      cheese_(std::move(cheese)),
      spiked_(static_cast<std::size_t>(std::max(traits.walk.delay, traits.turn.delay)) + 1),
      state_{.position = {}, .energy = traits.energy} {}

bool Reference::sees() const {
  if (traits_.sight != Sight::kNormal) return traits_.sight == Sight::kAlways;
  Square square = state_.position;
  for (int distance = 1; distance <= 3; ++distance) {
    square = neighbour(square, state_.heading, traits_.size);
    if (cheese_[address_of(square, traits_.size)]) return true;
  }
  return false;
}

bool Reference::fires(const MotorTraits& motor, std::int64_t& charge) const {
  if (tick_ % motor.period == 0) charge += motor.up;
  if (tick_ > motor.delay && spiked_[slot(tick_ - motor.delay)])
    charge = std::max<std::int64_t>(charge + motor.response, 0);
  if (charge < motor.threshold) return false;
  charge = 0;
  return true;
}

const State& Reference::tick() {
  ++tick_;
  const bool spikes =
      tick_ - last_spike_ >= (sees() ? traits_.excited_interval : traits_.idle_interval);
  spiked_[slot(tick_)] = spikes;
  if (spikes) last_spike_ = tick_;
  if (fires(traits_.walk, walk_charge_)) {
    state_.position = neighbour(state_.position, state_.heading, traits_.size);
    if (auto cheese = cheese_[address_of(state_.position, traits_.size)]) {
      cheese = false;
      ++state_.eaten;
      state_.energy += traits_.food;
    }
  }
  if (fires(traits_.turn, turn_charge_))
    state_.heading = static_cast<Heading>((static_cast<int>(state_.heading) + 1) % kHeadings);
  state_.energy -= traits_.metabolism;
  return state_;
}

}  // namespace frogsim::rat
