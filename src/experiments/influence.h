#pragma once

#include <map>

#include "src/experiments/verdict.h"
#include "src/formats/table.h"

namespace frogsim {

/// What one failing sample adds to a ledger's sums: where in its spread each delay lay, for the
/// elements that feed the failure.
std::map<std::size_t, std::int64_t> influence_of(const Netlist& netlist, const DelayTable& table,
                                                 const Delays& drawn, const Verdict& failure);

/// The elements whose delays lean one way in failing samples by more than chance allows. In a large
/// design, like elements of different parts count as one.
Table influence_table(const Netlist& netlist, const std::map<std::size_t, std::int64_t>& sums);

}  // namespace frogsim
