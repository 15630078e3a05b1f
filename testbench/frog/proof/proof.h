#pragma once

#include <vector>

#include "src/run/check.h"
#include "testbench/frog/blueprint.h"

namespace frogsim::frog {

/// Takes one of FROG's circuits apart into its chains and the logic around them, and checks each
/// as it stands. docs/verification.md has the argument.
Proof prove(const Blueprint& blueprint, const ProofContext& context);

/// For fault coverage. None for `plane` and `frog`, whose examples serve.
std::vector<TextFile> suite_for(const Blueprint& blueprint);

}  // namespace frogsim::frog
