#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "src/cli/options.h"
#include "src/experiments/ledger.h"

namespace frogsim::cli {

/// What the verbs that give an Answer take. Each offers those that mean something to it.
struct InquiryOptions : CommonOptions {
  std::optional<std::string> report, plot, shard;
  std::vector<std::string> merge;
  std::optional<std::size_t> jobs;
};

/// Builds the design, puts the question to it, and prints the answer.
ExitStatus inquire(const InquiryOptions& options,
                   const std::function<Answer(const Design&, const Execution&)>& ask);

}  // namespace frogsim::cli
