#pragma once

#include <memory>

#include "src/run/cycles/cycle_bench.h"
#include "src/run/cycles/script.h"

namespace frogsim {

inline constexpr std::string_view kRampTooFine = "ramp-too-fine";

/// Plays a timed script, which must outlive the testbench.
///
/// A row lasts until the next one moves an input, and the last until the circuit is at rest. Its
/// outputs are read as it ends, or at its own time if it sets no input. If the reference
/// `is_stateless`, it judges each row that is read at rest. The inner checks only lend their views.
std::unique_ptr<Testbench> timed_bench(const BenchContext& context, const Script& script,
                                       Reference reference, CycleBench::Parts parts,
                                       bool is_stateless);

}  // namespace frogsim
