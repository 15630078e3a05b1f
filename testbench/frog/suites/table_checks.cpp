#include <fmt/format.h>
#include <fmt/ranges.h>

#include "testbench/frog/suites/checks.h"

namespace frogsim::frog {
namespace {

struct Axis {
  std::string columns;
  std::vector<std::string> cells;
};

/// A check whose one script has a row for every combination.
Check grid_check(const char* name, std::string_view claim, const std::vector<Axis>& axes) {
  std::vector<std::string> header;
  std::vector<std::string> rows{""};
  for (const Axis& axis : axes) {
    header.push_back(axis.columns);
    std::vector<std::string> longer;
    for (const std::string& row : rows) {
      for (const std::string& cell : axis.cells)
        longer.push_back(row.empty() ? cell : fmt::format("{},{}", row, cell));
    }
    rows = std::move(longer);
  }
  return {.name = name,
          .claim = std::string{claim},
          .variant = fmt::format("{} rows", rows.size()),
          .scripts = {{"generated script",
                       fmt::format("{}\n{}\n", fmt::join(header, ","), fmt::join(rows, "\n"))}}};
}

}  // namespace

Check mis_table() {
  const std::vector<std::string> values{"0",         "0.0000001", "0.45",      "0.4500001",
                                        "0.4999999", "0.5",       "0.5499999", "0.55",
                                        "0.95",      "0.9500001", "1"};
  return grid_check("mis-table", "the MIS follows Table 3.1, ties included",
                    {{"g", values}, {"b", values}, {"p", values}});
}

Check miu_table(std::size_t levels) {
  std::vector<Axis> axes;
  for (std::size_t k = 1; k <= levels; ++k) {
    // Good, bad or pain wins; a tie; and too weak. The values tell the levels apart.
    axes.push_back(
        {fmt::format("g{0},b{0},p{0}", k),
         {fmt::format("0.6{},0.1,0", k), fmt::format("0,0.7{},0.1", k),
          fmt::format("0.1,0,0.8{}", k), "0.6,0.6,0", "0.6,0,0.6", "0,0.6,0.6", "0.4999999,0,0"}});
  }
  return grid_check("miu-table", "the lowest level that can decide does", axes);
}

Check decision_table(std::size_t visuals) {
  Axis sight;
  for (std::size_t i = 1; i <= visuals; ++i)
    sight.columns += fmt::format("{}a{}", i > 1 ? "," : "", i);
  const std::vector<std::string> largest{"0.4999999", "0.5", "0.6", "0.9", "0.7", "0.8"};
  for (std::size_t turn = 0; turn < std::max<std::size_t>(visuals, 4); ++turn) {
    std::vector<std::string> cells(visuals, "0.1");
    cells[turn % visuals] = largest[turn];
    sight.cells.push_back(fmt::format("{}", fmt::join(cells, ",")));
  }
  return grid_check("decision-table", "FEED and the five decisions follow Table 3.2, ties included",
                    {sight,
                     {"miuoutf", {"0", "0.4999999", "0.5", "0.6", "1"}},
                     {"alarmf", {"0", "0.5", "0.6", "0.6000001"}},
                     {"nodecf", {"0", "1"}},
                     {"hunger", {"0", "0.4999999", "0.5", "0.6", "0.9999999", "1"}},
                     {"fatigue", {"0", "0.5", "0.6", "0.6000001"}},
                     {"here", {"0", "1"}}});
}

}  // namespace frogsim::frog
