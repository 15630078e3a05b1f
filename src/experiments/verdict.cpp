#include "src/experiments/verdict.h"

#include <stdexcept>

#include "src/experiments/own_process.h"
#include "src/formats/command.h"

namespace frogsim {
namespace {

std::string describe(const Verdict& verdict) {
  const std::string how = verdict.passes() ? "passes"
                                           : fmt::format("fails with {} at {}, {}", verdict.kind,
                                                         verdict.element, to_string(verdict.time));
  return fmt::format("{} after {} changes", how, verdict.changes);
}

/// So that a file's name is never taken for an option.
std::string as_path(const std::string& name) { return name.starts_with('-') ? "./" + name : name; }

}  // namespace

Verdict verdict_of(Simulation& simulation) {
  std::optional<Finding> failure = simulation.run_to_first_failure();
  const std::vector<Finding>& gaps = simulation.outcome().findings.undecided();
  if (!failure && !gaps.empty() && gaps.back().kind == kStopped) failure = gaps.back();
  if (!failure) return {.changes = simulation.outcome().changes};
  return {std::string{failure->kind}, failure->element, failure->time,
          simulation.outcome().changes};
}

Verdict verdict_of(const Design& design, EngineKind engine) {
  const auto judge = [&]() -> Verdict {
    try {
      Simulation simulation{design, engine};
      return verdict_of(simulation);
    } catch (const Contradiction& contradiction) {
      return {std::string{kImpossible}, contradiction.what()};
    }
  };
  return design.netlist().has_foreign_parts() ? in_own_process(judge) : judge();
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
  if (!design.job().netlist_file && !design.job().build) return;
  try {
    const Simulation unrun{design, fastest_engine_for(design)};
    if (const std::string& limitation = unrun.outcome().limitation; !limitation.empty())
      answer.add_caveat("unchecked", limitation);
    for (const Finding& gap : unrun.outcome().findings.undecided()) answer.leave_undecided(gap);
  } catch (const Contradiction&) {
    // Only the settings that the experiment varied can make it a run.
  }
}

void confirm_on_systemc(const Design& design, const Verdict& claimed) {
  if (claimed.kind == kImpossible) return;
  const Verdict actual = verdict_of(design, EngineKind::kSystemC);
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
                        const std::vector<std::string>& options) {
  std::vector<std::string> words{"frogsim", verb, as_path(design.name())};
  if (design.job().input) words.push_back(as_path(design.job().input->name));
  for (const std::string& assignment :
       Simulation{design, fastest_engine_for(design)}.settings().in_force(
           design.job().own_origins())) {
    words.insert(words.end(), {"--set", assignment});
  }
  words.insert(words.end(), options.begin(), options.end());
  return shell_line(words);
}

}  // namespace frogsim
