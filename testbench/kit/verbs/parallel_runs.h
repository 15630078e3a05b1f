#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "src/support/monitor.h"
#include "testbench/kit/bench.h"

namespace frogsim::kit {

/// `work(0)`, `work(1)`... on all cores, in child processes since each has only one SystemC kernel.
/// Figures that are not finite are left out, as is whatever the monitor stopped.
std::vector<std::optional<Figures>> parallel_runs(std::size_t count, Monitor& monitor,
                                                  const std::function<Figures(std::size_t)>& work);

}  // namespace frogsim::kit
