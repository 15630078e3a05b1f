#pragma once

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
  std::string save_in = "verify-failures";
  std::optional<std::string> net, at, from, to, points, samples, write_config, seeds, measure;
  std::vector<std::string> vary;
  bool worst = false;
};

using Ask = Answer (*)(const InquiryOptions&, const Design&, const Execution&);

/// Builds the design, puts the question to it, and prints the answer.
ExitStatus inquire(const InquiryOptions& options, Ask ask);
/// The part of that which needs no design: opens the files, asks, and prints.
ExitStatus deliver(const InquiryOptions& options, const Settings& settings,
                   const std::function<Answer(const Execution&)>& ask);

void print(const Answer& answer, Format format, const Provenance& provenance);

}  // namespace frogsim::cli
