#pragma once

#include "modules/kit/ports.h"

namespace frogsim::kit {

/// A square wave. `period` is at least 2 ps; an odd picosecond goes to the low half.
class Clock : public sc_core::sc_module {
 public:
  Output<bool> out{"out", Lag{}};

  SC_HAS_PROCESS(Clock);
  Clock(const sc_core::sc_module_name& name, Time period, Time first_rise)
      : sc_module(name), high_(kernel_time(period / 2)), low_(kernel_time(period - period / 2)) {
    SC_METHOD(toggle);
    sensitive << edge_;
    dont_initialize();
    edge_.notify(kernel_time(first_rise));
  }

 private:
  void toggle() {
    const bool level = !out.read();
    out.write(level);
    edge_.notify(level ? high_ : low_);
  }

  sc_core::sc_time high_, low_;
  sc_core::sc_event edge_;
};

}  // namespace frogsim::kit
