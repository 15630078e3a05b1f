#pragma once

#include <string>
#include <systemc>

#include "modules/core/value.h"

namespace frogsim {

/// What every port here binds to: a Wire, or a plain sc_signal<Value>.
using Signal = sc_core::sc_signal_in_if<Value>;

/// Lets sc_trace record a Value, as its whole number of steps.
inline void sc_trace(sc_core::sc_trace_file* file, const Value& value, const std::string& name) {
  sc_core::sc_trace(file, value.steps(), name);
}

class Out;

/// Anything that an input can be wired to. It converts implicitly, so wiring reads like a netlist.
class Tap {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  Tap(Signal& signal) : signal_(&signal) {}
  Tap(sc_core::sc_in<Value>& enclosing_port) : port_(&enclosing_port) {}
  Tap(Out& output);
  // NOLINTEND(google-explicit-constructor)

  /// Marks a wire that the source does not spell out. Drawings show it.
  friend Tap inferred(Tap tap);
  bool is_inferred() const { return is_inferred_; }

  void feed(sc_core::sc_in<Value>& port) const {
    if (port_ != nullptr) {
      port.bind(*port_);
    } else {
      port.bind(*signal_);
    }
  }

 private:
  Signal* signal_ = nullptr;
  sc_core::sc_in<Value>* port_ = nullptr;
  bool is_inferred_ = false;
};

inline Tap inferred(Tap tap) {
  tap.is_inferred_ = true;
  return tap;
}

/// An input: an ordinary sc_in<Value>.
class In : public sc_core::sc_in<Value> {
 public:
  explicit In(const char* port_name) : sc_in(port_name) {}
  void connect(Tap source) { source.feed(*this); }
};

/// An output. An element owns the wire it drives, so a module exports that wire, and an
/// sc_in<Value> binds straight to the export.
class Out : public sc_core::sc_export<Signal> {
 public:
  explicit Out(const char* port_name) : sc_export(port_name) {}
  void connect(Signal& inner) { bind(inner); }
  Value read() const { return (*this)->read(); }
};

inline Tap::Tap(Out& output) : signal_(output.operator->()) {}

}  // namespace frogsim
