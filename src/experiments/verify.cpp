#include "src/experiments/verify.h"

#include <fmt/format.h>

#include <map>

#include "src/config/toml_writer.h"
#include "src/experiments/batch/run_result.h"
#include "src/experiments/inquest.h"
#include "src/experiments/netlist_diff.h"
#include "src/experiments/own_checks.h"
#include "src/support/deadline.h"
#include "src/support/output_file.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using enum Column::Type;

/// Gathers what each check came to, and words the verdict.
class Scoresheet {
 public:
  Scoresheet(const Design& design, const DelayTable& delays, std::filesystem::path save_in)
      : design_(design),
        save_in_(std::move(save_in)),
        delays_(delays.coverage()),
        is_open_(delays.is_open()) {}

  /// False if it meets any finding.
  bool run_own_input(const Monitor& monitor) {
    Simulation simulation{design_};
    while (!monitor.should_stop() && simulation.step()) {
    }
    const Outcome& outcome = simulation.outcome();
    const char* input = design_.job().input ? "the given input" : "the built-in example";
    std::string result = "pass";
    if (outcome.findings.has_failed()) {
      const Finding first =
          std::ranges::min(outcome.findings.failures(), {}, [](const Finding& finding) {
            return std::pair{finding.is_known_fault, finding.time};
          });
      // The built-in examples meet no known fault, so there it is an edit that gives its symptoms.
      const bool is_excused = first.is_known_fault && design_.job().input;
      result = is_excused ? fmt::format("meets {}", first.kind) : "FAIL";
      if (!is_excused) add_failure("own-input", {design_, first}, {});
    }
    tried_.emplace_back(input);
    checks_.rows.push_back(
        {"own-input", result, counted(outcome.steps, outcome.step_noun),
         fmt::format("{} {}", input,
                     outcome.limitation.empty() ? "passes the scoreboard" : "has no finding"),
         "tried"});
    waived_ = outcome.findings.waived().size();
    return !outcome.findings.has_failed();
  }

  void add(const Inquest& inquest) {
    for (const Check& check : inquest.proof().checks) {
      const bool is_proved = check.strength == Check::Strength::kProved;
      if (!check.subject.empty()) (is_proved ? proved_ : tried_).push_back(check.subject);
      for (const Edit* edit : inquest.edits_among(check.elements))
        rulings_.try_emplace(edit, "harmless on the values tried");
      checks_.rows.push_back({check.name, add_results(inquest, check), check.cases, check.claim,
                              is_proved ? "proved" : "tried"});
    }
    for (const KnownFault& fault : inquest.proof().known_faults) add_known_fault(fault);
    is_complete_ = true;
  }

  Answer answer(const Deadline& deadline, bool was_interrupted) && {
    answer_.ok = failures_.rows.empty() && !was_interrupted;
    admit_gaps(answer_, design_);
    if (proved_.empty() &&
        std::ranges::count(answer_.facts, "unchecked", &std::pair<std::string, Cell>::first) > 0) {
      answer_.leave_undecided(
          {"no_reference",
           {},
           {},
           "there is nothing to hold its outputs to",
           "if this is one of FROG's circuits, keep the line \"# @circuit NAME\" of its export"});
    }
    if (!is_complete_ && !was_interrupted) {
      answer_.leave_undecided(
          {"time_limit",
           {},
           {},
           fmt::format("the proof did not end within {} s", deadline.limit().count()),
           "raise --time-limit"});
    }
    const char* verdict = !answer_.ok ? "FAIL" : (answer_.is_undecided ? "UNDECIDED" : "PASS");
    const auto passed = std::ranges::count_if(checks_.rows, [](const Row& row) {
      return row[1] != Cell{"FAIL"} && row[1] != Cell{"undecided"};
    });
    // Only all the checks together cover a tolerance.
    const bool covers_delays = !is_open_ || (answer_.ok && !answer_.is_undecided);
    answer_.conclusion += fmt::format(
        "{}: {} of {} passed{}{}.\n", was_interrupted ? "INTERRUPTED" : verdict, passed,
        counted(checks_.rows.size(), "check"), covers_delays ? ", " + delays_ : "",
        waived_ == 0 ? "" : fmt::format(", and {} waived", counted(waived_, "finding")));
    if (answer_.ok && !answer_.is_undecided) {
      if (!proved_.empty())
        answer_.conclusion +=
            fmt::format("Proved for all input values: {}. ", fmt::join(proved_, ", and "));
      answer_.conclusion +=
          fmt::format("Tried on chosen values: {}.\n", fmt::join(tried_, ", and "));
    }
    answer_.facts.emplace_back("delays", delays_);
    answer_.tables = {std::move(checks_), edit_table(), std::move(known_faults_),
                      std::move(failures_)};
    return std::move(answer_);
  }

 private:
  const char* add_results(const Inquest& inquest, const Check& check) {
    const char* result = check.doubts.empty() ? "pass" : "undecided";
    bool has_own_result = false;
    for (const auto& [own_check, doubt, edits, counterexample] : inquest.results()) {
      if (own_check != &check) continue;
      has_own_result = true;
      if (counterexample) {
        result = "FAIL";
        const std::string script =
            add_failure(check.name, saved(check.name, *counterexample), edits);
        for (const Edit* edit : edits)
          rulings_[edit] = (edits.size() > 1 ? "WRONG, or its neighbour is: " : "WRONG: ") + script;
        continue;
      }
      const std::string& place = design_.netlist()[doubt->place].name;
      answer_.leave_undecided({"doubt",
                               {},
                               place,
                               fmt::format("{} {}{}", place, doubt->what, blame(edits)),
                               doubt->advice});
      for (const Edit* edit : edits) {
        if (!rulings_[edit].starts_with("WRONG")) rulings_[edit] = "undecided";
      }
    }
    // Then all of its doubts lie with edits that another check has shown wrong.
    return check.doubts.empty() || has_own_result ? result : "undecided";
  }

