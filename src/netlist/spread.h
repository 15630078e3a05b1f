#pragma once

#include <cstdint>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

enum class Distribution : std::uint8_t {
  kUniform,
  kNormal,  ///< With the spread at three standard deviations, and cut off there.
};

/// Where a delay lies within its spread.
enum class Corner : std::int8_t { kMin = -1, kTyp = 0, kMax = 1 };

/// How far each delay may stray from its nominal value.
struct Spread {
  Value fraction;
  Distribution distribution = Distribution::kUniform;

  Time reach(Time nominal) const;
  Time at(Corner corner, Time nominal) const {
    return nominal + static_cast<int>(corner) * reach(nominal);
  }
};

/// Draws delays. A draw depends on the seed and the element's name alone, so an element keeps its
/// delay when the circuit around it is edited.
class DelaySampler {
 public:
  DelaySampler(const Netlist& netlist, const Delays& nominal, Spread spread);

  Delays draw(std::uint64_t seed) const;

 private:
  struct Die {
    std::uint64_t name_hash;
    Time reach;
  };

  Delays nominal_;
  Distribution distribution_;
  std::vector<Die> dice_;
};

}  // namespace frogsim
