#pragma once

// Values and truths as formulas for Z3, with the operations that the elements' rules and the
// reference model use. So both run on them unchanged.

#include <z3++.h>

#include "modules/core/value.h"

namespace frogsim {

/// This thread's.
z3::context& z3_context();

struct Truth {
  z3::expr formula;

  Truth(bool truth) : formula(z3_context().bool_val(truth)) {}  // NOLINT(*-explicit-*)
  explicit Truth(z3::expr given) : formula(std::move(given)) {}

  friend Truth operator!(const Truth& x) { return Truth{!x.formula}; }
  friend Truth operator&&(const Truth& x, const Truth& y) { return Truth{x.formula && y.formula}; }
  friend Truth operator||(const Truth& x, const Truth& y) { return Truth{x.formula || y.formula}; }
};

/// A Value, as a whole number of steps.
struct Term {
  z3::expr steps;

  Term(Value value = kZero) : steps(z3_context().int_val(value.steps())) {}  // NOLINT(*-explicit-*)
  explicit Term(z3::expr given) : steps(std::move(given)) {}

  friend Term operator-(const Term& x, const Term& y) { return Term{x.steps - y.steps}; }
  friend Truth operator==(const Term& x, const Term& y) { return Truth{x.steps == y.steps}; }
  friend Truth operator<(const Term& x, const Term& y) { return Truth{x.steps < y.steps}; }
  friend Truth operator>(const Term& x, const Term& y) { return y < x; }
  friend Truth operator>=(const Term& x, const Term& y) { return !(x < y); }
};

inline Term choose(const Truth& condition, const Term& then, const Term& otherwise) {
  return Term{z3::ite(condition.formula, then.steps, otherwise.steps)};
}

inline Term turned(bool turns, const Term& x) { return turns ? kOne - x : x; }
inline Term min(const Term& x, const Term& y) { return choose(y < x, y, x); }
inline Term max(const Term& x, const Term& y) { return choose(x < y, y, x); }
inline Term extreme(bool is_max, const Term& x, const Term& y) {
  return z3::eq(x.steps, y.steps) ? x : (is_max ? max(x, y) : min(x, y));
}

/// The cases of 0 and 1 are spelled out, since they spare Z3 the multiplication.
inline Term product(const Term& x, const Term& y) {
  return choose(min(x, y) == kZero || max(x, y) == kOne, min(x, y),
                Term{x.steps * y.steps / Value::kStepsPerOne});
}

/// A solver whose effort is bounded by a count of steps, so that it gives up alike on any machine.
z3::solver bounded_solver();

}  // namespace frogsim
