#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "src/support/monitor.h"

namespace frogsim {

/// Calls `work` for each number below `count`, in any order, until the monitor says to stop. It
/// uses all cores.
void for_each_index(std::size_t count, Monitor& monitor,
                    const std::function<void(std::size_t)>& work);

/// The lowest number below `count` that passes `test`, found on all cores.
std::optional<std::size_t> find_first(std::size_t count, Monitor& monitor,
                                      const std::function<bool(std::size_t)>& test);

/// From now on, uses at most this many threads.
void limit_threads(std::size_t most);
/// That limit, or else the number of cores.
std::size_t thread_limit();

}  // namespace frogsim
