#include "src/experiments/boundary.h"

namespace frogsim {

Boundary find_boundary(const SweptTime& swept, Time passing, Time failing) {
  while (std::chrono::abs(failing - passing) > kPicosecond) {
    const Time middle = passing + (failing - passing) / 2;
    (swept.judge(middle).passes() ? passing : failing) = middle;
  }
  Boundary boundary{passing, failing, swept.judge(failing)};
  confirm_on_systemc(swept.at(passing), swept.judge(passing));
  confirm_on_systemc(swept.at(failing), boundary.failure);
  return boundary;
}

Time spaced(Time from, Time to, std::size_t i, std::size_t count) {
  if (count == 1) return from;
  return from + (to - from) * static_cast<Time::rep>(i) / static_cast<Time::rep>(count - 1);
}

}  // namespace frogsim
