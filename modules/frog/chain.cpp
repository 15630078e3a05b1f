#include "modules/frog/chain.h"

namespace frogsim::frog {

Chain::Chain(const sc_core::sc_module_name& module_name, const Shape& shape)
    : Part(module_name, "chain"),
      a{"A", shape.visuals},
      read{shape},
      in_use{"IN_USE", shape.counted_positions()},
      tstar{"tstar", shape.chain_length, shape},
      decay{"decay", shape.decays() ? shape.chain_length : 0, shape.decay_step},
      max{"max", shape.chain_length} {
  Tap upstream = nbhood;
  for (TStar& element : tstar) {
    element.a.connect(a);
    element.b.connect(b);
    element.c.connect(upstream);
    upstream = element.e;
  }
  for (std::size_t i = 0; i < decay.size(); ++i)
    decay[i].connect(tstar[i].d, in_use.size() > 0 ? Tap{in_use[i]} : written(i), *read);
  max.connect(shape.decays() ? decay.taps() : tstar.taps(&TStar::d));
  out.connect(max);
}

}  // namespace frogsim::frog
