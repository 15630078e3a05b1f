#include "testbench/hclsa/acceptance.h"
#include "testbench/hclsa/training.h"

namespace frogsim::hclsa {
namespace {

kit::Loaded load(kit::Parameters& parameters, const std::optional<TextFile>& /*input*/) {
  return {[conditions = Conditions::read(parameters)](std::uint64_t seed, const Monitor&) {
    return std::make_unique<Training>(conditions, seed);
  }};
}

}  // namespace

kit::Machine registration() {
  return {.name = "hclsa",
          .step_noun = "trial",
          .measures = {"trials", "elapsed_us", "first_trials", "last_trials", "rows", "probability",
                       "entropy"},
          .usual_seeds = 25,
          .load = load,
          .acceptance = acceptance(),
          .learning_off = {"hclsa.scheme=random"}};
}

}  // namespace frogsim::hclsa
