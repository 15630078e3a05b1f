#include "src/netlist/spread.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "modules/kit/random.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

/// SplitMix64. The standard distributions differ between libraries, and a seed must not.
std::uint64_t mix(std::uint64_t bits) { return kit::Random::mixed(bits + 0x9E3779B97F4A7C15U); }

/// From 0 up to, but not including, 1.
double unit(std::uint64_t bits) {
  return static_cast<double>(static_cast<std::int64_t>(bits >> 11U)) * 0x1p-53;
}

Time uniform_offset(std::uint64_t bits, Time reach) {
  return Time{static_cast<Time::rep>(unit(bits) * static_cast<double>(2 * reach.count() + 1))} -
         reach;
}

Time normal_offset(std::uint64_t bits, Time reach) {
  constexpr double kSigmas = 3;
  const double sigmas =
      std::sqrt(-2 * std::log(1 - unit(bits))) * std::cos(2 * std::numbers::pi * unit(mix(bits)));
  return Time{
      std::llround(std::clamp(sigmas / kSigmas, -1.0, 1.0) * static_cast<double>(reach.count()))};
}

}  // namespace

Time Spread::reach(Time nominal) const {
  // In two parts, since a second in picoseconds times a fraction in steps would overflow.
  return nominal / Value::kStepsPerOne * fraction.steps() +
         nominal % Value::kStepsPerOne * fraction.steps() / Value::kStepsPerOne;
}

DelaySampler::DelaySampler(const Netlist& netlist, const Delays& nominal, Spread spread)
    : nominal_(nominal), distribution_(spread.distribution) {
  for (const NetId net : netlist.ids())
    dice_.push_back({hash_of(netlist[net].name), spread.reach(nominal[net].time)});
}

Delays DelaySampler::draw(std::uint64_t seed) const {
  Delays delays = nominal_;
  const std::uint64_t stirred = mix(seed);
  for (std::size_t i = 0; i < dice_.size(); ++i) {
    const std::uint64_t bits = mix(dice_[i].name_hash + stirred);
    delays[net_at(i)].time += distribution_ == Distribution::kUniform
                                  ? uniform_offset(bits, dice_[i].reach)
                                  : normal_offset(bits, dice_[i].reach);
  }
  return delays;
}

}  // namespace frogsim
