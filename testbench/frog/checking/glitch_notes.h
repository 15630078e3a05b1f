#pragma once

#include <string>

#include "testbench/frog/checking/diagnosis.h"

namespace frogsim::frog {

/// Notes what is harmless but may surprise, in a chain that agreed with its reference.
/// `during` names the cycle.
void take_notes(const ChainProbe& chain, const Activity& activity, const CycleTimes& times,
                const std::string& during, Findings& findings);

}  // namespace frogsim::frog
