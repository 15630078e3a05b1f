#pragma once

#include <optional>
#include <span>
#include <vector>

#include "src/analysis/races/timeline.h"

namespace frogsim {

struct SymbolicEdge {
  Moment due{};
  Value value;

  auto operator<=>(const SymbolicEdge&) const = default;
};

/// A net's changes, in order, with known values and unknown times.
struct SymbolicWave {
  Value start;
  std::vector<SymbolicEdge> edges{};

  Value end() const { return edges.empty() ? start : edges.back().value; }
  auto operator<=>(const SymbolicWave&) const = default;
};

/// An element's delay, as unknowns. They are one and the same unless it has a fall of its own.
struct SymbolicDelay {
  DelayId rise{}, fall{};
  DelayModel model{};
};

/// One thing that an element may do.
struct Response {
  Condition when{};
  SymbolicWave output;
  /// What it remembers, as of the input changes that moved it. A count is given as so many steps.
  SymbolicWave stored, count;
  ElementState end;
};

/// All that a settled element may do with these inputs, by its own rule and delay. For any die just
/// one of them holds. Nothing if there are too many.
std::optional<std::vector<Response>> responses(Timeline& timeline, const Rule& rule,
                                               const ElementState& state,
                                               std::optional<SymbolicDelay> delay,
                                               std::span<const SymbolicWave* const> inputs);

}  // namespace frogsim
