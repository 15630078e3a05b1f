
#include "src/analysis/paths.h"
#include "src/cli/answer_delivery.h"
#include "src/cli/verbs.h"
#include "src/config/release.h"
#include "src/experiments/datasheet.h"
#include "src/experiments/explain.h"
#include "src/experiments/faults.h"
#include "src/experiments/margins.h"
#include "src/experiments/sign_off.h"
#include "src/experiments/sweep.h"
#include "src/experiments/verify.h"
#include "src/experiments/worst_corner.h"
#include "src/experiments/yield.h"
#include "src/netlist/net_names.h"
#include "src/support/quantities.h"

namespace frogsim::cli {
namespace {

constexpr std::int64_t kMillion = 1'000'000;

std::chrono::seconds time_limit(const ExperimentOptions& options) {
  return std::chrono::seconds{
      count_or("--time-limit", options.time_limit, kDefaultTimeLimit.count(), 0, kMillion)};
}

Answer ask_verify(const ExperimentOptions& options, const Design& design,
                  const Execution& execution) {
  return verify(design, options.save_in, execution.monitor, time_limit(options));
}

Answer ask_explain(const ExperimentOptions& options, const Design& design,
                   const Execution& execution) {
  return explain(design, {options.net, parsed("--at", options.at, parse_moment)},
                 execution.monitor);
}

Answer ask_faults(const ExperimentOptions& /*options*/, const Design& design,
                  const Execution& execution) {
  return fault_coverage(design, execution);
}

Answer ask_paths(const ExperimentOptions& options, const Design& design,
                 const Execution& /*execution*/) {
  const auto net = [&](std::string_view name) { return net_named(design.netlist(), name); };
  return static_paths(design.netlist(), Simulation{design}.delay_table(),
                      parsed("--from", options.from, net), parsed("--to", options.to, net));
}

Answer ask_margins(const ExperimentOptions& options, const Design& design,
                   const Execution& execution) {
  if (!options.vary.empty())
    return safe_ranges(design, options.vary,
                       count_or("--points", options.points, kDefaultScanPoints, 2, kMillion),
                       execution);
  if (options.shard || !options.merge.empty())
    throw UserError(
        "a datasheet cannot be split, since each line depends on those before; add --vary, or "
        "leave out --shard and --merge");
  if (!options.write_config) return datasheet(design, execution.monitor);
  return sign_off(design, *options.write_config, parsed("--guard", options.guard, parse_percentage),
                  execution.monitor);
}

Answer ask_sweep(const ExperimentOptions& options, const Design& design,
                 const Execution& execution) {
  return sweep(design, Grid{options.vary}, execution);
}

Answer ask_yield(const ExperimentOptions& options, const Design& design,
                 const Execution& execution) {
  if (options.worst) return worst_corner(design, options.save_in, execution.monitor);
  return yield(design, Grid{options.vary},
               count_or("--samples", options.samples, kDefaultSamples, 1, 1000 * kMillion),
               execution, parsed("--require", options.require, parse_percentage));
}

}  // namespace

ExitStatus run_experiment(const std::string& verb, const ExperimentOptions& options,
                          const BehaviouralModel* model) {
  static const std::map<std::string, decltype(&ask_verify)> kVerbs{
      {"verify", ask_verify}, {"explain", ask_explain}, {"faults", ask_faults},
      {"paths", ask_paths},   {"margins", ask_margins}, {"sweep", ask_sweep},
      {"yield", ask_yield}};
  if (model != nullptr) {
    const Job job = options.job();
    return deliver(options, job.settings, [&](const Execution& execution) {
      return verb == "verify" ? model->verify(job, execution.monitor)
                              : model->sweep(job, options, execution);
    });
  }
  const Design design{options.job()};
  return deliver(options, design.settings(), [&](const Execution& execution) {
    const std::vector<TextFile>& shards = execution.shards_to_merge;
    if (shards.empty() || !is_shard_of_earlier_release(shards.front()))
      return kVerbs.at(verb)(options, design, execution);
    Settings earlier;
    earlier.assign(fmt::format("{}={}", kReleaseKey, kEarlierRelease), "--merge");
    Answer answer = kVerbs.at(verb)(options, design.with(earlier), execution);
    answer.conclusion +=
        fmt::format("Version {1} made these shards, so this is the result under --set {0}={1}.\n",
                    kReleaseKey, kEarlierRelease);
    return answer;
  });
}

}  // namespace frogsim::cli
