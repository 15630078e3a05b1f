#include "src/cli/machine_verbs.h"

#include <map>
#include <set>

#include "src/formats/quantities.h"
#include "src/formats/text.h"
#include "src/machines/acceptance.h"
#include "src/machines/seed_sweep.h"

namespace frogsim::cli {
namespace {

/// Listing what is allowed keeps an option that FROG gains from being ignored here.
const std::map<std::string, std::set<std::string>> kOptionsByVerb{
    {"run", {"INPUT", "--vcd", "--trace", "--from", "--to", "--view", "--report", "--plot"}},
    {"verify", {"--report"}},
    {"export", {"INPUT", "--output"}},
    {"sweep",
     {"INPUT", "--vary", "--seeds", "--measure", "--plot", "--report", "--jobs", "--shard",
      "--merge"}}};

}  // namespace

bool takes_machines(const std::string& verb) { return kOptionsByVerb.contains(verb); }

void require_sense_for_machine(const std::string& name, const std::string& verb,
                               std::span<const std::string> given) {
  const std::set<std::string> common{"CIRCUIT", "--config", "--set", "--format"};
  if (!takes_machines(verb)) {
    throw UserError(
        "{} makes no sense for {}, which has no gate-level netlist; use run, verify, export or "
        "sweep",
        verb, name);
  }
  for (const std::string& option : given) {
    if (!common.contains(option) && !kOptionsByVerb.at(verb).contains(option))
      throw UserError("{} {} makes no sense for {}; leave it out", verb, option, name);
  }
}

void require_sense_for_netlist(const std::string& name, const std::string& verb,
                               std::span<const std::string> given) {
  for (const std::string& option : given) {
    if (option == "--seeds" || option == "--measure" || (option == "--plot" && verb == "run"))
      throw UserError("{} {} makes no sense for {}; leave it out", verb, option, name);
  }
}

kit::Setup setup_of(const kit::Machine& machine, const CommonOptions& options) {
  Job job = options.job();
  return {machine, std::move(job.input), std::move(job.settings)};
}

ExitStatus verify_machine(const kit::Machine& machine, const InquiryOptions& options) {
  const kit::Setup setup = setup_of(machine, options);
  return deliver(options, setup.settings, [&](const Execution& execution) {
    return kit::verify(setup, machine.acceptance, execution.monitor);
  });
}

ExitStatus sweep_machine(const kit::Machine& machine, const InquiryOptions& options) {
  const kit::Setup setup = setup_of(machine, options);
  const auto parse_seeds = [&] {
    return options.seeds
               ? static_cast<std::size_t>(parse_whole(*options.seeds, 1, kit::kMostSweepRuns))
               : machine.usual_seeds;
  };
  const std::size_t seeds = located([] { return "--seeds"; }, parse_seeds);
  return deliver(options, setup.settings, [&](const Execution& execution) {
    return kit::sweep(setup, Grid{options.vary},
                      lower_case(options.measure.value_or(machine.measures.front())), seeds,
                      execution);
  });
}

}  // namespace frogsim::cli
