#pragma once

#include <algorithm>
#include <cstdint>

#include "modules/core/time.h"
#include "modules/core/value.h"

namespace frogsim {

enum class DelayModel : std::uint8_t {
  kInertial,   ///< A pulse narrower than the delay vanishes; one exactly as wide passes.
  kTransport,  ///< Every pulse passes.
};

/// How long an element's result takes to reach its wire.
struct DelaySpec {
  Time time{};
  DelayModel model = DelayModel::kInertial;

  /// How long a result may take to be seen. Even with no delay, it comes after a sample that is
  /// taken at the very instant of its cause.
  Time settling() const { return std::max(time, kPicosecond); }
  bool operator==(const DelaySpec&) const = default;
};

/// What a driver does with a new result.
struct Reaction {
  bool cancels_pending = false;
  bool is_scheduled = false;
};

/// The inertial and transport rules. `projected` is the driver's last result, whether or not that
/// has arrived, and `arrived` the last that has.
template <typename T>
constexpr Reaction react(const T& result, const T& projected, const T& arrived, DelayModel model) {
  if (result == projected) return {};
  if (model == DelayModel::kTransport) return {.is_scheduled = true};
  return {.cancels_pending = true, .is_scheduled = !(result == arrived)};
}

}  // namespace frogsim
