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

Boundary find_boundary(const SweptTime& swept, Time passing, Time failing) {
  while (std::chrono::abs(failing - passing) > kPicosecond) {
    const Time middle = passing + (failing - passing) / 2;
    (swept.passes(middle) ? passing : failing) = middle;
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
