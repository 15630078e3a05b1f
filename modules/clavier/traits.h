#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "modules/core/time.h"

namespace frogsim::clavier {

using Bits = std::vector<bool>;
/// A number from 0 to 1 for each emitter.
using Levels = std::vector<double>;

/// `count` bits, of which bit i is `test(i)`.
template <typename Test>
Bits bits_where(std::size_t count, Test test) {
  Bits bits(count);
  for (std::size_t i = 0; i < count; ++i) bits[i] = test(i);
  return bits;
}

inline int ones_in(const Bits& bits) { return std::accumulate(bits.begin(), bits.end(), 0); }

enum class Task : std::uint8_t { kPoliceArtist, kLawnmower };
enum class Ties : std::uint8_t { kStrict, kRandom };

/// What the reinforcement line carries. It is silent until the schedule's window is full.
enum class Verdict : std::uint8_t { kSilent, kWithheld, kReinforced };

inline std::string trace_text(Verdict verdict) {
  constexpr std::array kNames{"silent", "no", "YES"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

/// No emitter is ever certain, so none stops exploring.
inline constexpr double kLowestThreshold = 0.01, kHighestThreshold = 0.99;

/// The random streams of one seed.
inline constexpr std::uint64_t kNoiseStream = 0, kTargetStream = 1, kTieStream = 2;

/// All that tells one Clavier from another.
struct Traits {
  Task task = Task::kPoliceArtist;
  std::size_t emitters = 64;
  double start = 0.5;  ///< Every threshold, at first.
  double down = 0.017, up = 0.006;
  std::size_t window = 19;
  int rank = 14;  ///< How many of the window's scores a reinforced one must beat.
  Ties ties = Ties::kStrict;
  bool reversed = false;  ///< The mower moves on a 0, and turns on a 1.
  int lag = 0;            ///< Whole cycles added to the reinforcement line.
  Time clock = 10ns;
  Time gate = 1ns;  ///< The delay of each module, and of each level of the adder tree.
  Time line = 2ns;  ///< The reinforcement line's own delay.

  int adder_levels() const { return std::max(static_cast<int>(std::bit_width(emitters - 1)), 1); }
  /// The mower's spare clock lets its score reach the schedule's comparators.
  int scoring_clocks() const {
    return task == Task::kLawnmower ? static_cast<int>(emitters) + 1 : adder_levels();
  }
  /// Drawing, latching, judging and adapting take a clock each.
  Time cycle() const { return (scoring_clocks() + 4) * clock; }
};

}  // namespace frogsim::clavier
