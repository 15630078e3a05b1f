#include "modules/clavier/clavier.h"

namespace frogsim::clavier {

Clavier::Clavier(const sc_core::sc_module_name& name, const Traits& traits, const Bits& target,
                 std::uint64_t seed)
    : sc_module(name),
      sequencer{"sequencer", traits},
      emitters{"emitters", traits, seed},
      schedule{"schedule", traits, seed},
      reinforcement{"reinforcement", traits.line + traits.lag * traits.cycle()} {
  emitters.draw(sequencer.draw);
  emitters.latch(sequencer.latch);

  if (traits.task == Task::kPoliceArtist) {
    artist.emplace("artist", traits, target);
    artist->bits(emitters.latches.bits);
    schedule.score(artist->adders.score);
  } else {
    lawnmower.emplace("lawnmower", traits);
    lawnmower->start(sequencer.score);
    lawnmower->bits(emitters.latches.bits);
    schedule.score(lawnmower->mower.score);
  }

  schedule.judge(sequencer.judge);
  reinforcement.in(schedule.counter.verdict);
  emitters.reinforcement(reinforcement.out);
  emitters.adapt(sequencer.adapt);
}

}  // namespace frogsim::clavier
