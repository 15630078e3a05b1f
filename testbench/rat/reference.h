#pragma once

#include <vector>

#include "modules/rat/traits.h"

namespace frogsim::rat {

/// What can be seen of a rat between ticks.
struct State {
  Square position;
  Heading heading{};
  std::int64_t energy = 0, eaten = 0;

  bool operator==(const State&) const = default;
};

/// The rat's rules in their order, with no clocks or gates, to check the circuit against.
class Reference {
 public:
  Reference(const Traits& traits, std::vector<bool> cheese);

  const State& tick();

 private:
  bool sees() const;
  bool fires(const MotorTraits& motor, std::int64_t& charge) const;
  std::size_t slot(int tick) const { return static_cast<std::size_t>(tick) % spiked_.size(); }

  Traits traits_;
  std::vector<bool> cheese_;
  std::vector<bool> spiked_;  ///< In each of the last ticks, as a ring.
  State state_;
  int tick_ = 0, last_spike_ = 0;
  std::int64_t walk_charge_ = 0, turn_charge_ = 0;
};

}  // namespace frogsim::rat
