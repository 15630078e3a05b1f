#include "src/experiments/datasheet.h"

#include <algorithm>
#include <map>

#include "src/experiments/boundary.h"
#include "src/experiments/explain.h"

namespace frogsim {
namespace {

using enum Column::Type;

/// Fewer where each value takes a proof, or a run of a large circuit.
std::size_t scan_points(const Design& design) {
  constexpr std::size_t kLarge = 10'000;
  return design.netlist().size() > kLarge ? 9 : (delay_table_of(design).is_open() ? 16 : 121);
}

struct Measurement {
  Limit limit;
  std::optional<Time> first_pass{};
  std::optional<Boundary> boundary{};
  std::string path{};
  std::string gap{};  ///< Why no value could be proved, if none was refuted either.

  Time slack() const {
    return limit.is_least() ? limit.current - boundary->passing : boundary->passing - limit.current;
  }
};

std::vector<Time> values_to_scan(const Limit& limit, std::size_t points) {
  std::vector<Time> values;
  for (std::size_t i = 0; i < points; ++i)
    values.push_back(spaced(limit.generous, limit.hopeless, i, points));
  // The present value may lie in a window that is narrower than a step.
  const auto next = std::ranges::find_if(values, [&](Time value) {
    return limit.is_least() ? value <= limit.current : value >= limit.current;
  });
  if (next != values.begin() && next != values.end() && *next != limit.current)
    values.insert(next, limit.current);
  return values;
}

Measurement measure(const Design& design, Limit limit, std::size_t points, Monitor& monitor) {
  const SweptTime swept{
      with_settings(limit.script ? design.with_input(*limit.script) : design, limit.settings),
      limit.key, monitor};
  const std::vector<Time> values = values_to_scan(limit, points);
  const std::size_t count = values.size();
  const auto value = [&](std::size_t i) { return values[i]; };
  std::vector<char> passes(count);
  std::optional<Time> first_pass;
  for (std::size_t i = 0, last_pass = count; i < count && !monitor.should_stop(); ++i) {
    // The scan stops at the first failure after a pass, so it goes only a value for each thread
    // ahead.
    if (i % thread_limit() == 0) {
      for_each_index(std::min(thread_limit(), count - i), monitor,
                     [&](std::size_t k) { passes[i + k] = swept.passes(value(i + k)) ? 1 : 0; });
    }
    if (passes[i] != 0) {
      last_pass = i;
      if (!first_pass) first_pass = value(i);
    } else if (last_pass < i && !monitor.should_stop()) {
      const Boundary boundary = find_boundary(swept, value(last_pass), value(i));
      const std::string& kind = boundary.failure.result.kind;
      const bool has_path = kind != kImpossible && kind != kUndecided;
      return {limit, first_pass, boundary, has_path ? limiting_path(boundary.failure.witness) : ""};
    }
  }
  if (first_pass || monitor.should_stop()) return {limit, first_pass};
  const RunResult present = swept.judge(limit.current).result;
  return {.limit = limit, .gap = present.kind == kUndecided ? present.element : ""};
}

/// Takes the measurements in order. A key that is out of its limits would spoil all the later ones,
/// so it is moved to its centre first.
class Survey {
 public:
  Survey(Design design, Monitor& monitor) : design_(std::move(design)) {
    const auto limits = [&] {
      return Simulation{design_, fastest_engine_for(design_)}.testbench().limits();
    };
    const std::size_t count = limits().size();
    const std::size_t points = scan_points(design_);
    monitor.begin(count, "limit");
    for (std::size_t i = 0; i < count; ++i) {
      Limit limit = limits()[i];
      if (limit.continues_previous && measurements_.back().boundary) {
        limit.settings.push_back(measurements_.back().limit.key + '=' +
                                 to_string(measurements_.back().boundary->passing));
      }
      Measurement measurement = measure(design_, limit, points, monitor);
      if (monitor.should_stop()) return;
      measurements_.push_back(std::move(measurement));
      if (limit.completes_key) settle(limit.key);
      monitor.advance();
    }
  }

  const std::vector<Measurement>& measurements() const { return measurements_; }
  const std::map<std::string, Time>& centred() const { return centred_; }

