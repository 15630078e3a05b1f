#pragma once

#include "tests/support/process.h"

namespace frogsim::test {

/// Those of the boundaries in docs/timing.md.
inline const Arguments kConditions{"delay.gates=1ns", "delay.tau=6ns", "delay.mu=20ns",
                                   "cycle.b_fall=0ns"};

/// Exports a circuit to `name`, with `from` replaced by `to`. Gives `name` back.
std::string edited_export(const Sandbox& sandbox, const std::string& circuit,
                          const std::string& from, const std::string& to,
                          const std::string& name = "edited.bench");

}  // namespace frogsim::test
