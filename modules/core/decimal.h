#pragma once

#include <cstdint>
#include <string>

namespace frogsim {

/// The exact text of `scaled` / 10^`decimals`, without trailing zeros.
std::string decimal_text(std::int64_t scaled, int decimals);

}  // namespace frogsim
