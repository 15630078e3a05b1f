#pragma once

#include <deque>

#include "modules/art2/traits.h"
#include "modules/kit/ports.h"

namespace frogsim::art2 {

/// Finds the unbarred node with the best score, and makes it the winner when told to choose. A
/// reset bars the winner until the next pattern.
class WinnerTakeAll : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, start{"start"}, choose{"choose"}, reset{"reset"};
  kit::Input<std::vector<bool>> excluded{"excluded"};  ///< What the bar latches start from.
  std::deque<kit::Input<double>> scores;
  kit::Output<std::vector<bool>> barred;
  kit::Output<Node> best, winner;

  SC_HAS_PROCESS(WinnerTakeAll);
  WinnerTakeAll(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        barred{"barred",
               {traits.delays.gate},
               std::vector<bool>(static_cast<std::size_t>(traits.categories))},
        best{"best", {traits.delays.adder}, kNoNode},
        winner{"winner", {traits.delays.gate}, kNoNode} {
    SC_METHOD(compare);
    sensitive << barred;
    for (Node node = 0; node < traits.categories; ++node)
      sensitive << scores.emplace_back(("score" + std::to_string(node)).c_str());
    SC_METHOD(latch);
    sensitive << clock.rising();
    dont_initialize();
  }

 private:
  void compare() {
    Node leading = kNoNode;
    double to_beat = 0;
    for (std::size_t node = 0; node < scores.size(); ++node) {
      if (barred.read()[node] || (leading != kNoNode && scores[node].read() <= to_beat)) continue;
      leading = static_cast<Node>(node);
      to_beat = scores[node].read() + kTie;
    }
    best.write(leading);
  }

  void latch() {
    if (start.read()) {
      barred.write(excluded.read());
      winner.write(kNoNode);
    } else if (choose.read()) {
      winner.write(best.read());
    } else if (reset.read() && winner.read() != kNoNode) {
      std::vector<bool> bars = barred.read();
      bars[static_cast<std::size_t>(winner.read())] = true;
      barred.write(std::move(bars));
    }
  }
};

}  // namespace frogsim::art2
