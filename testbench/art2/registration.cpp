#include "testbench/art2/acceptance.h"
#include "testbench/art2/classifying.h"

namespace frogsim::art2 {
namespace {

kit::BenchMaker load(kit::Parameters& parameters, const std::optional<TextFile>& input) {
  Conditions conditions = Conditions::read(parameters);
  PatternFile file = read_patterns(input.value());
  conditions.traits.width = file.patterns.front().values.size();
  return [conditions, file = std::move(file)](std::uint64_t /*seed*/, const Monitor& /*monitor*/) {
    return classifying(conditions, file);
  };
}

}  // namespace

kit::Machine registration() {
  return {.name = "art2",
          .step_noun = "presentation",
          .example = "art2.csv",
          .measures = {"percent_correct", "percent_right_winner", "categories", "resets"},
          .usual_seeds = 1,  // Nothing in it is random.
          .load = load,
          .acceptance = acceptance()};
}

}  // namespace frogsim::art2
