#include "src/experiments/faults.h"

#include "src/experiments/batch/variant_runner.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

struct NamedInput {
  std::string name;
  Design design;
};

std::vector<NamedInput> inputs_for(const Design& design) {
  std::vector<NamedInput> inputs{
      {design.job().input ? design.job().input->name : "the built-in example", design}};
  if (design.job().input) return inputs;
  for (const Check& check : design.scenario().checks(Variety::kClaimsOnly)) {
    for (const TextFile& script : check.scripts)
      inputs.push_back({check.name, design.with_input(script)});
  }
  return inputs;
}

/// Where a testbench has no reference for the outputs, the run without a fault has to serve as one.
RunResult against_sound_run(const Design& design, const Delays& delays, StuckAt fault) {
  Simulation sound{design, EngineKind::kFast};
  Simulation faulty{design, delays, std::make_unique<FastEngine>(design.netlist(), delays, fault)};
  while (const std::optional<Row> row = sound.step()) {
    if (faulty.step() != row) return {"wrong-output"};
  }
  return {};
}

StuckAt fault_at(std::size_t point) { return {net_at(point / 2), Value::of(point % 2 == 1)}; }

/// Puts faults from all over the netlist through the engine and scoreboard, as a check on the
/// re-simulator.
void spot_check(const VariantRunner& runner, std::size_t fault_count) {
  constexpr std::size_t kSpots = 8;
  for (std::size_t point = 0; point < fault_count; point += (fault_count / kSpots) | 1U) {
    if (runner.judge(fault_at(point)).passes() != runner.run_on_engine(fault_at(point)).passes())
      throw std::logic_error(fmt::format(
          "THE RE-SIMULATOR AND THE ENGINE DISAGREE on fault {}, which is a bug in frogsim, "
          "so there is no result",
          point));
  }
}

Answer report(const Design& design, const BatchResults& batch, bool used_suite) {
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
  for (std::size_t point = 0; point < batch.points().size(); ++point) {
    if (batch.points()[point].samples == 0) continue;
    const RunResult result = batch.points()[point].first_result();
    const Net& net = design.netlist()[fault_at(point).net];
    all.rows.push_back({net.name, count_cell(point % 2), result.passes() ? Cell{} : result.element,
                        result.passes() ? Cell{} : result.kind});
    if (!result.passes()) continue;
    if (!missed.rows.empty() && missed.rows.back()[0] == Cell{net.name}) {
      missed.rows.back()[2] = "0 and 1";
    } else {
      missed.rows.push_back(
          {net.name, std::string{key_of(net.rule.kind)}, std::to_string(point % 2)});
    }
  }
  const PointResults total = batch.total();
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
  batch.sign(answer);
  admit_gaps(answer, design);
  return answer;
}

}  // namespace

Answer fault_coverage(const Design& design, const Execution& execution) {
  const Simulation unrun{design, EngineKind::kFast};
  const Delays& delays = unrun.delays();
  const bool has_unchecked_nets = !unrun.outcome().limitation.empty();
  const std::vector<NamedInput> inputs = inputs_for(design);
  std::vector<VariantRunner> runners;
  for (const NamedInput& input : inputs) {
    const RunResult sound = result_of(input.design, EngineKind::kFast);
    confirm_on_systemc(input.design, sound);
    if (!sound.passes()) {
      return {
          .title = "Stuck-at faults of " + design.name(),
          .conclusion = fmt::format(
              "FAIL: with no fault at all, {} gives {} at {}. Mend that first; verify says more.\n",
              input.name, sound.kind, sound.element),
          .ok = false};
    }
    runners.emplace_back(input.design, delays);
  }

  if (runners.front().can_resimulate()) spot_check(runners.front(), 2 * design.netlist().size());
  BatchResults batch{2 * design.netlist().size(), 1, design, "faults", execution};
  batch.run([&](std::size_t point, std::uint64_t /*sample*/) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      RunResult result = runners[i].judge(fault_at(point));
      if (result.passes() && has_unchecked_nets)
        result = against_sound_run(inputs[i].design, delays, fault_at(point));
      result.element = inputs[i].name;
      if (!result.passes()) return result;
    }
    return RunResult{};
  });
  return report(design, batch, inputs.size() > 1);
}

}  // namespace frogsim
