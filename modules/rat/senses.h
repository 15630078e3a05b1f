#pragma once

#include "modules/kit/ports.h"
#include "modules/rat/traits.h"

namespace frogsim::rat {

/// An OR of the three squares ahead, unless its output is held.
class Eye : public sc_core::sc_module {
 public:
  kit::Input<bool> near{"near"}, middle{"middle"}, far{"far"};
  kit::Output<bool> see;

  SC_HAS_PROCESS(Eye);
  Eye(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), see{"see", {traits.gate}}, sight_(traits.sight) {
    SC_METHOD(look);
    sensitive << near << middle << far;
  }

 private:
  void look() {
    see.write(sight_ == Sight::kNormal ? near.read() || middle.read() || far.read()
                                       : sight_ == Sight::kAlways);
  }

  Sight sight_;
};

/// A counter whose limit is lower while cheese is in sight. A spike lasts one tick.
class InputNeuron : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, see{"see"};
  kit::Output<bool> spike;

  SC_HAS_PROCESS(InputNeuron);
  InputNeuron(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        spike{"spike", {traits.gate}},
        idle_(traits.idle_interval),
        excited_(traits.excited_interval) {
    SC_METHOD(count);
    sensitive << clock.rising();
    dont_initialize();
  }

 private:
  void count() {
    const bool is_due = ++count_ >= (see.read() ? excited_ : idle_);
    if (is_due) count_ = 0;
    spike.write(is_due);
  }

  int idle_, excited_;
  int count_ = 0;
};

}  // namespace frogsim::rat
