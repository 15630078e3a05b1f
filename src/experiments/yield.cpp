#include "src/experiments/yield.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "src/experiments/batch/variant_runner.h"
#include "src/experiments/influence.h"
#include "src/experiments/ruling.h"
#include "src/plot/curve.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using enum Column::Type;

/// Wilson's 95% interval, which stays sound when none or all of the samples fail.
Curve::Estimate estimate_of(const PointResults& point_results) {
  constexpr double kZ = 1.959964;
  const auto n = static_cast<double>(point_results.samples);
  const double p = 1 - static_cast<double>(point_results.failure_count()) / n;
  const double centre = (p + kZ * kZ / (2 * n)) / (1 + kZ * kZ / n);
  const double half = kZ * std::sqrt(p * (1 - p) / n + kZ * kZ / (4 * n * n)) / (1 + kZ * kZ / n);
  return {100 * p, 100 * std::clamp(centre - half, 0.0, p),
          100 * std::clamp(centre + half, p, 1.0)};
}

/// Different settings of `seed` give samples that do not overlap.
std::uint64_t seed_of(std::uint64_t base, std::uint64_t sample) {
  constexpr std::uint64_t kBillion = 1'000'000'000;
  return base % kBillion * kBillion + sample;
}

/// For fewer cycles than this, over all samples, it is quicker to simulate each.
constexpr std::uint64_t kFewestToProve = 20'000;

Design sample_of(const Design& design, std::uint64_t sample) {
  return with_settings(design,
                       {"seed=" + std::to_string(seed_of(delay_table_of(design).seed, sample))});
}

VariantRunner runner_for(const Design& design, const DelayTable& table, std::uint64_t samples,
                         Monitor& monitor) {
  const std::size_t steps = Simulation{design, fastest_engine_for(design)}.step_count();
  if (samples * steps >= kFewestToProve) {
    std::optional<Races> races = races_of(design, table.tolerance, monitor);
    if (races && races->is_complete()) return {design, std::move(*races)};
  }
  return {design, table.nominal};
}

/// A runner of the design, if there is one at hand, saves three whole runs.
Table corner_table(const Design& design, const std::optional<VariantRunner>& runner) {
  Table table{"corners",
              "With every delay at one end of its tolerance",
              text_columns({"corner", "result"}),
              {}};
  const Tolerance tolerance = delay_table_of(design).tolerance;
  for (const auto& [name, corner] : kCornerNames) {
    const RunResult result =
        runner ? runner->judge(tolerance.at(corner))
               : result_of(with_settings(design, {fmt::format("delay.corner={}", name)}),
                           fastest_engine_for(design));
    table.rows.push_back(
        {std::string{name},
         result.passes() ? "pass" : fmt::format("{} at {}", result.kind, result.element)});
  }
  return table;
}

/// Gives the table of corners, if this is the only point.
std::optional<Table> run_point(BatchResults& batch, std::size_t point, const Design& design,
                               std::uint64_t samples, Monitor& monitor) {
  const DelayTable table = delay_table_of(design);
  std::optional<VariantRunner> runner;
  RunResult impossible{std::string{kImpossible}};
  try {
    runner.emplace(runner_for(design, table, samples, monitor));
  } catch (const Contradiction& contradiction) {
    impossible.element = contradiction.what();
  }
  const DelaySampler sampler_of_delays{design.netlist(), table.tolerance};
  if (runner && point == 0)
    confirm_on_systemc(sample_of(design, 0),
                       runner->judge(sampler_of_delays.draw(seed_of(table.seed, 0))));
  batch.run({&point, 1}, [&](std::size_t /*point*/, std::uint64_t sample) {
    if (!runner) return impossible;
    const Delays drawn = sampler_of_delays.draw(seed_of(table.seed, sample));
    RunResult result = runner->judge(drawn);
    if (!result.passes() && batch.points().size() == 1)
      batch.add_to_sums(influence_of(design.netlist(), table, drawn, result));
    return result;
  });
  if (batch.points().size() > 1) return std::nullopt;
  return corner_table(design, runner);
}

Table failure_table(const Design& design, const Grid& grid, const BatchResults& batch) {
  Table table{"failure_kinds",
              "Failures by kind, with a command that replays the first",
              {{"kind", kText}, {"count", kCount}, {"first_at", kText}, {"replay", kText}},
              {}};
  std::set<std::string> listed;
  const PointResults total = batch.total();
  for (std::size_t point = 0; point < grid.size(); ++point) {
    for (const auto& [count, first_sample, first] : batch.points()[point].failures) {
      if (!listed.insert(first.kind).second) continue;
      const auto all =
          std::ranges::find(total.failures, first.kind,
                            [](const PointResults::Failures& kind) { return kind.first.kind; });
      Row& row =
          table.rows.emplace_back(Row{first.kind, count_cell(all->count), first.element, {}});
      if (first.kind == kImpossible) continue;
      const Design sample = sample_of(grid.at(design, point), first_sample);
      confirm_on_systemc(sample, first);
      row.back() = command_for("run", sample, {"--vcd", "failure.vcd"});
    }
  }
  return table;
}

