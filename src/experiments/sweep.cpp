#include "src/experiments/sweep.h"

#include <algorithm>
#include <set>

#include "src/plot/shmoo.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using enum Column::Type;

/// A large circuit takes long to elaborate, so fewer of its points are replayed.
std::size_t replays_for(const Design& design) {
  return std::clamp<std::size_t>(100'000 / design.netlist().size(), 4, 24);
}

/// Replays the first point, the first failure, and points spread along the boundaries between
/// results.
std::size_t confirm(const Design& design, const Grid& grid,
                    const std::vector<PointResults>& points) {
  std::vector<std::size_t> boundary;
  for (std::size_t point = 0; point < points.size(); ++point) {
    for (std::size_t axis = 0; axis < grid.axes().size() && points[point].samples > 0; ++axis) {
      if (grid.position(point, axis) == 0) continue;
      const std::size_t neighbour = point - grid.stride(axis);
      if (points[neighbour].samples > 0 &&
          points[neighbour].first_result().kind != points[point].first_result().kind)
        boundary.insert(boundary.end(), {neighbour, point});
    }
  }
  std::set<std::size_t> chosen;
  const std::size_t pairs = std::min(boundary.size(), replays_for(design)) / 2;
  for (std::size_t i = 0; i < pairs; ++i) {
    const std::size_t first = i * (boundary.size() / 2) / pairs * 2;
    chosen.insert({boundary[first], boundary[first + 1]});
  }
  for (const bool failing : {false, true}) {
    const auto found = std::ranges::find_if(points, [&](const PointResults& point_results) {
      return point_results.samples > 0 && point_results.failures.empty() != failing;
    });
    if (found != points.end()) chosen.insert(static_cast<std::size_t>(found - points.begin()));
  }
  for (const std::size_t point : chosen)
    confirm_on_systemc(grid.at(design, point), points[point].first_result());
  return chosen.size();
}

Shmoo shmoo_of(const Grid& grid, const std::vector<PointResults>& points) {
  std::vector<Shmoo::Axis> axes;
  for (const Axis& axis : grid.axes()) {
    Shmoo::Axis& labels = axes.emplace_back(Shmoo::Axis{axis.key, {}});
    std::ranges::transform(axis.values, std::back_inserter(labels.values), cell_text);
  }
  Shmoo shmoo{std::move(axes)};
  for (const PointResults& point_results : points) {
    const RunResult result =
        point_results.samples == 0 ? RunResult{std::string{kNotRun}} : point_results.first_result();
    shmoo.add(result.kind, result.element);
  }
  return shmoo;
}

}  // namespace

Answer sweep(const Design& design, const Grid& grid, const Execution& execution) {
  if (grid.axes().empty())
    throw UserError("sweep needs a setting to vary, such as --vary delay.mu=10ns:30ns:1ns");
  BatchResults batch{grid.size(), 1, design, "sweep " + grid.description(), execution};
  grid.for_each_circuit(design, [&](const Design& circuit, std::span<const std::size_t> points,
                                    const Grid::DesignAt& design_at) {
    batch.run(points, [&](std::size_t point, std::uint64_t /*sample*/) {
      return result_of(design_at(point), fastest_engine_for(circuit));
    });
  });
  const std::vector<PointResults>& points = batch.points();
  const std::size_t replayed = confirm(design, grid, points);

  Table table{"points", "", grid.columns(), {}, /*is_for_machines=*/true};
  table.columns.insert(table.columns.end(),
                       {{"result", kText}, {"kind", kText}, {"element", kText}, {"time", kTime}});
  for (std::size_t point = 0; point < grid.size(); ++point) {
    if (points[point].samples == 0) continue;
    const RunResult result = points[point].first_result();
    Row& row = table.rows.emplace_back(grid.cells(point));
    if (result.passes()) {
      row.insert(row.end(), {"pass", {}, {}, {}});
    } else {
      row.insert(row.end(), {"fail", result.kind, result.element, result.time});
    }
  }

  const Shmoo shmoo = shmoo_of(grid, points);
  const PointResults total = batch.total();
  Answer answer{
      .title = "Sweep of " + design.name(), .lead = shmoo.text(), .tables = {std::move(table)}};
  answer.plot = shmoo.svg(answer.title);
  answer.plot_tables = {shmoo.edges()};
  answer.conclusion =
      fmt::format("{} of {} pass. SystemC replayed {} of them, and agrees.\n",
                  total.samples - total.failure_count(), counted(total.samples, "point"), replayed);
  if (const DelayTable delays = delay_table_of(design); !delays.tolerance.is_exact())
    answer.conclusion += fmt::format("Each point is for the one die of seed {}.\n", delays.seed);
  answer.ok = total.failures.empty();
  answer.is_measurement = true;
  batch.sign(answer);
  grid.admit_idle_axes(answer, design);
  admit_gaps(answer, design);
  return answer;
}

}  // namespace frogsim
