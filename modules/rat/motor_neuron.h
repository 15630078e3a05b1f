#pragma once

#include <algorithm>

#include "modules/kit/ports.h"
#include "modules/rat/traits.h"

namespace frogsim::rat {

/// A counter that beats for one tick in every `period`.
class Pacemaker : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"};
  kit::Output<bool> beat;

  SC_HAS_PROCESS(Pacemaker);
  Pacemaker(const sc_core::sc_module_name& name, int period, Time delay)
      : sc_module(name), beat{"beat", {delay}}, period_(period) {
    SC_METHOD(count);
    sensitive << clock.rising();
    dont_initialize();
  }

 private:
  void count() {
    if (++count_ == period_) count_ = 0;
    beat.write(count_ == 0);
  }

  int period_;
  int count_ = 0;
};

/// Adds up beats and spikes as `late_clock` rises, and empties as `clock` falls if the neuron
/// fired.
class Accumulator : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, late_clock{"late_clock"};
  kit::Input<bool> beat{"beat"}, spike{"spike"}, fire{"fire"};
  kit::Output<std::int64_t> charge;

  SC_HAS_PROCESS(Accumulator);
  Accumulator(const sc_core::sc_module_name& name, const MotorTraits& traits, Time delay)
      : sc_module(name), charge{"charge", {delay}}, up_(traits.up), response_(traits.response) {
    SC_METHOD(add);
    sensitive << late_clock.rising();
    dont_initialize();
    SC_METHOD(discharge);
    sensitive << clock.falling();
    dont_initialize();
  }

 private:
  void add() {
    const int gain = (beat.read() ? up_ : 0) + (spike.read() ? response_ : 0);
    charge.write(std::max<std::int64_t>(charge.projected() + gain, 0));
  }
  void discharge() {
    if (fire.read()) charge.write(0);
  }

  int up_, response_;
};

class Comparator : public sc_core::sc_module {
 public:
  kit::Input<std::int64_t> charge{"charge"};
  kit::Output<bool> fire;

  SC_HAS_PROCESS(Comparator);
  Comparator(const sc_core::sc_module_name& name, int threshold, Time delay)
      : sc_module(name), fire{"fire", {delay}}, threshold_(threshold) {
    SC_METHOD(compare);
    sensitive << charge;
  }

 private:
  void compare() { fire.write(charge.read() >= threshold_); }

  int threshold_;
};

/// The walk neuron, or the turn neuron.
class MotorNeuron : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, late_clock{"late_clock"}, spike{"spike"};
  Pacemaker pacemaker;
  Accumulator accumulator;
  Comparator comparator;

  MotorNeuron(const sc_core::sc_module_name& name, const MotorTraits& traits, Time delay)
      : sc_module(name),
        pacemaker{"pacemaker", traits.period, delay},
        accumulator{"accumulator", traits, delay},
        comparator{"comparator", traits.threshold, delay} {
    pacemaker.clock(clock);
    accumulator.clock(clock);
    accumulator.late_clock(late_clock);
    accumulator.beat(pacemaker.beat);
    accumulator.spike(spike);
    accumulator.fire(comparator.fire);
    comparator.charge(accumulator.charge);
  }
};

}  // namespace frogsim::rat
