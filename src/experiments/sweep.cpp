#include "src/experiments/sweep.h"

#include <algorithm>
#include <set>

#include "src/formats/text.h"
#include "src/plot/shmoo.h"

namespace frogsim {
namespace {

using enum Column::Type;

/// A large circuit takes long to elaborate, so fewer of its points are replayed.
std::size_t replays_for(const Design& design) {
  return std::clamp<std::size_t>(100'000 / design.netlist().size(), 4, 24);
}

/// Replays the first point, the first failure, and points spread along the boundaries between
/// results.
std::size_t confirm(const Design& design, const Grid& grid, const std::vector<Tally>& tallies) {
  std::vector<std::size_t> boundary;
  for (std::size_t point = 0; point < tallies.size(); ++point) {
    for (std::size_t axis = 0; axis < grid.axes().size() && tallies[point].samples > 0; ++axis) {
      if (grid.position(point, axis) == 0) continue;
      const std::size_t neighbour = point - grid.stride(axis);
      if (tallies[neighbour].samples > 0 &&
          tallies[neighbour].verdict().kind != tallies[point].verdict().kind)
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
    const auto found = std::ranges::find_if(tallies, [&](const Tally& tally) {
      return tally.samples > 0 && tally.failures.empty() != failing;
    });
    if (found != tallies.end()) chosen.insert(static_cast<std::size_t>(found - tallies.begin()));
  }
  for (const std::size_t point : chosen)
    confirm_on_systemc(grid.at(design, point), tallies[point].verdict());
  return chosen.size();
}

Shmoo shmoo_of(const Grid& grid, const std::vector<Tally>& tallies) {
  Shmoo shmoo;
  for (const Axis& axis : grid.axes()) {
    Shmoo::Axis& labels = shmoo.axes.emplace_back(Shmoo::Axis{axis.key, {}});
    std::ranges::transform(axis.values, std::back_inserter(labels.values), cell_text);
  }
  for (const Tally& tally : tallies)
    shmoo.add(tally.samples == 0 ? "not run" : tally.verdict().kind);
  return shmoo;
}

}  // namespace

Answer sweep(const Design& design, const Grid& grid, const Execution& execution) {
  if (grid.axes().empty())
    throw UserError("sweep needs a setting to vary, such as --vary delay.mu=10ns:30ns:1ns");
  Ledger ledger{grid.size(), 1, design, "sweep " + grid.description(), execution};
  grid.for_each_circuit(design, [&](const Design& circuit, std::span<const std::size_t> points,
                                    const Grid::DesignAt& design_at) {
    ledger.run(points, [&](std::size_t point, std::uint64_t /*sample*/) {
      return verdict_of(design_at(point), fastest_engine_for(circuit));
    });
  });
  const std::vector<Tally>& tallies = ledger.tallies();
  const std::size_t replayed = confirm(design, grid, tallies);

  Table points{"points", "", grid.columns(), {}, /*is_for_machines=*/true};
  points.columns.insert(points.columns.end(),
                        {{"result", kText}, {"kind", kText}, {"element", kText}, {"time", kTime}});
  for (std::size_t point = 0; point < grid.size(); ++point) {
    if (tallies[point].samples == 0) continue;
    const Verdict verdict = tallies[point].verdict();
    Row& row = points.rows.emplace_back(grid.cells(point));
    if (verdict.passes()) {
      row.insert(row.end(), {"pass", {}, {}, {}});
    } else {
      row.insert(row.end(), {"fail", verdict.kind, verdict.element, verdict.time});
    }
  }

  const Shmoo shmoo = shmoo_of(grid, tallies);
  const Tally total = ledger.total();
  Answer answer{
      .title = "Sweep of " + design.name(), .lead = shmoo.text(), .tables = {std::move(points)}};
  answer.plot = shmoo.svg(answer.title);
  answer.conclusion =
      fmt::format("{} of {} pass. SystemC replayed {} of them, and agrees.\n",
                  total.samples - total.failure_count(), counted(total.samples, "point"), replayed);
  answer.ok = total.failures.empty();
  answer.is_measurement = true;
  ledger.sign(answer);
  admit_gaps(answer, design);
  return answer;
}

}  // namespace frogsim
