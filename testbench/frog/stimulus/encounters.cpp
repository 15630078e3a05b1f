#include "testbench/frog/stimulus/encounters.h"

#include <algorithm>

namespace frogsim::frog {

Encounters::Encounters(const World& world) : regions_(world.region_count()) {
  if (world.seed) good_generator_.emplace(*world.seed);
  std::int64_t sum = 0;
  for (const Stimulus& stimulus : world.stimuli) {
    for (const Value chance : stimulus.probability) running_sums_.push_back(sum += chance.steps());
  }
}

// A number in (0, 1], rounded up to a whole step, which changes no comparison with a sum of steps.
std::int64_t Encounters::draw() {
  if (good_generator_)
    return 1 + static_cast<std::int64_t>((*good_generator_)() % Value::kStepsPerOne);
  constexpr auto kLargest = static_cast<std::int64_t>(decltype(thesis_generator_)::max());
  return (static_cast<std::int64_t>(thesis_generator_()) * Value::kStepsPerOne + kLargest - 1) /
         kLargest;
}

Encounter Encounters::next() {
  const auto cell = static_cast<std::size_t>(std::ranges::lower_bound(running_sums_, draw()) -
                                             running_sums_.begin());
  return {cell / regions_, cell % regions_};
}

}  // namespace frogsim::frog
