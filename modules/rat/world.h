#pragma once

#include <utility>
#include <vector>

#include "modules/kit/ports.h"
#include "modules/rat/traits.h"

namespace frogsim::rat {

/// A memory of one bit a square. It reads out the rat's square and the three ahead, and clears the
/// rat's as `late_clock` falls.
class World : public sc_core::sc_module {
 public:
  kit::Input<bool> late_clock{"late_clock"};
  kit::Input<Square> position{"position"};
  kit::Input<Heading> heading{"heading"};
  kit::Output<bool> here, near, middle, far;

  SC_HAS_PROCESS(World);
  World(const sc_core::sc_module_name& name, const Traits& traits, std::vector<bool> cheese)
      : sc_module(name),
        here{"here", {traits.gate}},
        near{"near", {traits.gate}},
        middle{"middle", {traits.gate}},
        far{"far", {traits.gate}},
        size_(traits.size),
        cheese_(std::move(cheese)) {
    SC_METHOD(read_out);
    sensitive << position << heading;
    SC_METHOD(clear);
    sensitive << late_clock.falling();
    dont_initialize();
  }

  const std::vector<bool>& cheese() const { return cheese_; }

 private:
  void read_out() {
    Square square = position.read();
    for (kit::Output<bool>* output : {&here, &near, &middle, &far}) {
      output->write(cheese_[address_of(square, size_)]);
      square = neighbour(square, heading.read(), size_);
    }
  }
  void clear() {
    if (!here.read()) return;
    cheese_[address_of(position.read(), size_)] = false;
    read_out();
  }

  int size_;
  std::vector<bool> cheese_;
};

}  // namespace frogsim::rat
