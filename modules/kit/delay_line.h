#pragma once

#include "modules/kit/ports.h"

namespace frogsim::kit {

/// Repeats its input later. The delay is transport, so any number of pulses may be on their way.
template <typename T>
class DelayLine : public sc_core::sc_module {
 public:
  Input<T> in{"in"};
  Output<T> out;

  SC_HAS_PROCESS(DelayLine);
  DelayLine(const sc_core::sc_module_name& name, Time delay, T first = T{})
      : sc_module(name), out{"out", {delay, DelayModel::kTransport}, std::move(first)} {
    SC_METHOD(pass_on);
    sensitive << in;
  }

 private:
  void pass_on() { out.write(in.read()); }
};

}  // namespace frogsim::kit
