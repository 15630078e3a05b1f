#pragma once

#include <deque>

#include "modules/art2/layer.h"
#include "modules/art2/match_comparator.h"
#include "modules/art2/sequencer.h"
#include "modules/art2/weight_cell.h"
#include "modules/art2/winner_take_all.h"
#include "modules/kit/clock.h"

namespace frogsim::art2 {

/// The wires that the outside world drives. They change only while the network is idle.
class Terminals : public sc_core::sc_module {
 public:
  kit::Output<std::string> label{"label", Lag{}};  ///< Only for the waveform.
  kit::Output<Vector> pattern, zero;
  kit::Output<bool> learning{"learning", Lag{}};
  kit::Output<std::vector<bool>> excluded;  ///< Nodes that may not win. At least one must be left.
  kit::Output<std::int64_t> request{"request", Lag{}};

  Terminals(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        pattern{"pattern", Lag{}, Vector(traits.width)},
        zero{"zero", Lag{}, Vector(traits.width)},
        excluded{"excluded", Lag{},
                 std::vector<bool>(static_cast<std::size_t>(traits.categories))} {}
};

/// ART2 (Carpenter and Grossberg, 1987), as Steve Lehar simulated it in 1989. The clock rises at
/// each whole period.
class Network : public sc_core::sc_module {
 public:
  kit::Clock clock;
  Terminals input;
  Sequencer sequencer;
  Layer f0, f1;
  std::deque<WeightCell> cells;
  WinnerTakeAll f2;
  Feedback feedback;
  MatchComparator match;

  Network(const sc_core::sc_module_name& name, const Traits& traits);
};

}  // namespace frogsim::art2
