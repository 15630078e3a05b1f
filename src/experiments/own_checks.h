// What the verbs that give an Answer have to say of the user's forces, checks and waivers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/run/check.h"
#include "src/run/simulation.h"

namespace frogsim {

/// No proof covers a force, or a check that looks at every change. So this one is always in doubt:
/// the `hunt` may show it false, but nothing shows it true. None if the run has neither.
std::optional<Check> check_beyond_proof(const Simulation& unrun, const Hunt& hunt);

/// The design with each of its forces, checks and waivers turned off.
Design without_forces_or_checks(const Design& design);

/// The keys of the force settings without which a run that fails would pass: one, if that will do,
/// or else all. Empty if the forces are not to blame.
std::vector<std::string> forces_to_blame(const Design& design);

}  // namespace frogsim
