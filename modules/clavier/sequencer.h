#pragma once

#include "modules/clavier/traits.h"
#include "modules/kit/ports.h"

namespace frogsim::clavier {

/// A ring counter with one line high for each phase of a cycle, from time 0. It sleeps through a
/// phase instead of counting its clocks, which would cost events and show nothing.
class Sequencer : public sc_core::sc_module {
 public:
  kit::Output<bool> draw{"draw", Lag{}}, latch{"latch", Lag{}}, score{"score", Lag{}},
      judge{"judge", Lag{}}, adapt{"adapt", Lag{}};

  SC_HAS_PROCESS(Sequencer);
  Sequencer(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        clock_(kit::kernel_time(traits.clock)),
        scoring_(kit::kernel_time(traits.scoring_clocks() * traits.clock)) {
    SC_METHOD(next_phase);
  }

 private:
  void next_phase() {
    ring_[phase_]->write(false);
    phase_ = (phase_ + 1) % ring_.size();
    ring_[phase_]->write(true);
    next_trigger(ring_[phase_] == &score ? scoring_ : clock_);
  }

  std::array<kit::Output<bool>*, 5> ring_{&draw, &latch, &score, &judge, &adapt};
  std::size_t phase_ = ring_.size() - 1;
  sc_core::sc_time clock_, scoring_;
};

}  // namespace frogsim::clavier
