#include "testbench/rat/acceptance.h"
#include "testbench/rat/foraging.h"

namespace frogsim::rat {
namespace {

kit::BenchMaker load(kit::Parameters& parameters, const std::optional<TextFile>& /*input*/) {
  return [conditions = Conditions::read(parameters)](std::uint64_t seed, const Monitor& monitor) {
    return foraging(conditions, seed, monitor);
  };
}

}  // namespace

kit::Machine registration() {
  return {.name = "rat",
          .step_noun = "tick",
          .measures = {"cheese", "lifetime"},
          .usual_seeds = 50,
          .load = load,
          .acceptance = acceptance()};
}

}  // namespace frogsim::rat
