#pragma once

#include <functional>

#include "testbench/common/monitor.h"
#include "testbench/kit/statistics.h"

namespace frogsim::kit {

/// Calls `work` for each number below `count` in child processes, one for each core, since a
/// process has only one SystemC kernel. `take` gets each result in this process, in any order and
/// without any figure that is not finite. If the monitor says to stop, the rest are dropped at
/// once. An exception from `work` comes out as a UserError.
void for_each_forked(std::size_t count, Monitor& monitor,
                     const std::function<Figures(std::size_t)>& work,
                     const std::function<void(std::size_t, Figures)>& take);

}  // namespace frogsim::kit
