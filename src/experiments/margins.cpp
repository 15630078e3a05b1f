#include "src/experiments/margins.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "src/experiments/batch/grid.h"
#include "src/experiments/boundary.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using enum Column::Type;

struct Scan {
  std::string key;
  SweptTime swept;
  Time low{}, high{};
  std::size_t first_point = 0, count = 0;

  Time value(std::size_t i) const { return spaced(low, high, i, count); }
  Time resolution() const {
    return count == 1
               ? kPicosecond
               : (high - low - kPicosecond) / static_cast<Time::rep>(count - 1) + kPicosecond;
  }
};

Scan plan_scan(const Design& design, std::string_view variation, std::size_t scan_points,
               std::size_t first_point, Monitor& monitor) {
  constexpr std::string_view kForm = "KEY=LOW:HIGH, such as delay.mu=1ns:50ns";
  Scan scan = located(
      [&] { return "--vary " + in_quotes(variation); },
      [&] {
        const auto [key, range] = split_variation(variation, kForm);
        const RangeText around = RangeText::in(range);
        const std::vector<std::string_view> ends = split(around.range, ':');
        if (ends.size() != 2) throw UserError("expected {}", kForm);
        const Time low = parse_offset(ends[0]);
        const Time high = parse_offset(ends[1]);
        if (high < low) throw UserError("LOW must not be above HIGH");
        return Scan{
            key,         {design, key, monitor, around.before, around.after},
            low,         high,
            first_point, std::min(scan_points, static_cast<std::size_t>((high - low).count()) + 1)};
      });
  for (const Time end : {scan.low, scan.high}) require_valid(scan.swept.at(end));
  return scan;
}

Cell beyond(const std::optional<Boundary>& boundary) {
  if (!boundary) return "end of scan";
  const RunResult& failure = boundary->failure.result;
  return failure.kind == kImpossible || failure.kind == kUndecided
             ? failure.kind
             : fmt::format("{} at {}", failure.kind, failure.element);
}

void add_ranges(Answer& answer, const Scan& scan, std::span<const PointResults> points) {
  Table& safe = answer.tables.front();
  const std::size_t earlier = safe.rows.size();
  const auto passes = [&](std::size_t i) { return i < scan.count && points[i].failures.empty(); };
  for (std::size_t first = 0; first < scan.count; ++first) {
    if (!passes(first)) continue;
    std::size_t last = first;
    while (passes(last + 1)) ++last;
    std::optional<Boundary> below;
    std::optional<Boundary> above;
    if (first > 0) below = find_boundary(scan.swept, scan.value(first), scan.value(first - 1));
    if (last + 1 < scan.count)
      above = find_boundary(scan.swept, scan.value(last), scan.value(last + 1));
    safe.rows.push_back({scan.key, below ? below->passing : scan.low,
                         above ? above->passing : scan.high, beyond(below), beyond(above),
                         scan.resolution()});
    first = last;
  }
  scan.swept.judge(scan.low).confirm_on_systemc();
  if (safe.rows.size() == earlier) {
    answer.ok = false;
    answer.conclusion +=
        fmt::format("No value of {} that was tried passes; {} gives {}.\n", scan.key,
                    to_string(scan.high), points.back().first_result().kind);
    if (const RunResult last = points.back().first_result(); last.kind == kUndecided)
      answer.leave_undecided({"doubt", {}, {}, last.element, "set a seed, to measure one die"});
  }
  answer.conclusion +=
      fmt::format("{} was scanned from {} to {} in steps of {}{}.\n", scan.key, to_string(scan.low),
                  to_string(scan.high), to_string(scan.resolution()),
                  scan.resolution() > kPicosecond
                      ? ", so a narrower gap or island could be missed (see --points)"
                      : "");
}

}  // namespace

Answer safe_ranges(const Design& design, std::span<const std::string> variations,
                   std::size_t scan_points, const Execution& execution) {
  std::vector<Scan> scans;
  std::size_t points = 0;
  for (const std::string& variation : variations)
    points +=
        scans.emplace_back(plan_scan(design, variation, scan_points, points, execution.monitor))
            .count;

  for (const Scan& scan : scans) {
    if (scan.count > 1 &&
        changes_nothing(scan.key, scan.swept.at(scan.low), scan.swept.at(scan.high)))
      throw UserError("--vary: {} {}; vary one of those", scan.key, kChangesNothing);
  }

  BatchResults batch{points, 1, design, fmt::format("margins {}", fmt::join(variations, " ")),
                     execution};
  batch.run([&](std::size_t point, std::uint64_t /*sample*/) {
    const Scan& scan = *std::prev(std::ranges::upper_bound(scans, point, {}, &Scan::first_point));
    const Time value = scan.value(point - scan.first_point);
    // Only the last failure is ever named, and a corner takes far longer to find than a verdict.
    if (!scan.swept.is_open() || value == scan.high) return scan.swept.judge(value).result;
    return RunResult{scan.swept.passes(value) ? "" : "unproved"};
  });

  Answer answer{.title = "Margins of " + design.name(), .is_measurement = true};
  answer.tables.push_back({"safe",
                           "Safe ranges, both ends included",
                           {{"key", kText},
                            Column::limit("from"),
                            Column::limit("to"),
                            {"below", kText},
                            {"above", kText},
                            Column::limit("resolution")},
                           {}});
  Table scanned{
      "scanned", "Values tried so far", {{"key", kText}, {"value", kTime}, {"result", kText}}, {}};
  for (const Scan& scan : scans) {
    const auto results = std::span{batch.points()}.subspan(scan.first_point, scan.count);
    if (std::ranges::count(results, 0, &PointResults::samples) == 0) {
      add_ranges(answer, scan, results);
      continue;
    }
    for (std::size_t i = 0; i < scan.count; ++i) {
      if (results[i].samples > 0)
        scanned.rows.push_back(
            {scan.key, scan.value(i),
             results[i].failures.empty() ? "pass" : results[i].first_result().kind});
    }
  }
  if (!scanned.rows.empty()) answer.tables.push_back(std::move(scanned));
  if (const DelayTable table = delay_table_of(design);
      !table.tolerance.is_exact() && !answer.tables.front().rows.empty())
    answer.conclusion += fmt::format("The ranges hold {}.\n", table.coverage());
  batch.sign(answer);
  admit_gaps(answer, design);
  return answer;
}

}  // namespace frogsim
