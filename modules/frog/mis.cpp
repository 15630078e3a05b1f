#include "modules/frog/mis.h"

namespace frogsim::frog {

Mis::Contender::Contender(const sc_core::sc_module_name& module_name)
    : Part(module_name, "contender") {
  near.connect(x, top);
  is_near.connect(near);
  behind.connect(is_near);
  clear.connect(first_rival_behind, second_rival_behind);
  strong.connect(x, x);
  win.connect(strong, clear);
  behind_out.connect(behind);
  win_out.connect(win);
}

Mis::Mis(const sc_core::sc_module_name& module_name) : Part(module_name, "MIS (our wiring)") {
  top.connect(g, b, p);
  const auto enter = [this](Contender& contender, In& x, Contender& first, Contender& second) {
    contender.x.connect(x);
    contender.top.connect(top);
    contender.first_rival_behind.connect(first.behind_out);
    contender.second_rival_behind.connect(second.behind_out);
  };
  enter(good, g, bad, pain);
  enter(bad, b, good, pain);
  enter(pain, p, good, bad);

  not_b.connect(b);
  distaste.connect(not_b, bad.win_out);  // A winner is at least 0.5, so it can open an S.
  appetite.connect(good.win_out, distaste);
  winner.connect(good.win_out, bad.win_out, pain.win_out);
  decided.connect(winner);
  undecided.connect(decided);

  out.connect(appetite);
  alarm.connect(pain.win_out);
  nodec.connect(undecided);
}

}  // namespace frogsim::frog
