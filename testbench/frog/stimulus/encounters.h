#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "testbench/frog/stimulus/world.h"

namespace frogsim::frog {

/// A stimulus appearing in a region. Both count from 0.
struct Encounter {
  std::size_t stimulus = 0;
  std::size_t region = 0;
};

/// Draws each trial's encounter (thesis section 4.3).
class Encounters {
 public:
  explicit Encounters(const World& world);

  Encounter next();

 private:
  std::int64_t draw();

  std::size_t regions_;
  std::vector<std::int64_t> running_sums_;  ///< Row by row, in steps.
  /// The thesis's generator is poor. It is here only so that the 1973 run can be replayed.
  std::linear_congruential_engine<std::uint64_t, 65533, 0, 1ULL << 31U> thesis_generator_{27};
  std::optional<std::mt19937_64> good_generator_;
};

}  // namespace frogsim::frog
