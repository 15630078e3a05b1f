#include "src/experiments/verify.h"

#include <algorithm>
#include <atomic>

#include "src/experiments/batch/run_result.h"
#include "src/experiments/batch/shrink.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

struct Failure {
  Design design;
  Finding finding;
};

std::optional<Failure> run_own_input(const Design& design) {
  Simulation simulation{design};
  while (simulation.step()) {
  }
  const std::vector<Finding>& findings = simulation.outcome().findings.failures();
  if (findings.empty()) return std::nullopt;
  return Failure{design, std::ranges::min(findings, {}, [](const Finding& finding) {
                   return std::pair{finding.is_known_fault, finding.time};
                 })};
}

std::optional<Failure> run_on_systemc(Design design) {
  const std::optional<Finding> finding = Simulation{design}.run_to_first_failure();
  return finding ? std::optional{Failure{std::move(design), *finding}} : std::nullopt;
}

std::optional<Failure> run_search(const Design& design, const Check& check, Monitor& monitor) {
  std::atomic<std::size_t> first_failing = check.scripts.size();
  const auto verdict_at = [&](std::size_t i) {
    return result_of(design.with_input(check.scripts[i]), fastest_engine_for(design));
  };
  monitor.begin(check.scripts.size(), "script");
  for_each_index(check.scripts.size(), monitor, [&](std::size_t i) {
    monitor.advance();
    if (i > first_failing || verdict_at(i).passes()) return;
    for (std::size_t known = first_failing;
         i < known && !first_failing.compare_exchange_weak(known, i);) {
    }
  });
  const std::size_t witness = std::min<std::size_t>(first_failing, check.scripts.size() - 1);
  confirm_on_systemc(design.with_input(check.scripts[witness]), verdict_at(witness));
  return run_on_systemc(design.with_input(check.scripts[witness]));
}

std::optional<Failure> run_check(const Design& subject, const Check& check, Monitor& monitor) {
  if (check.scripts.empty()) return run_own_input(subject);
  const Design design = design_for(subject, check);
  if (check.role == Check::Role::kSearch) return run_search(design, check, monitor);
  for (const TextFile& script : check.scripts) {
    if (auto failure = run_on_systemc(design.with_input(script))) return failure;
  }
  return std::nullopt;
}

/// Collects results, a row for each check whatever its variants.
class Scoresheet {
 public:
  Scoresheet(std::filesystem::path save_in, std::filesystem::path input_name)
      : save_in_(std::move(save_in)), input_name_(std::move(input_name)) {}

  void add(const Check& check, const std::optional<Failure>& failure) {
    if (check.role == Check::Role::kKnownFault) return add_known_fault(check, failure);
    if (checks_.rows.empty() || std::get<std::string>(checks_.rows.back()[0]) != check.name) {
      checks_.rows.push_back({check.name, "pass", check.variant, check.claim});
    } else {
      std::get<std::string>(checks_.rows.back()[2]) += ' ' + check.variant;
    }
    if (!failure) return;
    Cell& result = checks_.rows.back()[1];
    if (check.scripts.empty() && failure->finding.is_known_fault) {
      result = fmt::format("meets {}", failure->finding.kind);
    } else if (std::exchange(result, "FAIL") != Cell{"FAIL"}) {
      add_failure(check, *failure);
    }
  }

  Answer answer(const Design& design, bool was_stopped) && {
    Answer answer{.title = "Verification of " + design.name(),
                  .conclusion = failure_text_,
                  .ok = failures_.rows.empty() && !was_stopped};
    admit_gaps(answer, design);
    if (answer.has_caveats) {
      answer.leave_undecided(
          {"no_reference",
           {},
           {},
           "there is nothing to hold its outputs to",
           "if this is one of FROG's circuits, keep the line \"# @circuit NAME\" of its export"});
    }
    const char* verdict = !answer.ok ? "FAIL" : (answer.is_undecided ? "UNDECIDED" : "PASS");
    answer.conclusion += fmt::format("{}: {} of {} passed\n", was_stopped ? "INTERRUPTED" : verdict,
                                     checks_.rows.size() - failures_.rows.size(),
                                     counted(checks_.rows.size(), "check"));
    failures_.is_for_machines = true;
    answer.tables = {std::move(checks_), std::move(known_faults_), std::move(failures_)};
    answer.files = std::move(scripts_);
    return answer;
  }