  std::string blame(const std::vector<const Edit*>& edits) const {
    constexpr std::size_t kMostNamed = 3;
    std::vector<std::string> names;
    for (const Edit* edit : std::span{edits}.first(std::min(edits.size(), kMostNamed)))
      names.push_back(name_of(*edit, design_));
    return edits.empty() ? ""
                         : fmt::format(" (edited: {}{})", fmt::join(names, ", "),
                                       edits.size() > kMostNamed ? ", ..." : "");
  }

  /// A user may well verify a script that was saved before, perhaps after editing it.
  std::string free_name(const std::string& check, const char* extension) const {
    std::string name = (save_in_ / (check + extension)).string();
    const auto is_taken = [&] {
      return std::ranges::count(answer_.files, name, &TextFile::name) > 0 ||
             (design_.job().input && are_one_file(name, design_.job().input->name));
    };
    for (int number = 2; is_taken(); ++number)
      name = (save_in_ / fmt::format("{}-{}{}", check, number, extension)).string();
    return name;
  }

  /// On the typical die, which add_failure() then moves to the corner.
  Counterexample saved(const std::string& check, const Counterexample& found) {
    if (&found.design.job() == &design_.job()) return {design_, found.finding, found.corner};
    TextFile script = found.design.job().input.value();
    script.name = free_name(check, ".csv");
    answer_.files.push_back(script);
    return {design_.with_input(std::move(script)), found.finding, found.corner};
  }

  /// Gives the name of the input that fails.
  std::string add_failure(const std::string& check, const Counterexample& counterexample,
                          const std::vector<const Edit*>& edits) {
    const auto& [design, finding, corner] = counterexample;
    std::string command = command_for("explain", design);
    if (!corner.empty()) {
      const TextFile& config = answer_.files.emplace_back(
          TextFile{free_name(check, ".toml"),
                   fmt::format("# A die that fails with {}. Give the same delays with it.\n{}",
                               finding.kind, config_text(corner))});
      command = command_for("explain", design, {"--config", config.name}, "delay.corner");
    }
    failures_.rows.push_back(
        {check, std::string{finding.kind}, finding.element, finding.time, finding.what, command});
    answer_.conclusion +=
        fmt::format("FAIL {}: {} [{}]{}\n     {}\n     {}\n\n", check, finding.element,
                    finding.kind, blame(edits), finding.what, command);
    return design.job().input ? design.job().input->name : "";
  }

  void add_known_fault(const KnownFault& fault) {
    const RunResult result =
        result_of(without_forces_or_checks(design_).with_input(fault.script), EngineKind::kFast);
    const std::string shown =
        result.kind == fault.kind ? "shown" : (result.passes() ? "not shown" : result.kind);
    known_faults_.rows.push_back({fault.kind, shown, fault.cause, fault.effect});
  }

  Table edit_table() const {
    if (design_.correspondence() == nullptr) return template_edits_of(design_);
    if (!is_complete_) return {"edits", {}, {}, {}};
    Table table = edits_of(design_);
    table.columns.push_back({"result", kText});
    // A check that was left out, since it builds on one that failed, might have had more to say.
    const bool is_sound = failures_.rows.empty() && !answer_.is_undecided;
    const std::vector<Edit>& edits = design_.correspondence()->edits();
    for (std::size_t i = 0; i < edits.size(); ++i) {
      const auto ruling = rulings_.find(&edits[i]);
      table.rows[i].emplace_back(ruling != rulings_.end()
                                     ? ruling->second
                                     : (is_sound ? "proved harmless" : "harmless to the logic"));
    }
    return table;
  }

  const Design& design_;
  std::filesystem::path save_in_;
  std::string delays_;
  bool is_open_;
  Answer answer_{.title = "Verification of " + design_.name()};
  std::vector<std::string> proved_, tried_;
  std::size_t waived_ = 0;
  bool is_complete_ = false;
  std::map<const Edit*, std::string> rulings_;
  Table checks_{"checks", "Checks", text_columns({"check", "result", "cases", "claim", "how"}), {}};
  Table known_faults_{"known_faults",
                      "Faults of the schematic itself, which fail no check",
                      text_columns({"fault", "result", "cause", "effect"}),
                      {}};
  Table failures_{"findings",
                  "Failures",
                  {{"check", kText},
                   {"kind", kText},
                   {"element", kText},
                   {"time", kTime},
                   {"what", kText},
                   {"command", kText}},
                  {},
                  /*is_for_machines=*/true};
};

}  // namespace

Answer verify(const Design& design, const std::filesystem::path& save_in, Monitor& monitor,
              std::chrono::seconds time_limit) {
  const Dies dies = Dies::of(design);
  Scoresheet sheet{dies.typical, delay_table_of(design), save_in};
  const bool passes = sheet.run_own_input(monitor);
  Deadline deadline{monitor, time_limit};
  const Inquest inquest{dies, passes, deadline};
  if (!deadline.should_stop()) sheet.add(inquest);
  return std::move(sheet).answer(deadline, monitor.should_stop());
}

}  // namespace frogsim
