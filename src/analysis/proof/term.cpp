#include "src/analysis/proof/term.h"

namespace frogsim {

z3::context& z3_context() {
  thread_local z3::context context;
  return context;
}

z3::solver bounded_solver() {
  constexpr unsigned kMostSteps = 5'000'000;
  z3::solver solver{z3_context(), z3::solver::simple{}};
  solver.set("rlimit", kMostSteps);
  solver.set("ctrl_c", false);
  return solver;
}

}  // namespace frogsim
