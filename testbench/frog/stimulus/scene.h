#pragma once

#include <array>
#include <span>
#include <vector>

#include "src/run/cycles/script.h"
#include "testbench/frog/blueprint.h"

namespace frogsim::frog {

using Pattern = std::array<Value, reference::kMostVisuals>;

/// All that a circuit with memory can be shown in one cycle. Each takes what it has pins for.
struct Scene {
  Pattern visuals{};
  std::array<Value, 3> tastes{};  ///< By memory.
  bool is_write = false;
  bool nbhood = false;
  bool holds_nbhood = false;
  std::size_t region = 0;
  Value hunger{}, fatigue{};
  bool is_here = false;
  /// For a chain that is tried alone: whether the region's own plane is to have no answer.
  bool is_stumped = false;
};

using Scenes = std::vector<Scene>;

/// Appends a value for each input pin.
void add_inputs(std::vector<Value>& values, const Scene& scene, const Blueprint& blueprint);

Script script_of(std::span<const Scene> scenes, const Blueprint& blueprint);

/// How many patterns a chain can tell apart, up to far more than it can have elements.
std::size_t pattern_count(std::size_t visuals);

/// Each differs from every other by 0.05 or more in some visual. The first few are strong.
Pattern pattern(std::size_t number);

}  // namespace frogsim::frog