bool varies_tolerance(const Grid& grid) {
  return std::ranges::any_of(grid.axes(), [](const Axis& axis) {
    const std::string key = lower_case(axis.key);
    return key == "delay.spread" || key == "delay.die" || key.starts_with("spread.");
  });
}

void judge_requirement(Answer& answer, const BatchResults& batch, Value required) {
  double lowest = 100;
  for (const PointResults& point : batch.points())
    lowest = std::min(lowest, point.samples == 0 ? 0 : estimate_of(point).low);
  answer.ok = lowest >= 100.0 * required.steps() / Value::kStepsPerOne;
  answer.is_measurement = false;
  answer.conclusion += fmt::format(
      "{}: the yield is at least {:.4f}% with 95% confidence, and {} is required{}.\n",
      answer.ok ? "PASS" : "FAIL", std::floor(lowest * 1e4) / 1e4, percent_text(required),
      !answer.ok && batch.total().failures.empty() ? "; no sample failed, so raise --samples" : "");
}

}  // namespace

Design with_a_spread(const Design& design) {
  const Settings& settings = design.settings();
  if (settings.origin_of("delay.corner") || settings.origin_of("delay.die_corner") ||
      !settings.keys_under("corner.").empty()) {
    throw UserError(
        "yield chooses each delay itself; leave out delay.corner, delay.die_corner and "
        "corner.GLOB");
  }
  const bool has_one =
      settings.origin_of("delay.spread") || !delay_table_of(design).tolerance.is_exact();
  return has_one ? design : with_settings(design, {"delay.spread=10%"});
}

Answer yield(const Design& given, const Grid& grid, std::uint64_t samples,
             const Execution& execution, std::optional<Value> required) {
  const bool varies_beside_spread =
      varies_tolerance(grid) && std::ranges::none_of(grid.axes(), [](const Axis& axis) {
        return lower_case(axis.key) == "delay.spread";
      });
  const Design spread = with_a_spread(given);
  const Design& design = varies_beside_spread ? given : spread;
  BatchResults batch{grid.size(), samples, design, "yield " + grid.description(), execution};
  std::optional<Table> corners;
  grid.for_each_circuit(design, [&](const Design& /*circuit*/, std::span<const std::size_t> points,
                                    const Grid::DesignAt& design_at) {
    for (const std::size_t point : points) {
      if (execution.shards_to_merge.empty() && !execution.monitor.should_stop())
        corners = run_point(batch, point, design_at(point), samples, execution.monitor);
    }
  });

  Table points{"yield", "Yield", grid.columns(), {}};
  points.columns.insert(points.columns.end(), {{"samples", kCount},
                                               {"failures", kCount},
                                               {"yield_percent", kReal},
                                               {"low_95", kReal},
                                               {"high_95", kReal}});
  for (std::size_t point = 0; point < grid.size(); ++point) {
    const PointResults& point_results = batch.points()[point];
    if (point_results.samples == 0) continue;
    const auto [mean, low, high] = estimate_of(point_results);
    Row& row = points.rows.emplace_back(grid.cells(point));
    row.insert(row.end(), {count_cell(point_results.samples),
                           count_cell(point_results.failure_count()), mean, low, high});
  }

  Answer answer{.title = "Yield of " + design.name(),
                .tables = {std::move(points), failure_table(design, grid, batch)}};
  if (grid.axes().empty()) {
    answer.tables.insert(answer.tables.end(), {influence_table(design.netlist(), batch.sums()),
                                               corners ? *corners : corner_table(design, {})});
  } else {
    const auto estimate = [&](std::size_t point) {
      const PointResults& results = batch.points()[point];
      return results.samples == 0 ? std::nullopt : std::optional{estimate_of(results)};
    };
    answer.plot = grid.curve("yield (%), with its 95% interval", estimate).svg(answer.title);
  }
  const DelayTable table = delay_table_of(design);
  Settings settings = design.settings();
  const Value common = settings.get("delay.spread", parse_percentage).value_or(kZero);
  const bool is_common =
      table.tolerance.die.is_exact() && std::ranges::all_of(design.netlist().ids(), [&](NetId net) {
        return table.tolerance.of(net, true) == spread_around(table.nominal[net].time, common);
      });
  if (!varies_tolerance(grid))
    answer.conclusion = fmt::format("Delays were drawn within {}. ",
                                    is_common ? percent_text(common) : "the tolerance");
  answer.conclusion +=
      fmt::format("Sample k, from 0, runs with seed = {} + k.\n", seed_of(table.seed, 0));
  answer.ok = batch.total().failures.empty();
  answer.is_measurement = true;
  // A part of the job says nothing of the whole.
  if (required && execution.shard.count == 1) judge_requirement(answer, batch, *required);
  batch.sign(answer);
  grid.admit_idle_axes(answer, design);
  admit_gaps(answer, design);
  return answer;
}

}  // namespace frogsim