 private:
  void add_known_fault(const Check& check, const std::optional<Failure>& failure) {
    std::string script{trimmed(check.scripts.front().text)};
    for (std::size_t end = 0; (end = script.find('\n')) != std::string::npos;)
      script.replace(end, 1, " / ");
    const std::string result = failure ? std::string{failure->finding.kind} : "not shown";
    known_faults_.rows.push_back(
        {check.name, result == check.name ? "shown" : result, script, check.claim});
  }

  /// A user may well verify a script that was saved before, perhaps after editing it.
  std::filesystem::path name_for_script(const Check& check) const {
    const std::filesystem::path usual = save_in_ / (check.name + ".csv");
    return are_one_file(usual, input_name_) ? save_in_ / (check.name + "-2.csv") : usual;
  }

  void add_failure(const Check& check, Failure failure) {
    if (!check.scripts.empty()) {
      TextFile script = shrink(failure.design, failure.finding.kind);
      script.name = name_for_script(check).string();
      scripts_.push_back(script);
      failure = run_on_systemc(failure.design.with_input(std::move(script))).value();
    }
    const Finding& finding = failure.finding;
    const std::string command = command_for("explain", failure.design);
    failures_.rows.push_back({check.name, std::string{finding.kind}, finding.element, finding.time,
                              finding.what, command});
    failure_text_ += fmt::format("FAIL {}{}: {} [{}]\n     {}\n     {}\n\n", check.name,
                                 check.variant.empty() ? "" : " (" + check.variant + ')',
                                 finding.element, finding.kind, finding.what, command);
  }

  std::filesystem::path save_in_, input_name_;
  std::vector<TextFile> scripts_;
  Table checks_{"checks", "Checks", text_columns({"check", "result", "cases", "claim"}), {}};
  Table known_faults_{"known_faults",
                      "Faults of the schematic itself, which do not fail the suite",
                      text_columns({"fault", "result", "shortest_script", "effect"}),
                      {}};
  Table failures_{"findings",
                  "Failures",
                  {{"check", Column::Type::kText},
                   {"kind", Column::Type::kText},
                   {"element", Column::Type::kText},
                   {"time", Column::Type::kTime},
                   {"what", Column::Type::kText},
                   {"command", Column::Type::kText}},
                  {}};
  std::string failure_text_;
};

}  // namespace

Design design_for(const Design& subject, const Check& check) {
  if (check.circuit.empty())
    return check.scripts.empty() ? subject : subject.with_input(check.scripts.front());
  Job job{check.circuit, check.scripts.front(), subject.settings().on_loan()};
  for (const std::string& assignment : check.settings) job.settings.assign(assignment);

  return Design{std::move(job)};
}

Answer verify(const Design& design, const std::filesystem::path& save_in, Monitor& monitor) {
  std::vector<Check> checks = design.scenario().checks(Variety::kWholeFamily);
  checks.insert(checks.begin(),
                {"own-input", design.job().input ? "the given input passes the scoreboard"
                                                 : "the built-in example passes the scoreboard"});
  Scoresheet sheet{save_in, design.job().input ? design.job().input->name : ""};
  for (const Check& check : checks) {
    const std::optional<Failure> failure = run_check(design, check, monitor);
    if (monitor.should_stop()) break;
    sheet.add(check, failure);
  }
  return std::move(sheet).answer(design, monitor.should_stop());
}

}  // namespace frogsim
