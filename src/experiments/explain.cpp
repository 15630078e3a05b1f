#include "src/experiments/explain.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "src/analysis/causes/explanation.h"
#include "src/experiments/batch/run_result.h"
#include "src/experiments/inquest.h"
#include "src/experiments/netlist_diff.h"
#include "src/experiments/own_checks.h"
#include "src/netlist/net_names.h"
#include "src/run/simulation.h"

namespace frogsim {
namespace {

using enum Column::Type;

constexpr std::size_t kMostLinksShown = 300;

/// A run with its history, stopped at the moment in question.
struct TracedRun {
  TracedRun(const Design& design, EngineKind engine)
      : simulation(design, engine), history(design.netlist()) {
    simulation.engine().add_sink(history);
  }

  /// Runs to the end of the step that holds `until`, or else of the first that fails.
  void run(std::optional<Time> until, Monitor& monitor) {
    const Outcome& outcome = simulation.outcome();
    monitor.begin(simulation.testbench().step_count(), outcome.step_noun);
    while ((until ? outcome.simulated <= *until : !outcome.findings.has_failed()) &&
           !monitor.should_stop()) {
      const Time start = outcome.simulated;
      const bool went_on = simulation.step().has_value();
      if (outcome.simulated > start) step = {start, outcome.simulated};
      if (!went_on) break;
      monitor.advance();
    }
    if (outcome.findings.has_failed())
      failure = std::ranges::min(outcome.findings.failures(), {}, &Finding::time);
    // With a clock or a timed script there is no idle time, so what came late came in the next
    // step.
    if (!until && failure && failure->is_late &&
        (simulation.netlist().clock() || failure->time == step.to) && simulation.step())
      step.to = outcome.simulated;
  }

  Explainer explainer() const {
    return {simulation.netlist(), simulation.delays(), simulation.forces(), history};
  }

