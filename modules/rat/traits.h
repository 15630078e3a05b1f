#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "modules/core/time.h"

namespace frogsim::rat {

struct Square {
  int x = 0, y = 0;  ///< East and north of the start.

  bool operator==(const Square&) const = default;
};

/// In steps of 45 degrees, clockwise from north.
enum class Heading : std::uint8_t {};
inline constexpr int kHeadings = 8;

inline std::string trace_text(Square square) {
  return std::to_string(square.x) + ',' + std::to_string(square.y);
}
inline std::string trace_text(Heading heading) {
  constexpr std::array kNames{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
  return kNames.at(static_cast<std::size_t>(heading));
}

/// The next square on a wrapping grid of `size` by `size`.
constexpr Square neighbour(Square from, Heading heading, int size) {
  constexpr std::array<Square, kHeadings> kSteps{
      {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
  const Square step = kSteps.at(static_cast<std::size_t>(heading));
  return {(from.x + step.x + size) % size, (from.y + step.y + size) % size};
}

/// Where a square is in a row-by-row list.
constexpr std::size_t address_of(Square square, int size) {
  const int address = square.y * size + square.x;
  return static_cast<std::size_t>(address);
}

enum class Sight : std::uint8_t { kNormal, kBlind, kAlways };

struct MotorTraits {
  int period;     ///< Ticks between the pacemaker's beats.
  int threshold;  ///< The charge that fires it.
  int up;         ///< Charge from a beat.
  int response;   ///< Charge from a spike, of either sign.
  int delay = 2;  ///< Of its axon, in ticks.
};

/// All that tells one rat from another.
struct Traits {
  MotorTraits walk{8, 8, 1, 8}, turn{2, 28, 3, -8};
  int idle_interval = 8, excited_interval = 4;  ///< Ticks between input spikes.
  Sight sight = Sight::kNormal;
  int size = 32;
  int energy = 400, metabolism = 1, food = 50;
  Time tick = 100ns;
  Time gate = 1ns;  ///< The delay of every module but the axons.
};

}  // namespace frogsim::rat
