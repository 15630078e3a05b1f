#pragma once

#include <utility>

#include "modules/clavier/traits.h"
#include "modules/kit/ports.h"

namespace frogsim::clavier {

/// Each gate has its other input tied to a bit of the target.
class XnorRow : public sc_core::sc_module {
 public:
  kit::Input<Bits> bits{"bits"};
  kit::Output<Bits> agrees;

  SC_HAS_PROCESS(XnorRow);
  XnorRow(const sc_core::sc_module_name& name, Bits target, Time delay)
      : sc_module(name),
        agrees{"agrees", {delay}, Bits(target.size())},
        target_(std::move(target)) {
    SC_METHOD(compare);
    sensitive << bits;
  }

 private:
  void compare() {
    const Bits& string = bits.read();
    agrees.write(bits_where(string.size(), [&](std::size_t i) { return string[i] == target_[i]; }));
  }

  Bits target_;
};

/// Counts ones, in a gate delay for each of its levels.
class AdderTree : public sc_core::sc_module {
 public:
  kit::Input<Bits> agrees{"agrees"};
  kit::Output<int> score;

  SC_HAS_PROCESS(AdderTree);
  AdderTree(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), score{"score", {traits.adder_levels() * traits.gate}} {
    SC_METHOD(add);
    sensitive << agrees;
  }

 private:
  void add() { score.write(ones_in(agrees.read())); }
};

/// Scores a string by how many of its bits agree with a target.
class PoliceArtist : public sc_core::sc_module {
 public:
  kit::Input<Bits> bits{"bits"};
  XnorRow xnors;
  AdderTree adders;

  PoliceArtist(const sc_core::sc_module_name& name, const Traits& traits, Bits target)
      : sc_module(name), xnors{"xnors", std::move(target), traits.gate}, adders{"adders", traits} {
    xnors.bits(bits);
    adders.agrees(xnors.agrees);
  }
};

}  // namespace frogsim::clavier
