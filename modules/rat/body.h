#pragma once

#include "modules/kit/ports.h"
#include "modules/rat/traits.h"

namespace frogsim::rat {

/// Registers for position and heading, loaded as `clock` falls, and for energy, as `late_clock`
/// does.
class Body : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, late_clock{"late_clock"};
  kit::Input<bool> walk{"walk"}, turn{"turn"}, cheese{"cheese"};
  kit::Output<Square> position;
  kit::Output<Heading> heading;
  kit::Output<std::int64_t> energy, eaten;

  SC_HAS_PROCESS(Body);
  Body(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        position{"position", {traits.gate}},
        heading{"heading", {traits.gate}},
        energy{"energy", {traits.gate}, traits.energy},
        eaten{"eaten", {traits.gate}},
        traits_(traits) {
    SC_METHOD(move);
    sensitive << clock.falling();
    dont_initialize();
    SC_METHOD(digest);
    sensitive << late_clock.falling();
    dont_initialize();
  }

 private:
  // Both registers load on one edge, so a step takes the heading from before the turn.
  void move() {
    if (walk.read()) position.write(neighbour(position.read(), heading.read(), traits_.size));
    if (turn.read())
      heading.write(static_cast<Heading>((static_cast<int>(heading.read()) + 1) % kHeadings));
  }
  void digest() {
    if (cheese.read()) eaten.write(eaten.read() + 1);
    energy.write(energy.read() + (cheese.read() ? traits_.food : 0) - traits_.metabolism);
  }

  Traits traits_;
};

}  // namespace frogsim::rat
