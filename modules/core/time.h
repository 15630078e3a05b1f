#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "modules/core/decimal.h"

namespace frogsim {

/// A moment or a span, in whole picoseconds. Signed, since cycle edges may come early.
using Time = std::chrono::duration<std::int64_t, std::pico>;

using std::chrono_literals::operator""ns;

inline constexpr Time kPicosecond{1};
inline constexpr Time kNever = Time::max();

/// Exact nanoseconds with their unit: "12.001 ns".
inline std::string to_string(Time time) { return decimal_text(time.count(), 3) + " ns"; }

}  // namespace frogsim
