#pragma once

// Each verb, from its options. `model` is null for a gate-level circuit.

#include "src/cli/behavioural_model.h"

namespace frogsim::cli {

/// Parses the arguments, and runs the verb that they name.
ExitStatus dispatch(int argc, const char* const* argv, std::span<const BehaviouralModel> models);

ExitStatus run(const RunOptions& options, const BehaviouralModel* model);
ExitStatus export_circuit(const ExportOptions& options, const BehaviouralModel* model);
ExitStatus run_experiment(const std::string& verb, const ExperimentOptions& options,
                          const BehaviouralModel* model);

}  // namespace frogsim::cli