  Simulation simulation;
  History history;
  Window step;
  std::optional<Finding> failure;
};

std::span<const Event> shown(const CausalChain& chain) {
  return std::span{chain}.last(std::min(chain.size(), kMostLinksShown));
}

Table chain_table(const Simulation& simulation, const CausalChain& chain) {
  Table table{
      "chain",
      chain.size() > kMostLinksShown
          ? fmt::format("The last {} of {} causes", kMostLinksShown, chain.size())
          : "Each change caused the next",
      {{"time", kTime}, {"delay", kTime}, {"net", kText}, {"element", kText}, {"from"}, {"to"}},
      {}};
  for (const Event& event : shown(chain)) {
    const Net& net = simulation.netlist()[event.net];
    if (const Force* force = simulation.forces().behind(event.net, event.time)) {
      table.rows.push_back({event.time,
                            {},
                            net.name,
                            event.time == force->to ? "release" : "force",
                            event.before,
                            event.value});
      continue;
    }

    const Time delay = &event == chain.data()
                           ? simulation.delays()[event.net].of(event.value > event.before)
                           : event.time - std::prev(&event)->time;
    table.rows.push_back({event.time, net.is_input() ? Cell{} : delay, net.name,
                          std::string{key_of(net.rule.kind)}, event.before, event.value});
  }
  return table;
}

/// Both paths down the page, in one column of time.
Table race_table(const Netlist& netlist, const Explanation::Contest& race) {
  Table table{
      "race",
      fmt::format("The race: {} on the left, {} on the right", race.opener_name, race.closer_name),
      {{"time", kTime}, {"first", kText}, {"second", kText}},
      {}};
  std::array paths{shown(race.opener_path), shown(race.closer_path)};
  while (!paths[0].empty() || !paths[1].empty()) {
    const auto next_time = [](std::span<const Event> path) {
      return path.empty() ? kNever : path.front().time;
    };
    const Time time = std::min(next_time(paths[0]), next_time(paths[1]));
    Row& row = table.rows.emplace_back(Row{time});
    for (std::span<const Event>& path : paths) {
      if (next_time(path) != time) {
        row.emplace_back("");
        continue;
      }
      row.emplace_back(
          fmt::format("{} = {}", netlist[path.front().net].name, to_string(path.front().value)));
      path = path.subspan(1);
    }
  }
  return table;
}

Table swallowed_table(const Simulation& simulation, const std::vector<SwallowedPulse>& pulses) {
  Table table{"swallowed",
              "Pulses that inertial delay swallowed there",
              {{"time", kTime}, {"net", kText}, {"value"}, {"width", kTime}, {"delay", kTime}},
              {}};
  for (const auto& [net, span, value, delay] :
       std::span{pulses}.first(std::min(pulses.size(), kMostLinksShown))) {
    table.rows.push_back(
        {span.from, simulation.netlist()[net].name, value, span.to - span.from, delay});
  }
  return table;
}

void add_race(Answer& answer, const Simulation& simulation, const Explanation::Contest& race) {
  const Overlap& overlap = race.overlap;
  const std::string& place = simulation.netlist()[overlap.at].name;
  const DelaySpec& delay = simulation.delays()[overlap.at];
  const std::string delays = delay.fall ? fmt::format("{} to rise and {} to fall",
                                                      to_string(delay.time), to_string(*delay.fall))
                                        : to_string(delay.time);
  answer.lead +=
      fmt::format("At {}, {} arrived at {}; {} came {} later. The element's delay is {}.\n", place,
                  race.opener_name, to_string(overlap.opener.time), race.closer_name,
                  to_string(overlap.margin()), delays);
  answer.facts.insert(answer.facts.end(), {{"race_at", place},
                                           {"race_first", race.opener_name},
                                           {"race_second", race.closer_name},
                                           {"race_margin_ps", overlap.margin()}});
}

/// With no input of the user's, and an example that passes, the proof may still find a failure.
std::pair<Design, std::string> with_a_failing_input(const Design& design, Monitor& monitor) {
  if (design.job().input || !result_of(design, fastest_engine_for(design)).passes())
    return {design, ""};
  const Dies one{Tolerance::exactly(delay_table_of(design).actual), design};
  const Inquest inquest{one, /*with_own_input=*/false, monitor};
  for (const Inquest::Result& result : inquest.results()) {
    if (!result.counterexample) continue;
    return {result.counterexample->design,
            fmt::format("The built-in example passes, so this is from the check {} of verify.\n\n",
                        result.check->name)};
  }
  return {design, ""};
}

}  // namespace

Answer explain(const Design& given, const Question& question, Monitor& monitor) {
  const auto chosen =
      question.net ? std::pair{given, std::string{}} : with_a_failing_input(given, monitor);
  const Design& design = chosen.first;
  if (question.at && !question.net)
    throw UserError("--at needs --net, to say which net to explain");
  std::optional<NetId> net;
  if (question.net)
    net =
        located([] { return "--net"; }, [&] { return net_named(design.netlist(), *question.net); });
  // First, since it elaborates, and the kernel holds one design at a time.
  const std::optional<Design> original = original_of(design);
  const Table template_edits = template_edits_of(design);

  const std::vector<std::string> blamed =
      net ? std::vector<std::string>{} : forces_to_blame(design);
  TracedRun traced{design, EngineKind::kSystemC};
  traced.run(question.at, monitor);
  const Simulation& simulation = traced.simulation;
  if (monitor.should_stop()) return {.conclusion = "INTERRUPTED\n", .ok = false};
  if (question.at && *question.at > simulation.outcome().simulated) {
    throw UserError("--at {} is past the end of the run, at {}", to_string(*question.at),
                    to_string(simulation.outcome().simulated));
  }

  Answer answer{.title = "Explanation", .ok = !traced.failure};
  Explanation explanation;
  if (net) {
    explanation = traced.explainer().explain(
        *net, question.at.value_or(traced.failure ? traced.failure->time : traced.step.to),
        traced.step);
  } else if (const auto& finding = traced.failure) {
    answer.lead = chosen.second + fmt::format("FAIL {} ({}): {} [{}]\n     {}\n\n",
                                              to_string(finding->time), finding->during,
                                              finding->element, finding->kind, finding->what);
    answer.facts = {{"kind", std::string{finding->kind}},
                    {"element", finding->element},
                    {"time_ps", finding->time}};
    answer.conclusion = fmt::format("Try: {}\n", finding->advice);
    explanation = traced.explainer().explain(*finding, traced.step);
    if (!blamed.empty()) {
      const std::string keys = fmt::format("{}", fmt::join(blamed, " and "));
      answer.lead += fmt::format("Without {}, the run passes.\n\n", keys);
      answer.facts.emplace_back("passes_without", keys);
      answer.conclusion =
          fmt::format("Try: move {}, or sweep it to see where it does no harm\n", keys);
    }
    if (original) blame_edits(answer, *original, simulation, traced.history, traced.step);
    if (!template_edits.rows.empty()) answer.tables.push_back(template_edits);
  } else {
    answer.lead =
        "The run has no finding, so there is no failure to explain. To ask about any change, give "
        "--net and --at.";
  }

  answer.lead += explanation.summary + '\n';
  answer.facts.emplace_back("summary", explanation.summary);
  if (explanation.force != nullptr)
    answer.facts.emplace_back("force", explanation.force->setting->key);
  if (explanation.race) add_race(answer, simulation, *explanation.race);
  answer.tables.insert(answer.tables.begin(),
                       {chain_table(simulation, explanation.chain),
                        explanation.race ? race_table(design.netlist(), *explanation.race)
                                         : Table{"race", {}, {}, {}},
                        swallowed_table(simulation, explanation.swallowed)});
  for (const Finding& gap : simulation.outcome().findings.undecided()) answer.leave_undecided(gap);
  return answer;
}

std::string limiting_path(const Design& design) {
  Monitor unwatched;
  TracedRun traced{design, fastest_engine_for(design)};
  traced.run(std::nullopt, unwatched);
  if (!traced.failure) return {};
  const Explanation explanation = traced.explainer().explain(*traced.failure, traced.step);
  const bool lost_a_pulse = explanation.race && explanation.race->was_swallowed;
  std::vector<std::string_view> names;
  for (const Event& event :
       shown(lost_a_pulse ? explanation.race->opener_path : explanation.limiting_path())) {
    names.push_back(leaf_of(design.netlist()[event.net].name));
  }
  if (explanation.race)
    names.push_back(leaf_of(design.netlist()[explanation.race->overlap.at].name));
  return fmt::format("{}", fmt::join(names, " "));
}

}  // namespace frogsim
