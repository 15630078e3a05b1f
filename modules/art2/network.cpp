#include "modules/art2/network.h"

namespace frogsim::art2 {

Network::Network(const sc_core::sc_module_name& name, const Traits& traits)
    : sc_module(name),
      clock{"clock", traits.period, traits.period},
      input{"input", traits},
      sequencer{"sequencer", traits},
      f0{"f0", traits},
      f1{"f1", traits},
      f2{"f2", traits},
      feedback{"feedback", traits},
      match{"match", traits} {
  sequencer.clock(clock.out);
  sequencer.request(input.request);
  sequencer.learning(input.learning);
  sequencer.excluded(input.excluded);
  sequencer.blank(match.blank);
  sequencer.reset(match.reset);

  f0.clock(clock.out);
  f0.clear(sequencer.start);
  f0.run(sequencer.run_f0);
  f0.in(input.pattern);
  f0.top_down(input.zero);

  f1.clock(clock.out);
  f1.clear(sequencer.clear_f1);
  f1.run(sequencer.run_f1);
  f1.in(f0.held.q);
  f1.top_down(feedback.out);

  for (std::size_t i = 0; i < f2.scores.size(); ++i) {
    WeightCell& cell =
        cells.emplace_back(("cell" + std::to_string(i)).c_str(), traits, static_cast<Node>(i));
    cell.clock(clock.out);
    cell.learn(sequencer.learn);
    cell.winner(f2.winner);
    cell.p(f1.held.p);
    f2.scores[i](cell.score.out);
    feedback.templates[i](cell.down.next);
  }

  f2.clock(clock.out);
  f2.start(sequencer.start);
  f2.choose(sequencer.choose);
  f2.excluded(input.excluded);
  f2.reset(match.reset);
  feedback.enable(sequencer.feed_back);
  feedback.winner(f2.winner);

  match.q0(f0.held.q);
  match.p(f1.held.p);
  match.test(sequencer.test);
}

}  // namespace frogsim::art2
