#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "testbench/frog/stimulus/world.h"

namespace frogsim::frog {

/// What came of a trial. Feed and stung are the thesis's one decision "feed", on food or a
/// predator. None means that no decision line was up, which only a misbehaving circuit allows.
enum class Decision : std::uint8_t { kFlee, kWary, kIgnore, kFeed, kTired, kStung, kNone };

constexpr std::string_view name_of(Decision decision) {
  constexpr std::array kNames{"flee", "wary", "ignore", "feed", "tired", "stung", "none"};
  return kNames.at(static_cast<std::size_t>(decision));
}

/// FROG's place and needs, which live outside the circuit. docs/world.md says which of these
/// figures are fitted to the printed run.
struct Body {
  std::size_t location = 0;  ///< A region, from 0.
  Value hunger = kOne;
  Value fatigue;

  void live_through(Decision decision, const Stimulus& stimulus, std::size_t region);
};

}  // namespace frogsim::frog
