#pragma once

#include <optional>

#include "modules/clavier/emitters.h"
#include "modules/clavier/lawnmower.h"
#include "modules/clavier/police_artist.h"
#include "modules/clavier/schedule.h"
#include "modules/clavier/sequencer.h"
#include "modules/kit/delay_line.h"

namespace frogsim::clavier {

/// Emitters that a percentile schedule shapes, after Kemp's Appendix E. Cycle c, from 1, ends at
/// c times Traits::cycle().
class Clavier : public sc_core::sc_module {
 public:
  Sequencer sequencer;
  Emitters emitters;
  std::optional<PoliceArtist> artist;  ///< Only the task's own scorer is built.
  std::optional<Lawnmower> lawnmower;
  Schedule schedule;
  kit::DelayLine<Verdict> reinforcement;

  /// Only the Police Artist reads `target`, which then has a bit for each emitter.
  Clavier(const sc_core::sc_module_name& name, const Traits& traits, const Bits& target,
          std::uint64_t seed);
};

}  // namespace frogsim::clavier
