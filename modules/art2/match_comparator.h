#pragma once

#include "modules/art2/arithmetic.h"

namespace frogsim::art2 {

/// Measures how nearly F1's p points the way of F0's q0, as `normr`, which is 1 if they agree.
/// During a test, a match below the vigilance raises `reset`.
class MatchComparator : public sc_core::sc_module {
 public:
  kit::Input<Vector> q0{"q0"}, p{"p"};
  kit::Input<bool> test{"test"};
  kit::Output<double> normr;
  kit::Output<bool> reset;
  kit::Output<bool> blank;  ///< Nothing of the input got through F0.

  SC_HAS_PROCESS(MatchComparator);
  MatchComparator(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        normr{"normr", {traits.delays.adder + traits.delays.normaliser}},
        reset{"reset", {traits.delays.gate}},
        blank{"blank", {traits.delays.gate}},
        c_(traits.c),
        rho_(traits.rho) {
    SC_METHOD(measure);
    sensitive << q0 << p;
    SC_METHOD(compare);
    sensitive << normr << test;
    SC_METHOD(detect_blank);
    sensitive << q0;
  }

 private:
  void measure() {
    normr.write(length(plus_scaled(q0.read(), c_, p.read())) /
                (kEpsilon + length(q0.read()) + c_ * length(p.read())));
  }
  void compare() { reset.write(test.read() && normr.read() < rho_); }
  void detect_blank() { blank.write(length(q0.read()) == 0); }

  double c_, rho_;
};

}  // namespace frogsim::art2
