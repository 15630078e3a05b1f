#include "testbench/rat/conditions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "modules/kit/random.h"

namespace frogsim::rat {
namespace {

constexpr int kMillion = 1'000'000;
constexpr int kLongestAxon = 10'000;

void read_motor(kit::Parameters& parameters, const std::string& name, int delay,
                MotorTraits& motor) {
  motor.period = parameters.whole(name + "_period", motor.period, 1, kMillion);
  motor.threshold = parameters.whole(name + "_threshold", motor.threshold, 1, kMillion);
  motor.up = parameters.whole(name + "_up", motor.up, 0, kMillion);
  motor.response = parameters.whole(name + "_response", motor.response, -kMillion, kMillion);
  motor.delay = parameters.whole(name + "_delay", delay, 1, kLongestAxon);
}

}  // namespace

Conditions Conditions::read(kit::Parameters& parameters) {
  Conditions all;
  Traits& traits = all.traits;
  const int delay = parameters.whole("delay", traits.walk.delay, 1, kLongestAxon);
  read_motor(parameters, "walk", delay, traits.walk);
  read_motor(parameters, "turn", delay, traits.turn);
  traits.idle_interval = parameters.whole("idle_interval", traits.idle_interval, 1, kMillion);
  traits.excited_interval =
      parameters.whole("excited_interval", traits.excited_interval, 1, kMillion);
  traits.sight = parameters.choice("sight", traits.sight, {"normal", "blind", "always"});
  traits.size = parameters.whole("size", traits.size, 4, 1024);
  traits.energy = parameters.whole("energy", traits.energy, 1, 1000 * kMillion);
  traits.metabolism = parameters.whole("metabolism", traits.metabolism, 0, kMillion);
  traits.food = parameters.whole("food", traits.food, 0, kMillion);
  traits.tick = parameters.time("tick", traits.tick, 4 * kPicosecond);
  traits.gate = parameters.time("gate_delay", traits.gate);
  all.density = parameters.real("density", all.density, 0, 1);
  all.ticks = parameters.whole("ticks", all.ticks, 1, 100 * kMillion);
  all.generations = parameters.whole("generations", all.generations, 0, 10'000);
  all.population = parameters.whole("population", all.population, 2, 10'000);
  all.mutation = parameters.real("mutation", all.mutation, 0, 1);
  return all;
}

std::vector<bool> Conditions::scatter_cheese(std::uint64_t seed) const {
  const auto side = static_cast<std::size_t>(traits.size);
  std::vector<bool> cheese(side * side);
  std::vector<std::size_t> empty(cheese.size() - 1);
  std::iota(empty.begin(), empty.end(), 1);
  const auto wanted =
      static_cast<std::size_t>(std::llround(density * static_cast<double>(cheese.size())));
  kit::Random random{seed};
  for (std::size_t left = std::min(wanted, empty.size()); left > 0; --left) {
    std::swap(empty[random.below(empty.size())], empty.back());
    cheese[empty.back()] = true;
    empty.pop_back();
  }
  return cheese;
}

}  // namespace frogsim::rat
