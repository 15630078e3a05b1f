#include "src/experiments/faults.h"

#include <algorithm>

#include "src/analysis/fault_list.h"
#include "src/analysis/resim/untimed_faults.h"
#include "src/config/release.h"
#include "src/experiments/batch/variant_runner.h"
#include "src/netlist/graph.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using enum Column::Type;

struct NamedInput {
  std::string name;
  Design design;
};

std::vector<NamedInput> inputs_for(const Design& design) {
  std::vector<NamedInput> inputs{
      {design.job().input ? design.job().input->name : "the built-in example", design}};
  if (design.job().input) return inputs;
  for (const TextFile& script : design.scenario().suite()) {
    inputs.push_back({script.name, design.with_input({script.name + ".csv", script.text})});
  }
  return inputs;
}

/// Where a testbench has no reference for the outputs, the run without a fault has to serve as one.
RunResult against_sound_run(const Design& design, const Delays& delays, const StuckAt& fault) {
  Simulation sound{design, EngineKind::kFast};
  Simulation faulty{design, delays, std::make_unique<FastEngine>(design.netlist(), delays, fault)};
  while (const std::optional<Row> row = sound.step()) {
    if (faulty.step() != row) return {"wrong-output"};
  }
  return {};
}

/// Puts faults from all over the list through the engine and scoreboard, as a check on a shortcut.
void spot_check(const Design& design, const Delays& delays, std::span<const FaultClass> classes,
                const std::function<std::vector<RunResult>(std::span<const StuckAt>)>& shortcut,
                const Monitor& monitor) {
  constexpr std::size_t kSpots = 8;
  std::vector<const FaultClass*> spots;
  std::vector<StuckAt> heads;
  for (std::size_t i = 0; i < classes.size(); i += (classes.size() / kSpots) | 1U)
    heads.push_back(spots.emplace_back(&classes[i])->front());
  const std::vector<RunResult> claimed = shortcut(heads);
  for (std::size_t i = 0; i < spots.size() && !monitor.should_stop(); ++i) {
    // The engine takes another of the class, which puts the list to the test too.
    const StuckAt& fault = spots[i]->back();
    if (claimed[i].passes() == run_with_fault(design, delays, fault).passes()) continue;
    throw std::logic_error(
        fmt::format("THE RE-SIMULATOR AND THE ENGINE DISAGREE on {}, which is a bug in frogsim, so "
                    "there is no result",
                    fault_name(design.netlist(), fault)));
  }
}

/// This shard's points, in blocks that are large enough to share the cost of the sound run.
std::vector<std::vector<std::size_t>> blocks_of(std::size_t points, Shard shard) {
  constexpr std::size_t kLeastPerBlock = 1024;
  constexpr std::size_t kMostBlocks = 64;
  const std::size_t each =
      std::max<std::size_t>(kLeastPerBlock, shard.share_of(points) / kMostBlocks);
  std::vector<std::vector<std::size_t>> blocks;
  for (std::size_t point = shard.number - 1; point < points; point += shard.count) {
    if (blocks.empty() || blocks.back().size() == each) blocks.emplace_back();
    blocks.back().push_back(point);
  }
  return blocks;
}

/// Where the untimed function decides. That is never so of a circuit with a suite.
void run_untimed(BatchResults& batch, const NamedInput& input, Simulation& unrun,
                 std::span<const FaultClass> classes, const Execution& execution) {
  const std::vector<Watch> watches = unrun.testbench().watches();
  const Script& script = *unrun.testbench().untimed_script();
  const auto judge = [&](std::span<const StuckAt> faults) {
    std::vector<RunResult> results;
    for (const ResimResult result :
         rule_on_untimed(unrun.netlist(), script, watches, faults, execution.monitor))
      results.emplace_back(result_for(result)).element = input.name;
    return results;
  };
  spot_check(input.design, unrun.delays(), classes, judge, execution.monitor);
  const auto blocks = blocks_of(classes.size(), execution.shard);
  for_each_index(blocks.size(), execution.monitor, [&](std::size_t block) {
    const std::vector<std::size_t>& points = blocks[block];
    std::vector<StuckAt> faults;
    faults.reserve(points.size());
    for (const std::size_t point : points) faults.push_back(classes[point].front());
    const std::vector<RunResult> results = judge(faults);
    // If they were cut short, the monitor keeps this from taking any.
    batch.run(points, [&](std::size_t point, std::uint64_t /*sample*/) {
      return results[(point - points.front()) / execution.shard.count];
    });
  });
}

