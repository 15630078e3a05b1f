#pragma once

#include <cstddef>
#include <string_view>

namespace frogsim {

inline constexpr std::size_t kKilobyte = 1000;

/// Throws a UserError if `what` needs more than the machine has, or than `ulimit -v` allows. It is
/// quick enough to call for each line of a file, with the sum so far.
void require_memory(std::size_t bytes, std::string_view what, std::string_view advice);

}  // namespace frogsim
