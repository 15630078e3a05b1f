#include "src/netlist/tolerance.h"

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

std::int64_t draw_from(const Range<std::int64_t>& range, std::uint64_t bits,
                       Distribution distribution) {
  const auto [least, typical, most] = range;
  if (distribution == Distribution::kUniform)
    return least + static_cast<std::int64_t>(unit(bits) * static_cast<double>(most - least + 1));
  constexpr double kSigmas = 3;
  const double sigmas =
      std::sqrt(-2 * std::log(1 - unit(bits))) * std::cos(2 * std::numbers::pi * unit(mix(bits)));
  const auto reach = static_cast<double>(sigmas < 0 ? typical - least : most - typical);
  return typical + std::llround(std::clamp(sigmas / kSigmas, -1.0, 1.0) * reach);
}

void scale(Delays& delays, Value factor) {
  if (factor == kOne) return;
  for (DelaySpec& delay : delays) {
    delay.time = scaled(delay.time, factor);
    if (delay.fall) delay.fall = scaled(*delay.fall, factor);
  }
}

}  // namespace

Time scaled(Time time, Value factor) {
  // In two parts, since a second in picoseconds times a factor in steps would overflow.
  return time / Value::kStepsPerOne * factor.steps() +
         time % Value::kStepsPerOne * factor.steps() / Value::kStepsPerOne;
}

Range<Time> spread_around(Time typical, Value fraction) {
  const Time reach = scaled(typical, fraction);
  return {typical - reach, typical, typical + reach};
}

Delays Tolerance::at(Corner corner) const {
  Delays delays = corner == Corner::kTyp ? typical : (corner == Corner::kMin ? least : most);
  scale(delays, die.at(corner));
  return delays;
}

Tolerance Tolerance::widened(Value guard) const {
  Tolerance wider = *this;
  const auto widen = [guard](Time& low, Time middle, Time& high) {
    low = std::max(low - scaled(middle, guard), Time{});
    high += scaled(middle, guard);
  };
  for (NetId net{}; index(net) < typical.size(); net = net_at(index(net) + 1)) {
    widen(wider.least[net].time, typical[net].time, wider.most[net].time);
    if (typical[net].fall) widen(*wider.least[net].fall, *typical[net].fall, *wider.most[net].fall);
  }
  return wider;
}

DelaySampler::DelaySampler(const Netlist& netlist, const Tolerance& tolerance)
    : tolerance_(tolerance) {
  for (const Net& net : netlist.nets()) name_hashes_.push_back(hash_of(net.name));
}

Delays DelaySampler::draw(std::uint64_t seed) const {
  Delays delays = tolerance_.typical;
  const std::uint64_t stirred = mix(seed);
  const auto time_of = [this](NetId net, bool rises, std::uint64_t bits) {
    const auto [least, typical, most] = tolerance_.of(net, rises);
    return Time{
        draw_from({least.count(), typical.count(), most.count()}, bits, tolerance_.distribution)};
  };
  for (NetId net{}; index(net) < delays.size(); net = net_at(index(net) + 1)) {
    const std::uint64_t bits = mix(name_hashes_[net] + stirred);
    delays[net].time = time_of(net, /*rises=*/true, bits);
    if (delays[net].fall) delays[net].fall = time_of(net, /*rises=*/false, mix(~bits));
  }
  const auto [least, typical, most] = tolerance_.die;
  scale(delays, Value::from_steps(draw_from({least.steps(), typical.steps(), most.steps()},
                                            mix(~stirred), tolerance_.distribution)));
  return delays;
}

}  // namespace frogsim