void run_timed(BatchResults& batch, std::span<const NamedInput> inputs, const Simulation& unrun,
               std::span<const FaultClass> classes, const Monitor& monitor) {
  const Delays& delays = unrun.delays();
  std::vector<VariantRunner> runners;
  for (const NamedInput& input : inputs) runners.emplace_back(input.design, delays);
  const auto judge = [&](std::span<const StuckAt> faults) {
    std::vector<RunResult> results;
    for (const StuckAt& fault : faults) results.push_back(runners.front().judge(fault));
    return results;
  };
  if (runners.front().can_resimulate())
    spot_check(inputs.front().design, delays, classes, judge, monitor);
  batch.run([&](std::size_t point, std::uint64_t /*sample*/) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      RunResult result = runners[i].judge(classes[point].front());
      if (result.passes() && !unrun.outcome().limitation.empty())
        result = against_sound_run(inputs[i].design, delays, classes[point].front());
      result.element = inputs[i].name;
      if (!result.passes()) return result;
    }
    return RunResult{};
  });
}

Cell text_or_nothing(std::string text) { return text.empty() ? Cell{} : std::move(text); }

Answer report(const Design& design, const BatchResults& batch, std::span<const FaultClass> classes,
              bool used_suite) {
  const Netlist& netlist = design.netlist();
  Table all{"faults",
            "",
            {{"net", kText},
             {"stuck_at", kCount},
             {"detected_by", kText},
             {"finding", kText},
             {"branch", kText},
             {"equivalents", kText}},
            {},
            /*is_for_machines=*/true};
  Table missed{"undetected",
               "Faults that went undetected",
               {{"net", kText}, {"element", kText}, {"stuck_at", kText}, {"branch", kText}},
               {}};
  std::size_t uncollapsed = 0;
  for (std::size_t point = 0; point < classes.size(); ++point) {
    if (batch.points()[point].samples == 0) continue;
    const RunResult result = batch.points()[point].first_result();
    const StuckAt& fault = classes[point].front();
    const Net& net = netlist[fault.net];
    const Cell branch = text_or_nothing(branch_name(netlist, fault));
    std::string equivalents;
    for (const StuckAt& other : std::span{classes[point]}.subspan(1))
      equivalents.append(equivalents.empty() ? "" : " ").append(fault_name(netlist, other));
    uncollapsed += classes[point].size();
    all.rows.push_back({net.name, count_cell(fault.value == kOne ? 1 : 0),
                        result.passes() ? Cell{} : result.element, text_or_nothing(result.kind),
                        branch, text_or_nothing(std::move(equivalents))});
    if (!result.passes()) continue;
    if (!missed.rows.empty() && missed.rows.back()[0] == Cell{net.name} &&
        missed.rows.back()[3] == branch) {
      missed.rows.back()[2] = "0 and 1";
    } else {
      missed.rows.push_back(
          {net.name, std::string{key_of(net.rule.kind)}, to_string(fault.value), branch});
    }
  }
  const PointResults total = batch.total();
  const double coverage = 100.0 * static_cast<double>(total.failure_count()) /
                          static_cast<double>(std::max<std::uint64_t>(total.samples, 1));
  Answer answer{.title = "Stuck-at faults of " + design.name(),
                .tables = {std::move(all), std::move(missed)}};
  answer.conclusion = fmt::format(
      "Coverage {:.2f}%: {} detects {} of {}{}. --format csv lists them all.\n", coverage,
      used_suite ? "the suite" : "the input", total.failure_count(),
      counted(total.samples, "stuck-at fault"),
      uncollapsed == total.samples ? "" : fmt::format(", collapsed from {}", uncollapsed));
  answer.facts = {{"detected", count_cell(total.failure_count())},
                  {"total", count_cell(total.samples)},
                  {"coverage_percent", coverage},
                  {"uncollapsed", count_cell(uncollapsed)}};
  batch.sign(answer);
  admit_gaps(answer, design);
  return answer;
}

