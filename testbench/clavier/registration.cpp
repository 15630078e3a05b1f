#include "testbench/clavier/acceptance.h"
#include "testbench/clavier/shaping.h"

namespace frogsim::clavier {
namespace {

kit::Loaded load(kit::Parameters& parameters, const std::optional<TextFile>& /*input*/) {
  return {
      [conditions = Conditions::read(parameters)](std::uint64_t seed, const Monitor& /*monitor*/) {
        return shaping(conditions, seed);
      }};
}

}  // namespace

kit::Machine registration() {
  return {.name = "clavier",
          .step_noun = "cycle",
          .measures = {"late_score", "early_score", "best_score", "reinforced_percent",
                       "mean_threshold", "thresholds_risen"},
          .usual_seeds = 20,
          .load = load,
          .acceptance = acceptance(),
          .learning_off = {"clavier.down=0", "clavier.up=0"}};
}

}  // namespace frogsim::clavier
