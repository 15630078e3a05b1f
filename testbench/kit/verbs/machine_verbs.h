#pragma once

#include "src/cli/behavioural_model.h"
#include "testbench/kit/machine.h"

namespace frogsim::kit {

/// A machine as the command line takes it. `machine` must outlive the result.
cli::BehaviouralModel verbs_of(const Machine& machine);

}  // namespace frogsim::kit
