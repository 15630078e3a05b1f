#pragma once

#include <map>

#include "src/experiments/batch/run_result.h"
#include "src/results/table.h"

namespace frogsim {

/// What one failing sample adds to a batch's sums: where in its spread each delay lay, for the
/// elements that feed the failure.
std::map<std::size_t, std::int64_t> influence_of(const Netlist& netlist, const DelayTable& table,
                                                 const Delays& drawn, const RunResult& failure);

/// The elements whose delays lean one way in failing samples by more than chance allows. In a large
/// design, like elements of different parts count as one.
Table influence_table(const Netlist& netlist, const std::map<std::size_t, std::int64_t>& sums);

}  // namespace frogsim
