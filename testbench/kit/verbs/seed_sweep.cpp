#include "testbench/kit/verbs/seed_sweep.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "src/experiments/batch/shards.h"
#include "src/plot/curve.h"
#include "src/support/text.h"
#include "testbench/kit/verbs/parallel_runs.h"

namespace frogsim::kit {
namespace {

using enum Column::Type;
using Json = nlohmann::json;

struct SeedRun {
  std::optional<double> figure;
  bool has_findings = false;
};

/// By number: the seeds of the first point, then of the second...
using Runs = std::map<std::size_t, SeedRun>;

struct SeedSummary {
  Statistics statistics;
  std::size_t runs = 0, with_findings = 0;
};

Json encode(const Runs& runs) {
  Json list = Json::array();
  for (const auto& [number, run] : runs)
    list.push_back({number, run.figure ? Json(*run.figure) : Json(), run.has_findings});
  return {{"runs", std::move(list)}};
}

std::uint64_t decode(const Json& shard, Runs& runs) {
  for (const Json& entry : shard.at("runs")) {
    runs[entry.at(0)] = {
        entry.at(1).is_null() ? std::nullopt : std::optional{entry.at(1).get<double>()},
        entry.at(2)};
  }
  return shard.at("runs").size();
}

Runs simulate(const Setup& setup, const Grid& grid, const std::string& measure_name,
              std::size_t seeds, const Execution& execution) {
  const Shard shard = execution.shard;
  const auto number_of = [&](std::size_t turn) { return turn * shard.count + shard.number - 1; };
  const auto work = [&](std::size_t turn) {
    const std::size_t number = number_of(turn);
    const Loaded loaded = setup.with(grid.assignments(number / seeds), "--vary").load();
    return measure(*loaded.make(loaded.seed + number % seeds, Monitor{}));
  };
  Runs runs;
  std::size_t turn = 0;
  for (std::optional<Figures>& figures :
       parallel_runs(shard.share_of(grid.size() * seeds), execution.monitor, work)) {
    const std::size_t number = number_of(turn++);
    if (!figures) continue;
    runs[number] = {
        figures->contains(measure_name) ? std::optional{figures->at(measure_name)} : std::nullopt,
        (*figures)["findings"] > 0};
  }
  return runs;
}

SeedSummary point_of(const Runs& runs, std::size_t point, std::size_t seeds) {
  SeedSummary result;
  std::vector<double> values;
  const auto end = runs.lower_bound((point + 1) * seeds);
  for (auto run = runs.lower_bound(point * seeds); run != end; ++run) {
    ++result.runs;
    if (run->second.has_findings) ++result.with_findings;
    if (const auto& figure = run->second.figure) values.push_back(*figure);
  }
  result.statistics = statistics_of(values);
  return result;
}

/// A listed value is text, and CSV would guard a negative one as if it were a formula.
Cell as_number_if_whole(const Cell& cell) {
  const auto* text = std::get_if<std::string>(&cell);
  if (text == nullptr) return cell;
  std::int64_t whole = 0;
  const char* const end = text->data() + text->size();
  const auto [stop, error] = std::from_chars(text->data(), end, whole);
  return error == std::errc{} && stop == end ? Cell{whole} : cell;
}

Table table_of(const Grid& grid, const std::string& measure_name,
               std::span<const SeedSummary> points) {
  Table table{
      "points", fmt::format("Mean {}, with its 95% interval", measure_name), grid.columns(), {}};
  table.columns.insert(table.columns.end(), {{"seeds", kCount},
                                             {measure_name, kReal},
                                             {"low", kReal},
                                             {"high", kReal},
                                             {"sd", kReal},
                                             {"with_findings", kCount}});
  for (std::size_t point = 0; point < points.size(); ++point) {
    if (points[point].runs == 0) continue;
    const auto [count, mean, deviation, half_width] = points[point].statistics;
    Row& row = table.rows.emplace_back();
    std::ranges::transform(grid.cells(point), std::back_inserter(row), as_number_if_whole);
    row.insert(row.end(), {count_cell(count), count > 0 ? Cell{mean} : Cell{}});
    if (count > 1) {
      row.insert(row.end(), {mean - half_width, mean + half_width, deviation});
    } else {
      row.resize(row.size() + 3);
    }
    row.push_back(count_cell(points[point].with_findings));
  }
  return table;
}

Curve curve_of(const Grid& grid, const std::string& measure_name,
               std::span<const SeedSummary> points) {
  double least = 0;
  double most = 0;
  Curve curve = grid.curve(measure_name + ", with its 95% interval",
                           [&](std::size_t point) -> std::optional<Curve::Estimate> {
                             const auto [count, mean, deviation, half_width] =
                                 points[point].statistics;
                             if (count == 0) return std::nullopt;
                             least = std::min(least, mean - half_width);
                             most = std::max(most, mean + half_width);
                             return {{mean, mean - half_width, mean + half_width}};
                           });
  curve.scale = Scale::covering(least, most);
  return curve;
}

void require_sound(const Setup& setup, const Grid& grid, const std::string& measure_name,
                   std::size_t seeds) {
  const Machine& machine = setup.machine;
  if (std::ranges::count(machine.measures, measure_name) == 0) {
    throw UserError("--measure: {} has no figure {}; use one of {}", machine.name,
                    in_quotes(measure_name), fmt::join(machine.measures, ", "));
  }
  if (grid.size() * seeds > kMostSweepRuns) {
    throw UserError("{} runs, and the limit is {}; take larger steps or fewer --seeds",
                    grid.size() * seeds, kMostSweepRuns);
  }
  for (std::size_t point = 0; point < grid.size(); ++point)
    setup.with(grid.assignments(point), "--vary").load();
}

}  // namespace

Answer sweep(const Setup& setup, const Grid& grid, const std::string& measure_name,
             std::size_t seeds, const Execution& execution) {
  require_sound(setup, grid, measure_name, seeds);
  const auto describe = [&] {
    return fmt::format("{} {} {} {}\n{}\n{}", setup.machine.name, grid.description(), measure_name,
                       seeds, fmt::join(setup.settings.assignments(), "\n"),
                       setup.input ? setup.input->text : "");
  };
  const ShardedJob job{grid.size() * seeds, describe, execution};
  Runs runs = job.is_merged() ? Runs{} : simulate(setup, grid, measure_name, seeds, execution);
  job.merge([&](const Json& shard) { return decode(shard, runs); });
  std::vector<SeedSummary> points;
  for (std::size_t point = 0; point < grid.size(); ++point)
    points.push_back(point_of(runs, point, seeds));

  Answer answer{.title = "Sweep of " + setup.machine.name,
                .tables = {table_of(grid, measure_name, points)},
                .conclusion = fmt::format("{}, with {} at each.\n", counted(grid.size(), "point"),
                                          counted(seeds, "seed")),
                .facts = {{"measure", measure_name}, {"samples", count_cell(runs.size())}}};
  answer.plot = curve_of(grid, measure_name, points).svg(answer.title);
  for (const Finding& note : setup.with(grid.assignments(0), "--vary").load().notes)
    answer.add_caveat(note.kind, note.what);
  job.sign(answer, runs.size(), [&] { return encode(runs); });
  return answer;
}

}  // namespace frogsim::kit
