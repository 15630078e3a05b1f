#pragma once

#include <cmath>
#include <numeric>

#include "modules/art2/traits.h"
#include "modules/kit/ports.h"

namespace frogsim::art2 {

inline double dot(const Vector& x, const Vector& y) {
  return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
}

inline double length(const Vector& x) { return std::sqrt(dot(x, x)); }

inline Vector plus_scaled(Vector x, double gain, const Vector& y) {
  for (std::size_t i = 0; i < x.size(); ++i) x[i] += gain * y[i];
  return x;
}

/// Gives `plain + gain * scaled`.
class Adder : public sc_core::sc_module {
 public:
  kit::Input<Vector> plain{"plain"}, scaled{"scaled"};
  kit::Output<Vector> out;

  SC_HAS_PROCESS(Adder);
  Adder(const sc_core::sc_module_name& name, const Traits& traits, double gain)
      : sc_module(name), out{"out", {traits.delays.adder}, Vector(traits.width)}, gain_(gain) {
    SC_METHOD(add);
    sensitive << plain << scaled;
  }

 private:
  void add() { out.write(plus_scaled(plain.read(), gain_, scaled.read())); }

  double gain_;
};

/// Scales a vector to just under unit length. Zero stays zero.
class Normaliser : public sc_core::sc_module {
 public:
  kit::Input<Vector> in{"in"};
  kit::Output<Vector> out;

  SC_HAS_PROCESS(Normaliser);
  Normaliser(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), out{"out", {traits.delays.normaliser}, Vector(traits.width)} {
    SC_METHOD(normalise);
    sensitive << in;
  }

 private:
  void normalise() {
    Vector unit = in.read();
    const double divisor = kEpsilon + length(unit);
    for (double& element : unit) element /= divisor;
    out.write(std::move(unit));
  }
};

/// Passes the elements above theta, and zeroes the rest.
class ThresholdGate : public sc_core::sc_module {
 public:
  kit::Input<Vector> in{"in"};
  kit::Output<Vector> out;

  SC_HAS_PROCESS(ThresholdGate);
  ThresholdGate(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        out{"out", {traits.delays.gate}, Vector(traits.width)},
        theta_(traits.theta) {
    SC_METHOD(suppress);
    sensitive << in;
  }

 private:
  void suppress() {
    Vector kept = in.read();
    for (double& element : kept) element = element > theta_ ? element : 0;
    out.write(std::move(kept));
  }

  double theta_;
};

/// Multiplies and then sums, so it is two adders deep.
class DotProduct : public sc_core::sc_module {
 public:
  kit::Input<Vector> left{"left"}, right{"right"};
  kit::Output<double> out;

  SC_HAS_PROCESS(DotProduct);
  DotProduct(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), out{"out", {2 * traits.delays.adder}} {
    SC_METHOD(multiply);
    sensitive << left << right;
  }

 private:
  void multiply() { out.write(dot(left.read(), right.read())); }
};

}  // namespace frogsim::art2
