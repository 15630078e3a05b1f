#pragma once

#include "src/cli/behavioural_model.h"
#include "src/cli/options.h"

namespace frogsim::cli {

/// Parses the arguments and runs the verb that they name.
ExitStatus dispatch(int argc, const char* const* argv, std::span<const BehaviouralModel> models);

}  // namespace frogsim::cli
