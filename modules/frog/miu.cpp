#include "modules/frog/miu.h"

#include <string>
#include <vector>

namespace frogsim::frog {

Miu::Miu(const sc_core::sc_module_name& module_name, std::size_t levels)
    : Part(module_name, "MIU"),
      g{"G", levels},
      b{"B", levels},
      p{"P", levels},
      mis{"mis", levels},
      appetite{"appetite", levels},
      alarm{"alarm", levels},
      undecided{"undecided", levels} {
  mis[0].g.connect(g[0]);
  mis[0].b.connect(b[0]);
  mis[0].p.connect(p[0]);
  std::vector<Tap> nodecs{mis[0].nodec};

  for (std::size_t k = 1; k < levels; ++k) {
    const std::string level = std::to_string(k + 1);
    auto& open = gates.add<Minimum>("open" + level, k);
    open.connect(nodecs);
    const auto gated = [&](const std::string& label, In& x) -> Selective& {
      auto& gate = gates.add<Selective>(label + level);
      gate.connect(x, open);
      return gate;
    };
    mis[k].g.connect(gated("sg", g[k]));
    mis[k].b.connect(gated("sb", b[k]));
    mis[k].p.connect(gated("sp", p[k]));
    nodecs.emplace_back(mis[k].nodec);
  }

  appetite.connect(mis.taps(&Mis::out));
  alarm.connect(mis.taps(&Mis::alarm));
  undecided.connect(nodecs);
  miuout.connect(appetite);
  alarmout.connect(alarm);
  nodec4.connect(undecided);
}

}  // namespace frogsim::frog
