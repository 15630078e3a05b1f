#pragma once

#include "src/cli/options.h"
#include "src/experiments/batch/shards.h"
#include "src/run/run.h"

namespace frogsim::cli {

/// A circuit with signal types of its own. Having no gate-level netlist, it brings its own verbs.
struct BehaviouralModel {
  std::string name;
  std::function<std::unique_ptr<Run>(const Job&, const Monitor&)> start;
  std::function<Answer(const Job&, Monitor&)> verify;
  std::function<Answer(const Job&, const ExperimentOptions&, const Execution&)> sweep;
};

}  // namespace frogsim::cli
