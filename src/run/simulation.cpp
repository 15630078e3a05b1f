#include "src/run/simulation.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <systemc>
#include <utility>

#include "src/netlist/graph.h"
#include "src/run/cycles/expectations.h"
#include "src/run/cycles/timed_bench.h"
#include "src/run/forcing_engine.h"
#include "src/run/systemc_engine.h"

namespace frogsim {
namespace {

constexpr std::string_view kUnusedSetting = "unused-setting";

/// Not `oscillation`, which ends the run, and so would leave the rest of it to pass unseen.
std::vector<std::string> waivable_kinds(const Scenario& scenario) {
  std::vector<std::string> kinds = scenario.finding_kinds();
  for (const std::string_view kind : std::initializer_list<std::string_view>{
           "wrong-output", "wrong-state", "not-settled", kUnexpectedOutput, kAssertion,
           kNarrowPulse, kRampTooFine, kUnusedSetting})
    kinds.emplace_back(kind);
  return kinds;
}

Finding finding_of(const Oscillation& oscillation, const Netlist& netlist) {
  PerNet<Time> changed_at(netlist.size(), Time::min());
  for (const NetId net : oscillation.nets) changed_at[net] = oscillation.time;
  std::vector<NetId> loop = loop_behind(netlist, oscillation.nets.back(), changed_at,
                                        [](const auto& /*loop*/) { return true; });
  // It may be too long to have been seen whole, or run through a user's module.
  if (loop.empty()) loop = oscillation.nets;
  return {.kind = "oscillation",
          .time = oscillation.time,
          .element = netlist[loop.front()].name,
          .what = fmt::format("{}: {}", oscillation.reason,
                              names_of(loop, [&](NetId net) { return netlist[net].name; })),
          .advice = "break the loop, or gate it so that it comes to rest",
          .net = loop.front()};
}

}  // namespace

std::unique_ptr<Engine> make_engine(const Design& design, EngineKind kind, const Delays& delays) {
  if (kind != EngineKind::kFast)
    return systemc_engine([&] { return design.scenario().build(); }, design.shared_netlist(),
                          delays, kind == EngineKind::kLockstep);
  if (design.netlist().has_foreign_parts())
    throw UserError(
        "{} has processes that only SystemC can run, so neither the fast engine nor fault coverage "
        "can take it",
        design.name());
  return std::make_unique<FastEngine>(design.netlist(), delays);
}

Simulation::Simulation(Design design, EngineKind engine)
    : design_(std::move(design)),
      delays_(DelayTable::from(netlist(), design_.instance_delays(), settings_)),
      engine_(make_engine(design_, engine, delays_.actual)) {
  set_up_testbench();
}

Simulation::Simulation(Design design, const Delays& delays, std::unique_ptr<Engine> engine)
    : design_(std::move(design)),
      delays_(DelayTable::from(netlist(), design_.instance_delays(), settings_, &delays)),
      engine_(std::move(engine)) {
  set_up_testbench();
}

void Simulation::set_up_testbench() {
  if (!forces_.empty())
    forcing_engine_ = std::make_unique<ForcingEngine>(*engine_, forces_, delays());
  if (!net_checks_.empty()) engine_->add_sink(net_checks_);
  testbench_ = design_.scenario().testbench(
      {netlist(), delays_, engine(), outcome_.findings, design_.finder(),
       forces_.empty() ? Time{} : forces_.edges().back().time},
      settings_);
  read_waivers(netlist(), settings_, waivable_kinds(design_.scenario()), outcome_.findings);
  settings_.reject_unread(design_.name());
  if (const Force* late = force_from(latest_end());
      late != nullptr && !settings_.tolerates_unused()) {
    throw Contradiction("{}: {}, but the run is over by {}; make it earlier", late->setting->origin,
                        describe(*late, netlist()), to_string(latest_end()));
  }
  note_unused_cycle_settings();
  outcome_.circuit = design_.name();
  outcome_.step_noun = testbench_->step_noun();
  outcome_.limitation = limitation();
  if (!delays_.tolerance.is_exact()) outcome_.die = delays_.seed;
  outcome_.elements = netlist().size() - static_cast<std::size_t>(std::ranges::count_if(
                                             netlist().nets(), &Net::is_input));
}

/// They are no error, since an export brings them along and `verify` has a use for them.
void Simulation::note_unused_cycle_settings() {
  const Script* script = design_.scenario().script();
  if (script == nullptr || !script->is_timed()) return;
  for (const std::string& key : settings_.keys_under("cycle.")) {
    outcome_.findings.note(kUnusedSetting, [&] {
      return Finding{{}, {},           netlist().top(), key + " moves no edge of a timed script.",
                     {}, kBeforeTheRun};
    });
  }
}

/// One that does not begin before `time`.
const Force* Simulation::force_from(Time time) const {
  const auto force =
      std::ranges::find_if(forces_.all(), [&](const Force& each) { return each.from >= time; });
  return force == forces_.all().end() ? nullptr : &*force;
}

std::string Simulation::limitation() const {
  std::string gap = testbench_->limitation();
  std::vector<std::string> checks = net_checks_.subjects();
  if (const Script* script = design_.scenario().script();
      script != nullptr && script->expected_count() > 0)
    checks.insert(checks.begin(), counted(script->expected_count(), "expected value"));
  if (gap.empty() || checks.empty()) return gap;
  return fmt::format("{}; also checked: {}", gap, fmt::join(checks, ", "));
}

void Simulation::conclude() {
  outcome_.limitation = limitation();
  const Force* late = force_from(outcome_.simulated);
  if (late == nullptr) return;
  outcome_.findings.note(kUnusedSetting, [&] {
    return Finding{{},
                   outcome_.simulated,
                   netlist()[late->net].name,
                   describe(*late, netlist()) + ", but the run was over by then.",
                   {},
                   "after the run"};
  });
}

std::vector<TraceGroup> Simulation::view(std::optional<NetId> focus) const {
  constexpr std::size_t kMostShown = 12;
  std::vector<TraceGroup> groups = testbench_->view(focus);
  TraceGroup forced{"forced", {}};
  for (const Force& force : forces_.all()) {
    if (forced.traces.size() < kMostShown &&
        (forced.traces.empty() || forced.traces.back().net != force.net))
      forced.traces.push_back(
          {force.net, std::string{local_name(netlist(), netlist()[force.net].name)}});
  }
  if (!forced.traces.empty()) groups.insert(groups.begin(), std::move(forced));
  return groups;
}

std::optional<Finding> Simulation::run_to_first_failure(std::size_t last_step) {
  while (!outcome_.findings.has_failed() && outcome_.steps < last_step && step()) {
  }
  if (!outcome_.findings.has_failed()) return std::nullopt;
  return std::ranges::min(outcome_.findings.failures(), {}, &Finding::time);
}

std::vector<Track> Simulation::tracks() const {
  std::vector<Track> labels;
  for (const std::string& name : testbench_->tracks())
    labels.push_back({"testbench." + name, std::string{"-"}, /*is_label=*/true});
  return labels;
}

void Simulation::trace_to(TraceSink& sink) {
  engine_->add_sink(sink);
  testbench_->annotate(sink);
  sinks_.push_back(&sink);
}

bool Simulation::advance(const RowSink& emit) {
  const Time start = next_start();
  std::optional<Row> row = step();
  if (!row) return false;
  row->emplace_back(start);
  emit(*row);
  return true;
}

/// Whatever check found them. The testbench's own choice, if it made one, came first and stands.
void Simulation::nominate_failures(std::size_t first, Time start) {
  for (const Finding& failure : std::span{outcome_.findings.failures()}.subspan(first)) {
    const std::optional<NetId> net = failure.net ? failure.net : netlist().find(failure.element);
    for (TraceSink* sink : sinks_) {
      if (net) sink->nominate({*net, {start, outcome_.simulated}, Highlight::kFault});
    }
  }
}

std::string Simulation::current_step() const {
  return fmt::format("{} {}", outcome_.step_noun, outcome_.steps + 1);
}

std::optional<Row> Simulation::step() {
  if (is_stuck_ || outcome_.steps == testbench_->step_count()) return std::nullopt;
  const Time start = next_start();
  const std::size_t earlier_failures = outcome_.findings.failures().size();
  for (TraceSink* sink : sinks_) sink->begin_cycle(outcome_.steps + 1, start);
  std::optional<Row> row;
  try {
    if (outcome_.steps == 0) net_checks_.check_at_rest();
    row = testbench_->step();
    ++outcome_.steps;
    outcome_.simulated = engine_->now();
    if (outcome_.steps == testbench_->step_count()) conclude();
  } catch (const Oscillation& oscillation) {
    is_stuck_ = true;
    outcome_.simulated = oscillation.time;
    Finding finding = finding_of(oscillation, netlist());
    finding.during = current_step();
    outcome_.findings.fail(std::move(finding));
  } catch (const KernelStopped& stop) {
    is_stuck_ = true;
    outcome_.simulated = stop.time;
    outcome_.findings.leave_undecided(
        {kStopped, stop.time, netlist().top(),
         "a process called sc_stop, so the rest of the run went unchecked",
         "call sc_pause instead, or stop after the last cycle", current_step()});
  }
  if (!sinks_.empty()) nominate_failures(earlier_failures, start);
  outcome_.changes = engine_->change_count();
  return row;
}

}  // namespace frogsim
