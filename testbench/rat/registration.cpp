#include <tuple>

#include "testbench/rat/acceptance.h"
#include "testbench/rat/foraging.h"

namespace frogsim::rat {
namespace {

kit::Loaded load(kit::Parameters& parameters, const std::optional<TextFile>& /*input*/) {
  const Conditions conditions = Conditions::read(parameters);
  const auto genes = [](const MotorTraits& motor) {
    return std::tuple{motor.period, motor.threshold, motor.up, motor.response};
  };
  const Traits usual;
  if (conditions.generations > 0 && (genes(conditions.traits.walk) != genes(usual.walk) ||
                                     genes(conditions.traits.turn) != genes(usual.turn))) {
    throw UserError(
        "with rat.generations, the search chooses each neuron's period, threshold, up and "
        "response; leave those settings out");
  }
  return {[conditions](std::uint64_t seed, const Monitor& monitor) {
    return foraging(conditions, seed, monitor);
  }};
}

}  // namespace

kit::Machine registration() {
  return {.name = "rat",
          .step_noun = "tick",
          .measures = {"cheese", "lifetime"},
          .usual_seeds = 50,
          .load = load,
          .acceptance = acceptance(),
          // Every bit of a child is then random, so it inherits nothing.
          .learning_off = {"rat.mutation=0.5"}};
}

}  // namespace frogsim::rat
