#pragma once

#include <cstdint>
#include <limits>

namespace frogsim::kit {

/// SplitMix64. The standard library's distributions differ between platforms, and these do not.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own, so that parts need not share one.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mixed(mixed(seed) + stream)) {}

  constexpr std::uint64_t bits() { return mixed(state_ += 0x9e3779b97f4a7c15U); }
  /// In [0, 1).
  constexpr double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  constexpr bool chance(double probability) { return uniform() < probability; }

  /// A whole number from 0 up to, but not including, `bound`, which is above 0.
  template <typename Whole>
  constexpr Whole below(Whole bound) {
    const auto count = static_cast<std::uint64_t>(bound);
    // Draws past the last whole multiple would favour small results.
    const std::uint64_t fair = std::numeric_limits<std::uint64_t>::max() / count * count;
    std::uint64_t draw = bits();
    while (draw >= fair) draw = bits();
    return static_cast<Whole>(draw % count);
  }

  /// The generator's own scrambling of one word.
  static constexpr std::uint64_t mixed(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31U);
  }

 private:
  std::uint64_t state_;
};

}  // namespace frogsim::kit