/// The list of 0.2.0.
std::vector<FaultClass> both_faults_of_each_net(const Netlist& netlist) {
  std::vector<FaultClass> classes;
  for (const NetId net : netlist.ids()) {
    for (const Value value : {kZero, kOne}) classes.push_back({StuckAt{net, value}});
  }
  return classes;
}

}  // namespace

Design as_on_a_tester(const Design& design) {
  Simulation unrun{design, EngineKind::kFast};
  std::vector<std::string> settings;
  if (unrun.settings().was_asked_for("vectors.observe") &&
      !design.settings().origin_of("vectors.observe"))
    settings.emplace_back("vectors.observe=outputs");
  // A longer rest would move the cycles away from the times of any force.
  if (unrun.testbench().untimed_script() == nullptr && !design.has_forces_or_checks()) {
    // Room to go round any loop a few times.
    constexpr int kCrossings = 8;
    const Time crossing = std::clamp(longest_crossing(design.netlist(), unrun.delays()),
                                     kPicosecond, kLongestSetting / kCrossings);
    settings.push_back("cycle.lead_in=" + to_string(kCrossings * crossing));
  }
  return with_settings(design, settings, "faults");
}

std::vector<FaultClass> fault_classes(Simulation& unrun) {
  const std::vector<StuckAt> faults = all_faults(unrun.netlist());
  if (unrun.outcome().limitation.empty() && !unrun.design().has_forces_or_checks())
    return collapsed(unrun.netlist(), faults, unrun.testbench().watches());
  // With no reference every net is watched, to see that it settles. The user may watch any.
  std::vector<FaultClass> classes;
  classes.reserve(faults.size());
  for (const StuckAt& fault : faults) classes.push_back({fault});
  return classes;
}

Answer fault_coverage(const Design& design, const Execution& execution) {
  const Design tested = as_on_a_tester(design);
  for (const NamedInput& input : inputs_for(design)) {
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
  }

  const std::vector<NamedInput> inputs = inputs_for(tested);
  Simulation unrun{tested, EngineKind::kFast};
  const bool is_earlier_list = design.settings().origin_of(kReleaseKey).has_value();
  const std::vector<FaultClass> classes =
      is_earlier_list ? both_faults_of_each_net(design.netlist()) : fault_classes(unrun);
  BatchResults batch{classes.size(), 1, design,
                     is_earlier_list ? "faults" : "faults on stems and branches", execution};
  if (execution.shards_to_merge.empty()) {
    if (unrun.testbench().untimed_script() != nullptr && !design.has_forces_or_checks()) {
      run_untimed(batch, inputs.front(), unrun, classes, execution);
    } else {
      run_timed(batch, inputs, unrun, classes, execution.monitor);
    }
  }
  Answer answer = report(design, batch, classes, inputs.size() > 1);
  if (design.netlist().clock()) {
    const bool sees_state =
        std::ranges::count(unrun.testbench().watches(), Watch::Aspect::kState, &Watch::aspect) > 0;
    answer.conclusion +=
        sees_state
            ? "A fault counts if it shows at an output or in a flip-flop.\n"
            : "A fault counts only if it shows at an output, with every flip-flop starting at 0.\n";
  }
  return answer;
}

}  // namespace frogsim
