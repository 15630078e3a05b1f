#include "modules/frog/chain.h"

namespace frogsim::frog {

Chain::Chain(const sc_core::sc_module_name& module_name, const Shape& shape)
    : Part(module_name, "chain"),
      a{"A", shape.visuals},
      read{shape},
      tstar{"tstar", shape.chain_length, shape.visuals},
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
    decay[i].connect(tstar[i].d, tstar[i].written, *read);
  max.connect(shape.decays() ? decay.taps() : tstar.taps(&TStar::d));
  out.connect(max);
}

}  // namespace frogsim::frog
