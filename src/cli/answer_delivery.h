#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/cli/options.h"
#include "src/experiments/batch/batch_results.h"

namespace frogsim::cli {

/// Opens the files, asks, and prints the answer.
ExitStatus deliver(const ExperimentOptions& options, const Settings& settings,
                   const std::function<Answer(const Execution&)>& ask);

void print(const Answer& answer, Format format, const Provenance& provenance);

}  // namespace frogsim::cli
