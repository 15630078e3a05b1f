#pragma once

#include "modules/art2/arithmetic.h"

namespace frogsim::art2 {

/// Ends a pass as the clock rises. Only u goes round again; p and q are held for other modules.
class LayerRegister : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, clear{"clear"}, run{"run"};
  kit::Input<Vector> next_u{"next_u"}, next_p{"next_p"}, next_q{"next_q"};
  kit::Output<Vector> u, p, q;

  SC_HAS_PROCESS(LayerRegister);
  LayerRegister(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        u{"u", {traits.delays.gate}, Vector(traits.width)},
        p{"p", {traits.delays.gate}, Vector(traits.width)},
        q{"q", {traits.delays.gate}, Vector(traits.width)} {
    SC_METHOD(latch);
    sensitive << clock.rising();
    dont_initialize();
  }

 private:
  void latch() {
    if (clear.read()) {
      u.write(Vector(u.read().size()));
    } else if (run.read()) {
      u.write(next_u.read());
      p.write(next_p.read());
      q.write(next_q.read());
    }
  }
};

/// F0 or F1: two loops that normalise a pattern and suppress its noise, one pass to a clock.
class Layer : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, clear{"clear"}, run{"run"};
  kit::Input<Vector> in{"in"}, top_down{"top_down"};
  Adder w, p;
  Normaliser x, q;
  ThresholdGate fx, fq;
  Adder v;
  Normaliser u;
  LayerRegister held;

  Layer(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        w{"w", traits, traits.a},
        p{"p", traits, 1},
        x{"x", traits},
        q{"q", traits},
        fx{"fx", traits},
        fq{"fq", traits},
        v{"v", traits, traits.b},
        u{"u", traits},
        held{"held", traits} {
    w.plain(in);
    w.scaled(held.u);
    x.in(w.out);
    fx.in(x.out);

    p.plain(held.u);
    p.scaled(top_down);
    q.in(p.out);
    fq.in(q.out);

    v.plain(fx.out);
    v.scaled(fq.out);
    u.in(v.out);
    held.clock(clock);
    held.clear(clear);
    held.run(run);
    held.next_u(u.out);
    held.next_p(p.out);
    held.next_q(q.out);
  }
};

}  // namespace frogsim::art2
