#include "src/experiments/boundary.h"

namespace frogsim {

Boundary find_boundary(const Dial& dial, Time passing, Time failing) {
  while (std::chrono::abs(failing - passing) > kPicosecond) {
    const Time middle = passing + (failing - passing) / 2;
    (dial.judge(middle).passes() ? passing : failing) = middle;
  }
  Boundary boundary{passing, failing, dial.judge(failing)};
  confirm_on_systemc(dial.at(passing), dial.judge(passing));
  confirm_on_systemc(dial.at(failing), boundary.failure);
  return boundary;
}

Time spaced(Time from, Time to, std::size_t i, std::size_t count) {
  if (count == 1) return from;
  return from + (to - from) * static_cast<Time::rep>(i) / static_cast<Time::rep>(count - 1);
}

}  // namespace frogsim
