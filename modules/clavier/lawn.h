#pragma once

#include <array>
#include <bitset>
#include <string>

namespace frogsim::clavier {

inline constexpr std::size_t kLawnSide = 5, kLawnSquares = kLawnSide * kLawnSide;

/// Where the mower is, and which way it faces.
struct Pose {
  std::size_t x = 0, y = 0;  ///< East and north of the start.
  std::size_t quarters = 0;  ///< Left turns from north.

  bool operator==(const Pose&) const = default;

  Pose turned() const { return {x, y, (quarters + 1) % 4}; }
  Pose moved() const {
    // On a lawn that wraps, one square back is all but one forward.
    static constexpr std::array<std::size_t, 4> kEast{0, kLawnSide - 1, 0, 1};
    static constexpr std::array<std::size_t, 4> kNorth{1, 0, kLawnSide - 1, 0};
    return {(x + kEast[quarters]) % kLawnSide, (y + kNorth[quarters]) % kLawnSide, quarters};
  }
  std::size_t square() const { return y * kLawnSide + x; }
};

struct Lawn {
  std::bitset<kLawnSquares> cut;

  bool operator==(const Lawn&) const = default;
};

inline std::string trace_text(const Pose& pose) {
  return std::to_string(pose.x) + ',' + std::to_string(pose.y) + "NWSE"[pose.quarters];
}

/// Row by row from the south, with a 1 for a cut square.
inline std::string trace_text(const Lawn& lawn) {
  std::string rows;
  for (std::size_t square = 0; square < kLawnSquares; ++square) {
    if (square > 0 && square % kLawnSide == 0) rows += '/';
    rows += lawn.cut[square] ? '1' : '0';
  }
  return rows;
}

}  // namespace frogsim::clavier
