#include "src/experiments/batch/run_result.h"

#include <fmt/ranges.h>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "src/support/child_process.h"
#include "src/support/shell_line.h"

namespace frogsim {
namespace {

std::string describe(const RunResult& result) {
  const std::string how = result.passes() ? "passes"
                                          : fmt::format("fails with {} at {}, {}", result.kind,
                                                        result.element, to_string(result.time));
  return fmt::format("{} after {} changes", how, result.changes);
}

/// So that a file's name is never taken for an option.
std::string as_path(const std::string& name) { return name.starts_with('-') ? "./" + name : name; }

/// A command spells its settings out, so that it still holds once a config file has changed. These
/// are the files to name all the same, since they hold too many for that.
std::vector<std::string> configs_to_name(const Job& job) {
  constexpr int kMostSpelledOut = 100;
  const auto count =
      std::ranges::count_if(job.settings.entries(), [&](const Settings::Entry& entry) {
        return std::ranges::count(job.configs, entry.file) > 0;
      });
  const auto can_be_read_again = [](const std::string& file) {
    return std::filesystem::is_regular_file(file);
  };
  return count > kMostSpelledOut && std::ranges::all_of(job.configs, can_be_read_again)
             ? job.configs
             : std::vector<std::string>{};
}

}  // namespace

RunResult run_apart(const Design& design, const std::function<RunResult()>& run) {
  if (!design.netlist().has_foreign_parts()) return run();
  const auto json = nlohmann::json::parse(*in_child_process([&] {
    const RunResult result = run();
    return nlohmann::json{result.kind, result.element, result.time.count(), result.changes}.dump();
  }));
  return {json[0], json[1], Time{json[2].get<Time::rep>()}, json[3]};
}

RunResult result_of(Simulation& simulation) {
  std::optional<Finding> failure = simulation.run_to_first_failure();
  const std::vector<Finding>& gaps = simulation.outcome().findings.undecided();
  if (!failure && !gaps.empty() && gaps.back().kind == kStopped) failure = gaps.back();
  if (!failure) return {.changes = simulation.outcome().changes};
  return {std::string{failure->kind}, failure->element, failure->time,
          simulation.outcome().changes};
}

RunResult result_of(const Design& design, EngineKind engine) {
  const auto judge = [&]() -> RunResult {
    try {
      Simulation simulation{design, engine};
      return result_of(simulation);
    } catch (const Contradiction& contradiction) {
      return {std::string{kImpossible}, contradiction.what()};
    }
  };
  return run_apart(design, judge);
}

DelayTable delay_table_of(const Design& design) {
  Settings settings = design.settings();
  return DelayTable::from(design.netlist(), design.instance_delays(), settings);
}

bool changes_nothing(std::string_view key, const Design& with_one, const Design& with_other) {
  const std::string folded = lower_case(key);
  const bool is_an_edge =
      folded.starts_with("cycle.") && folded != "cycle.on" && folded != "cycle.off";
  if (is_an_edge || is_force_or_check(key) || !require_valid(with_one) ||
      !require_valid(with_other))
    return false;
  const auto effect = [](const Design& design) {
    const Simulation simulation{design, fastest_engine_for(design)};
    return std::pair{simulation.delays(), simulation.latest_end()};
  };
  return effect(with_one) == effect(with_other);
}

bool meets_its_clock(const Design& design, const Delays& delays) {
  const Netlist& netlist = design.netlist();
  if (netlist.flip_flops().empty() || netlist.has_foreign_parts() || design.has_forces_or_checks())
    return false;
  Simulation unrun{design, delays, make_engine(design, EngineKind::kFast, delays)};
  return unrun.testbench().untimed_script() != nullptr;
}

bool require_valid(const Design& design) {
  try {
    const Simulation simulation{design, fastest_engine_for(design)};
    return true;
  } catch (const Contradiction&) {
    return false;
  }
}

void admit_gaps(Answer& answer, const Design& design) {
  if (!design.job().netlist_file && !design.job().build && !design.has_forces_or_checks()) return;
  std::vector<std::string> waivers = design.settings().in_force({});
  std::erase_if(waivers, [](const std::string& each) {
    return !lower_case(each).starts_with("waive.") || lower_case(each).ends_with("=none");
  });
  if (!waivers.empty())
    answer.add_caveat("waivers",
                      fmt::format("findings were set aside by {}", fmt::join(waivers, " and ")));
  try {
    const Simulation unrun{design, fastest_engine_for(design)};
    if (const std::string& limitation = unrun.outcome().limitation; !limitation.empty())
      answer.add_caveat("unchecked", limitation);
    for (const Finding& gap : unrun.outcome().findings.undecided()) answer.leave_undecided(gap);
  } catch (const Contradiction&) {
    // Only the settings that the experiment varied can make it a run.
  }
}

void confirm_on_systemc(const Design& design, const RunResult& claimed) {
  if (claimed.kind == kImpossible) return;
  RunResult actual = result_of(design, EngineKind::kSystemC);
  // A pass that was proved and not simulated has no count of changes.
  if (claimed == RunResult{}) actual.changes = 0;
  if (actual == claimed) return;
  throw std::logic_error(
      fmt::format("THE ENGINES DISAGREE, which is a bug in frogsim, so there is no result. The "
                  "fast engine {}; SystemC {}. To see it: {}",
                  describe(claimed), describe(actual), command_for("run", design)));
}

Design with_settings(const Design& design, const std::vector<std::string>& assignments,
                     const std::string& origin) {
  Settings settings;
  for (const std::string& assignment : assignments) settings.assign(assignment, origin);
  return design.with(settings);
}

std::string command_for(const std::string& verb, const Design& design,
                        const std::vector<std::string>& options, std::string_view left_out) {
  std::vector<std::string> words{"frogsim", verb, as_path(design.name())};
  if (design.job().input) words.push_back(as_path(design.job().input->name));
  std::vector<std::string> origins = design.job().own_origins();
  for (const std::string& file : configs_to_name(design.job())) {
    words.insert(words.end(), {"--config", as_path(file)});
    origins.push_back(file + ':');
  }
  for (const std::string& assignment :
       Simulation{design, fastest_engine_for(design)}.settings().in_force(origins)) {
    if (assignment.substr(0, assignment.rfind('=')) != left_out)
      words.insert(words.end(), {"--set", assignment});
  }
  words.insert(words.end(), options.begin(), options.end());
  return shell_line(words);
}

}  // namespace frogsim
