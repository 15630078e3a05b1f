#pragma once

#include "modules/kit/ports.h"

namespace frogsim::hclsa {

inline void toggle(kit::Output<bool>& strobe) { strobe.write(!strobe.projected()); }

/// A self-timed part. Either edge of `start` makes it act, and `ready` follows `start` with the
/// delay of its results. So whatever waits for `ready` never reads them early.
class Stage : public sc_core::sc_module {
 public:
  kit::Input<bool> start{"start"};
  kit::Output<bool> ready;

 protected:
  SC_HAS_PROCESS(Stage);
  Stage(const sc_core::sc_module_name& name, Time delay)
      : sc_module(name), ready{"ready", {delay}} {
    SC_METHOD(respond);
    sensitive << start;
    dont_initialize();
  }

 private:
  virtual void act() = 0;

  void respond() {
    act();
    ready.write(start.read());
  }
};

}  // namespace frogsim::hclsa
