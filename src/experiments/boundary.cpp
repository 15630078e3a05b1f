#include "src/experiments/boundary.h"

namespace frogsim {

bool SweptTime::passes(Time value) const {
  return is_open_ ? holds(Dies::of(at(value)), Coverage::kOwnInput, *monitor_)
                  : judge(value).result.passes();
}

Ruling SweptTime::judge(Time value) const {
  const Design design = at(value);
  return is_open_ ? rule_on(Dies::of(design), Coverage::kOwnInput, *monitor_)
                  : Ruling{result_of(design, fastest_engine_for(design)), design};
}

std::optional<std::size_t> SweptTime::steps_to_fail(Time value, std::size_t most) const {
  try {
    Simulation simulation{at(value), EngineKind::kFast};
    if (!simulation.run_to_first_failure(most)) return std::nullopt;
    return simulation.outcome().steps + 1;
  } catch (const Contradiction&) {
    return 1;
  }
}

namespace {

void bisect(Time& passing, Time& failing, auto passes) {
  while (std::chrono::abs(failing - passing) > kPicosecond) {
    const Time middle = passing + (failing - passing) / 2;
    (passes(middle) ? passing : failing) = middle;
  }
}

/// Most failures show early. So this bisects on no more of the run than it took to show the last
/// one, and runs the whole only for the value that it ends on.
void bisect_on_beginnings(const SweptTime& swept, Time& passing, Time& failing) {
  constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();
  std::size_t steps = swept.steps_to_fail(failing, kAll).value_or(kAll / 2);
  for (;;) {
    Time hopeful = passing;
    bisect(hopeful, failing, [&](Time value) { return !swept.steps_to_fail(value, steps); });
    const auto later = hopeful == passing ? std::nullopt : swept.steps_to_fail(hopeful, kAll);
    (later ? failing : passing) = hopeful;
    if (!later) return;
    steps = std::max(*later, 2 * steps);
  }
}

}  // namespace

Boundary find_boundary(const SweptTime& swept, Time passing, Time failing) {
  if (swept.is_open() || swept.design().netlist().has_foreign_parts()) {
    bisect(passing, failing, [&](Time value) { return swept.passes(value); });
  } else {
    bisect_on_beginnings(swept, passing, failing);
  }
  Boundary boundary{passing, failing, swept.judge(failing)};
  swept.judge(passing).confirm_on_systemc();
  boundary.failure.confirm_on_systemc();
  return boundary;
}

Time spaced(Time from, Time to, std::size_t i, std::size_t count) {
  if (count == 1) return from;
  return from + (to - from) * static_cast<Time::rep>(i) / static_cast<Time::rep>(count - 1);
}

}  // namespace frogsim
