#include "src/experiments/faults.h"

#include "src/experiments/sampler.h"
#include "src/formats/text.h"

namespace frogsim {
namespace {

struct Probe {
  std::string name;
  Design design;
};

std::vector<Probe> probes_for(const Design& design) {
  std::vector<Probe> probes{
      {design.job().input ? design.job().input->name : "the built-in example", design}};
  if (design.job().input) return probes;
  for (const Check& check : design.scenario().checks(Variety::kClaimsOnly)) {
    for (const TextFile& script : check.scripts)
      probes.push_back({check.name, design.with_input(script)});
  }
  return probes;
}

/// Where a testbench has no reference for the outputs, the run without a fault has to serve as one.
Verdict against_sound_run(const Design& design, const Delays& delays, StuckAt fault) {
  Simulation sound{design, EngineKind::kFast};
  Simulation faulty{design, delays, std::make_unique<FastEngine>(design.netlist(), delays, fault)};
  while (const std::optional<Row> row = sound.step()) {
    if (faulty.step() != row) return {"wrong-output"};
  }
  return {};
}

StuckAt fault_at(std::size_t point) { return {net_at(point / 2), Value::of(point % 2 == 1)}; }

/// Puts faults from all over the netlist through the engine and scoreboard, as a check on the
/// screen.
void spot_check(const Sampler& sampler, std::size_t fault_count) {
  constexpr std::size_t kSpots = 8;
  for (std::size_t point = 0; point < fault_count; point += (fault_count / kSpots) | 1U) {
    if (sampler.judge(fault_at(point)).passes() != sampler.run_on_engine(fault_at(point)).passes())
      throw std::logic_error(
          fmt::format("THE SCREEN AND THE ENGINE DISAGREE on fault {}, which is a bug in frogsim, "
                      "so there is no result",
                      point));
  }
}

Answer report(const Design& design, const Ledger& ledger, bool used_suite) {
  using enum Column::Type;
  Table all{"faults",
            "",
            {{"net", kText}, {"stuck_at", kCount}, {"detected_by", kText}, {"finding", kText}},
            {},
            /*is_for_machines=*/true};
  Table missed{"undetected",
               "Faults that went undetected",
               {{"net", kText}, {"element", kText}, {"stuck_at", kText}},
               {}};
  for (std::size_t point = 0; point < ledger.tallies().size(); ++point) {
    if (ledger.tallies()[point].samples == 0) continue;
    const Verdict verdict = ledger.tallies()[point].verdict();
    const Net& net = design.netlist()[fault_at(point).net];
    all.rows.push_back({net.name, count_cell(point % 2),
                        verdict.passes() ? Cell{} : verdict.element,
                        verdict.passes() ? Cell{} : verdict.kind});
    if (!verdict.passes()) continue;
    if (!missed.rows.empty() && missed.rows.back()[0] == Cell{net.name}) {
      missed.rows.back()[2] = "0 and 1";
    } else {
      missed.rows.push_back(
          {net.name, std::string{key_of(net.rule.kind)}, std::to_string(point % 2)});
    }
  }
  const Tally total = ledger.total();
  const double coverage = 100.0 * static_cast<double>(total.failure_count()) /
                          static_cast<double>(std::max<std::uint64_t>(total.samples, 1));
  Answer answer{.title = "Stuck-at faults of " + design.name(),
                .tables = {std::move(all), std::move(missed)}};
  answer.conclusion =
      fmt::format("Coverage {:.2f}%: {} detects {} of {}. --format csv lists them all.\n", coverage,
                  used_suite ? "the suite" : "the input", total.failure_count(),
                  counted(total.samples, "stuck-at fault"));
  answer.facts = {{"detected", count_cell(total.failure_count())},
                  {"total", count_cell(total.samples)},
                  {"coverage_percent", coverage}};
  ledger.sign(answer);
  admit_gaps(answer, design);
  return answer;
}

}  // namespace

Answer fault_coverage(const Design& design, const Execution& execution) {
  const Simulation unrun{design, EngineKind::kFast};
  const Delays& delays = unrun.delays();
  const bool has_unchecked_nets = !unrun.outcome().limitation.empty();
  const std::vector<Probe> probes = probes_for(design);
  std::vector<Sampler> samplers;
  for (const Probe& probe : probes) {
    const Verdict sound = verdict_of(probe.design, EngineKind::kFast);
    confirm_on_systemc(probe.design, sound);
    if (!sound.passes()) {
      return {
          .title = "Stuck-at faults of " + design.name(),
          .conclusion = fmt::format(
              "FAIL: with no fault at all, {} gives {} at {}. Mend that first; verify says more.\n",
              probe.name, sound.kind, sound.element),
          .ok = false};
    }
    samplers.emplace_back(probe.design, delays);
  }

  if (samplers.front().has_screen()) spot_check(samplers.front(), 2 * design.netlist().size());
  Ledger ledger{2 * design.netlist().size(), 1, design, "faults", execution};
  ledger.run([&](std::size_t point, std::uint64_t /*sample*/) {
    for (std::size_t i = 0; i < probes.size(); ++i) {
      Verdict verdict = samplers[i].judge(fault_at(point));
      if (verdict.passes() && has_unchecked_nets)
        verdict = against_sound_run(probes[i].design, delays, fault_at(point));
      verdict.element = probes[i].name;
      if (!verdict.passes()) return verdict;
    }
    return Verdict{};
  });
  return report(design, ledger, probes.size() > 1);
}

}  // namespace frogsim
