#pragma once

#include "modules/art2/traits.h"
#include "modules/kit/ports.h"

namespace frogsim::art2 {

enum class Phase : std::uint8_t {
  kIdle,
  kStart,   ///< F0 and the bars are cleared.
  kF0,      ///< F0 settles.
  kClear,   ///< F1 is cleared.
  kF1,      ///< F1 settles, with no feedback.
  kChoose,  ///< The best unbarred node becomes the winner.
  kSearch,  ///< F1 runs with the winner's template.
  kTest,    ///< A poor match bars the winner.
  kRecord,  ///< The outcome, the winner, the match and the scores are there to be read.
  kLearn,
};

std::string trace_text(Phase phase);

/// Takes the network through its phases, once for each new number on `request`. A control line is
/// high during its phases, and takes effect at the rising edges that end their clocks.
class Sequencer : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, learning{"learning"}, blank{"blank"}, reset{"reset"};
  kit::Input<std::int64_t> request{"request"};
  kit::Input<std::vector<bool>> excluded{"excluded"};
  kit::Output<Phase> phase;
  kit::Output<bool> start, run_f0, clear_f1, run_f1, feed_back, choose, test, learn;
  kit::Output<Outcome> outcome;
  kit::Output<bool> reset_flag;

  SC_HAS_PROCESS(Sequencer);
  Sequencer(const sc_core::sc_module_name& name, const Traits& traits);

 private:
  void count();
  Phase next_phase();
  Phase begin_pattern();
  Phase after_clean_test();
  Phase after_race_test();
  int clocks_in(Phase coming) const;
  void enter(Phase coming);

  Search search_;
  std::int64_t served_ = 0;
  int clocks_left_ = 1;
  int tries_ = 0;
  std::ptrdiff_t unbarred_ = 0;
};

}  // namespace frogsim::art2
