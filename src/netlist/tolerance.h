#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

enum class Distribution : std::uint8_t {
  kUniform,
  kNormal,  ///< With each bound at three standard deviations, and cut off there.
};

/// Where a delay lies within its tolerance.
enum class Corner : std::int8_t { kMin = -1, kTyp = 0, kMax = 1 };
inline constexpr std::array<std::pair<std::string_view, Corner>, 3> kCornerNames{
    {{"min", Corner::kMin}, {"typ", Corner::kTyp}, {"max", Corner::kMax}}};

template <typename T>
struct Range {
  T least{}, typical{}, most{};

  T at(Corner corner) const {
    return corner == Corner::kTyp ? typical : (corner == Corner::kMin ? least : most);
  }
  bool is_exact() const { return least == most; }
  bool operator==(const Range&) const = default;
};

/// `time` times a factor from 0 to 2, rounded down.
Time scaled(Time time, Value factor);

/// `typical`, give or take a fraction of itself.
Range<Time> spread_around(Time typical, Value fraction);

/// All the dies that could be built. Each element has one delay within its bounds for the whole
/// run, or one to rise and another to fall. Then the die's factor multiplies them all.
struct Tolerance {
  Delays least, typical, most;
  Range<Value> die{kOne, kOne, kOne};
  Distribution distribution = Distribution::kUniform;

  /// That of just one die.
  static Tolerance exactly(const Delays& delays) { return {delays, delays, delays}; }

  bool is_exact() const { return die.is_exact() && least == most; }

  Range<Time> of(NetId element, bool rises) const {
    return {least[element].of(rises), typical[element].of(rises), most[element].of(rises)};
  }

  /// With the die and every element at one corner.
  Delays at(Corner corner) const;

  /// With each bound moved outward by a fraction of the typical delay.
  Tolerance widened(Value guard) const;
};

/// Draws dies. A draw depends on the seed and the element's name alone, so an element keeps its
/// delay when the circuit around it is edited. The tolerance must outlive it.
class DelaySampler {
 public:
  DelaySampler(const Netlist& netlist, const Tolerance& tolerance);

  Delays draw(std::uint64_t seed) const;

 private:
  const Tolerance& tolerance_;
  PerNet<std::uint64_t> name_hashes_;
};

}  // namespace frogsim
