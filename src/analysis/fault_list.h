#pragma once

#include <span>
#include <string>
#include <vector>

#include "src/netlist/netlist.h"
#include "src/run/testbench.h"

namespace frogsim {

/// Faults that no input could tell apart. The first lies furthest downstream, and stands for all.
using FaultClass = std::vector<StuckAt>;

/// The standard list: 0 and 1 on every stem and every fan-out branch, where being an output counts
/// as a branch. It leaves out the clock, and a constant's own value.
std::vector<StuckAt> all_faults(const Netlist& netlist);

/// Joins a fault on an element's input with one on its output where, for every value that the other
/// inputs can take, the first gives the second. It joins none across an element that remembers, nor
/// off a stem that the testbench watches.
///
/// The two take hold one delay apart. So the circuit must be left to come to rest before any input
/// moves, or else be judged by its untimed function.
std::vector<FaultClass> collapsed(const Netlist& netlist, std::span<const StuckAt> faults,
                                  std::span<const Watch> watches);

/// Where a branch goes: "top.y:2" for the second pin of y, or "OUTPUT". Empty for a stem.
std::string branch_name(const Netlist& netlist, const StuckAt& fault);
/// "top.a/0" for a stem, and "top.a->top.y:2/0" for a branch.
std::string fault_name(const Netlist& netlist, const StuckAt& fault);

}  // namespace frogsim
