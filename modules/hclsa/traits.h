#pragma once

#include <cstdint>

#include "modules/core/time.h"

namespace frogsim::hclsa {

inline constexpr int kMostLevels = 4;

enum class Scheme : std::uint8_t { kRandom, kTutorial, kExpectation };

/// Of each kind of module. Each is at least 1 ps.
struct Delays {
  Time controller{}, memory{}, random{}, selector{}, log{}, displacement{}, update{};
  Time link{};   ///< Of the links, the mover and the environment.
  Time judge{};  ///< Of the distance units and the route checker.
};

/// All that tells one hierarchy from another.
struct Traits {
  int levels = 3;
  Scheme scheme = Scheme::kExpectation;
  double coordination = 1;  ///< The chance that a call lasts until the child meets its goal.
  Delays delays;
};

}  // namespace frogsim::hclsa
