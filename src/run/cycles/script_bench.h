#pragma once

#include <memory>

#include "src/run/cycles/cycle_bench.h"
#include "src/run/cycles/script.h"
#include "src/run/testbench.h"

namespace frogsim {

/// Plays a script, which must outlive the testbench. `is_own_function` says that the reference is
/// the netlist's untimed function.
std::unique_ptr<Testbench> script_bench(const BenchContext& context, const Script& script,
                                        Reference reference, CycleBench::Parts parts,
                                        bool is_own_function = false);

}  // namespace frogsim
