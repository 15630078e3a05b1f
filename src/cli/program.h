#pragma once

#include <span>

#include "src/cli/behavioural_model.h"

namespace frogsim::cli {

/// Call before SystemC's own start-up.
void prepare_process();

/// Runs the verb that the arguments name, on one of known_circuits() or of `models`. Gives the exit
/// status.
int run_program(int argc, const char* const* argv, std::span<const BehaviouralModel> models);

[[noreturn]] void quit_for_lack_of_memory();

}  // namespace frogsim::cli
