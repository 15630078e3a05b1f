#include "testbench/frog/stimulus/scene.h"

#include <algorithm>

namespace frogsim::frog {
namespace {

/// From 0.05 to 1, a band apart.
constexpr std::size_t kShades = 20;

}  // namespace

void add_inputs(std::vector<Value>& values, const Scene& scene, const Blueprint& blueprint) {
  const auto add = std::back_inserter(values);
  std::ranges::copy(std::span{scene.visuals}.first(blueprint.shape.visuals), add);
  std::ranges::copy(std::span{scene.tastes}.first(blueprint.memories()), add);
  values.push_back(Value::of(scene.nbhood));
  if (!blueprint.has_filter()) return;
  values.insert(values.end(), {Value::of(!scene.is_write), scene.hunger, scene.fatigue,
                               Value::of(scene.is_here)});
  for (std::size_t r = 0; r < blueprint.shape.regions; ++r)
    values.push_back(Value::of(r == scene.region));
}

Script script_of(std::span<const Scene> scenes, const Blueprint& blueprint) {
  Script script{blueprint.pinout};
  for (const Scene& scene : scenes) {
    ScriptRow& row = script.rows.emplace_back(ScriptRow{.holds_enable = scene.holds_nbhood});
    if (!blueprint.pinout.ops.empty()) row.op = scene.is_write ? 1 : 0;
    add_inputs(script.values, scene, blueprint);
  }
  return script;
}

std::size_t pattern_count(std::size_t visuals) {
  std::size_t count = 1;
  while (visuals-- > 0) count *= kShades;
  return count;
}

// The number's digits in base 20, each added to the last, so that every visual moves at every step.
Pattern pattern(std::size_t number) {
  Pattern values;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t shade = (number + i + (i > 0 ? number / pattern_count(i) : 0)) % kShades;
    values.at(i) = kOne - Value::hundredths(5 * static_cast<int>(shade));
  }
  return values;
}

}  // namespace frogsim::frog
