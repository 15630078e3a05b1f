#pragma once

#include <array>
#include <compare>
#include <string>

// The grid, the options and the route are all ours: we lack the source's own test problem.
namespace frogsim::hclsa {

struct Displacement {
  int x = 0, y = 0;  ///< East and north.

  auto operator<=>(const Displacement&) const = default;
  constexpr Displacement operator+(Displacement other) const { return {x + other.x, y + other.y}; }
  constexpr Displacement operator*(int factor) const { return {x * factor, y * factor}; }
};

inline std::string trace_text(Displacement displacement) {
  return std::to_string(displacement.x) + ',' + std::to_string(displacement.y);
}

/// The options at height 0, and above it before scaling.
inline constexpr std::array<Displacement, 5> kMoves{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 0}}};
inline constexpr std::array<Displacement, 8> kSubgoals{
    {{0, 2}, {1, 1}, {2, 0}, {1, -1}, {0, -2}, {-1, -1}, {-2, 0}, {-1, 1}}};

/// What is asked of a root above height 0, before scaling; and of a lone level.
inline constexpr std::array<Displacement, 3> kRoute{{{1, 1}, {2, 0}, {1, -1}}};
inline constexpr Displacement kLoneGoal{1, -1};

/// Of subgoals and the route, at a height above 0.
constexpr int scale_at(int height) { return 1 << (height - 1); }
constexpr std::size_t options_at(int height) {
  return height == 0 ? kMoves.size() : kSubgoals.size();
}
/// In one trial.
constexpr std::size_t choices_at(int height) { return height == 0 ? 2 : kRoute.size(); }

constexpr Displacement goal_of_root(int height) {
  return height == 0 ? kLoneGoal : (kRoute[0] + kRoute[1] + kRoute[2]) * scale_at(height);
}

}  // namespace frogsim::hclsa
