#pragma once

#include "modules/kit/clock.h"
#include "modules/kit/delay_line.h"
#include "modules/rat/body.h"
#include "modules/rat/motor_neuron.h"
#include "modules/rat/senses.h"
#include "modules/rat/world.h"

namespace frogsim::rat {

/// The three-neuron rat in its grid. Tick t starts at t times the tick's length, and two clocks a
/// quarter of a tick apart give it four phases: count, add charge, move, eat.
class Rat : public sc_core::sc_module {
 public:
  kit::Clock clock, late_clock;
  Eye eye;
  InputNeuron input;
  kit::DelayLine<bool> walk_axon, turn_axon;
  MotorNeuron walk, turn;
  Body body;
  World world;

  /// `cheese` has a bit for each square, at address_of() it.
  Rat(const sc_core::sc_module_name& name, const Traits& traits, std::vector<bool> cheese);
};

}  // namespace frogsim::rat
