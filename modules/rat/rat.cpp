#include "modules/rat/rat.h"

namespace frogsim::rat {

Rat::Rat(const sc_core::sc_module_name& name, const Traits& traits, std::vector<bool> cheese)
    : sc_module(name),
      clock{"clock", traits.tick, traits.tick},
      late_clock{"late_clock", traits.tick, traits.tick + traits.tick / 4},
      eye{"eye", traits},
      input{"input", traits},
      walk_axon{"walk_axon", traits.walk.delay * traits.tick},
      turn_axon{"turn_axon", traits.turn.delay * traits.tick},
      walk{"walk", traits.walk, traits.gate},
      turn{"turn", traits.turn, traits.gate},
      body{"body", traits},
      world{"world", traits, std::move(cheese)} {
  eye.near(world.near);
  eye.middle(world.middle);
  eye.far(world.far);
  input.clock(clock.out);
  input.see(eye.see);

  walk_axon.in(input.spike);
  turn_axon.in(input.spike);
  walk.spike(walk_axon.out);
  turn.spike(turn_axon.out);
  for (MotorNeuron* neuron : {&walk, &turn}) {
    neuron->clock(clock.out);
    neuron->late_clock(late_clock.out);
  }

  body.clock(clock.out);
  body.late_clock(late_clock.out);
  body.walk(walk.comparator.fire);
  body.turn(turn.comparator.fire);
  body.cheese(world.here);
  world.late_clock(late_clock.out);
  world.position(body.position);
  world.heading(body.heading);
}

}  // namespace frogsim::rat
