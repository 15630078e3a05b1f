#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace frogsim {

/// What one trace of a waveform holds at one moment, where that is not a Value.
using Sample = std::variant<bool, std::int64_t, double, std::string>;

}  // namespace frogsim
