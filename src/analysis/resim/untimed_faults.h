#pragma once

#include <span>
#include <vector>

#include "src/analysis/resim/golden_samples.h"
#include "src/run/cycles/script.h"
#include "src/support/monitor.h"

namespace frogsim {

/// Rules on faults from the untimed function alone, for a testbench that has an untimed_script().
/// It takes all of them through one row at a time, follows only what each disturbs, and drops each
/// as it shows. Unlike waveforms, that costs no more for feedback through flip-flops.
///
/// Those that are still open when `monitor` says to stop are left unsure.
std::vector<ResimResult> rule_on_untimed(const Netlist& netlist, const Script& script,
                                         std::span<const Watch> watches,
                                         std::span<const StuckAt> faults, const Monitor& monitor);

}  // namespace frogsim
