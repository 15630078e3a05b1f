#pragma once

#include <vector>

#include "src/analysis/proof/cone.h"
#include "src/analysis/races/stimulus.h"

namespace frogsim {

/// Splits off the parts of a circuit in which a glitch can leave a mark. Each is a cone, cut at the
/// strobed pins: memories that depend on one another, and the watched nets that depend on no
/// others. All the rest is logic that only has to settle in time.
std::vector<Cone> parts_of(const Netlist& netlist, const Stimulus& stimulus);

}  // namespace frogsim
