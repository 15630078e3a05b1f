#pragma once

#include <memory>

#include "src/run/cycles/cycle_bench.h"
#include "src/run/cycles/script.h"
#include "src/run/testbench.h"

namespace frogsim {

/// Plays a script, which must outlive the testbench.
std::unique_ptr<Testbench> script_bench(const BenchContext& context, const Script& script,
                                        Reference reference, CycleBench::Parts parts);

}  // namespace frogsim