 private:
  void settle(const std::string& key) {
    std::optional<Time> least;
    std::optional<Time> most;
    bool is_violated = false;
    for (const Measurement& each : measurements_) {
      if (each.limit.key != key || !each.boundary) continue;
      const Time edge = each.boundary->passing;
      if (each.limit.is_least()) least = std::max(least.value_or(edge), edge);
      if (!each.limit.is_least()) most = std::min(most.value_or(edge), edge);
      is_violated = is_violated || each.slack() < Time::zero();
    }
    if (!least || !is_violated) return;
    centred_[key] = most ? (*least + *most) / 2 : *least + std::chrono::abs(*least);
    design_ = with_settings(design_, {key + '=' + Proportions{design_, key}.text(centred_[key])});
  }

  Design design_;
  std::vector<Measurement> measurements_;
  std::map<std::string, Time> centred_;
};

void add_rows(const Measurement& each, Table& sheet, Table& safe, Answer& answer) {
  const Limit& limit = each.limit;
  if (!each.first_pass) {
    sheet.rows.push_back({limit.name,
                          limit.key,
                          each.gap.empty() ? "never passes" : "undecided",
                          {},
                          limit.current,
                          {},
                          {},
                          {}});
    if (!each.gap.empty() && !answer.is_undecided)
      answer.leave_undecided({"doubt", {}, {}, each.gap, "set a seed, to measure one die"});
  } else if (each.boundary) {
    const Time edge = each.boundary->passing;
    // That edges must come in order is no news about the circuit, nor that a proof takes no delay
    // of 0.
    const std::string& beyond = each.boundary->failure.result.kind;
    const bool is_zero_delay = beyond == kUndecided && limit.key.starts_with("delay.") &&
                               each.boundary->failing == Time::zero();
    if ((limit.completes_key || beyond != kImpossible) && !is_zero_delay)
      sheet.rows.push_back({limit.name, limit.key, limit.is_least() ? "at least" : "at most", edge,
                            limit.current, each.slack(), beyond, each.path});
    safe.rows.push_back({limit.key, std::min(edge, *each.first_pass),
                         std::max(edge, *each.first_pass), limit.name});
  }
}

}  // namespace

Answer datasheet(const Design& design, Monitor& monitor) {
  const Survey survey{design, monitor};
  Table sheet{"limits",
              "Timing limits",
              {{"quantity", kText},
               {"key", kText},
               {"bound", kText},
               Column::limit("limit"),
               Column::limit("now"),
               Column::limit("slack"),
               {"beyond", kText},
               {"limiting_path", kText}},
              {}};
  Table safe{"safe",
             "",
             {{"key", kText}, {"from", kTime}, {"to", kTime}, {"quantity", kText}},
             {},
             /*is_for_machines=*/true};
  Answer answer{.title = "Datasheet of " + design.name(), .is_measurement = true};
  const Measurement* previous = nullptr;
  for (const Measurement& each : survey.measurements()) {
    const Limit& limit = each.limit;
    add_rows(each, sheet, safe, answer);
    if (limit.continues_previous && each.boundary && previous->boundary) {
      const Time cycle = previous->boundary->passing + each.boundary->passing;
      answer.conclusion += fmt::format(
          "The shortest cycle is {}, taking the least cycle.on first.\n", fitting_text(cycle));
      answer.facts.emplace_back("shortest_cycle_ps", cycle);
    }
    answer.ok = answer.ok && each.first_pass && (!each.boundary || each.slack() >= Time::zero());
    previous = &each;
  }
  if (design.job().input && previous != nullptr && previous->limit.script) {
    answer.conclusion +=
        "Each line has a script of its own, and the input only gave their size; --vary measures "
        "the input itself.\n";
  }
  for (const auto& [key, value] : survey.centred()) {
    answer.conclusion +=
        fmt::format("{} is outside its limits, so the lines after it were measured with {}.\n", key,
                    fitting_text(value));
  }
  const DelayTable table = delay_table_of(design);
  if (!table.tolerance.is_exact() && !safe.rows.empty())
    answer.conclusion += fmt::format("Each limit that was found holds {}.\n", table.coverage());
  answer.conclusion += monitor.should_stop()
                           ? "INTERRUPTED\n"
                           : fmt::format(
                                 "Each limit is the first that a scan of {} values meets from the "
                                 "safe side, and SystemC replayed each side that was decided.\n",
                                 scan_points(design));
  answer.tables = {std::move(sheet), std::move(safe)};
  admit_gaps(answer, design);
  return answer;
}

}  // namespace frogsim
