#include "modules/frog/adaptive_filter.h"

namespace frogsim::frog {

AdaptiveFilter::Gates::Gates(const sc_core::sc_module_name& module_name, std::size_t visuals)
    : Part(module_name, "region gates"), a{"A", visuals}, sa{"sa", visuals} {
  // The second read opens the visuals alone, so that it can never write.
  open.connect(region, second);
  for (std::size_t i = 0; i < visuals; ++i) sa[i].connect(a[i], open);
  sgood.connect(good, region);
  sbad.connect(bad, region);
  spain.connect(pain, region);
  snbhood.connect(nbhood, region);
}

AdaptiveFilter::AdaptiveFilter(const sc_core::sc_module_name& module_name, const Shape& shape,
                               std::size_t regions)
    : Part(module_name, "adaptive filter"),
      a{"A", shape.visuals},
      region{"REGION", regions},
      gates{"gates", regions, shape.visuals},
      plane{"plane", regions, shape},
      stumped{"stumped", regions},
      reading{"reading", shape.decays() && shape.ageing == Ageing::kOwn ? regions : 0},
      own_stumped{"own_stumped", regions},
      appetite{"appetite", regions},
      alarm{"alarm", regions},
      undecided{"undecided", regions},
      in_use{"in_use", plane[0].in_use.size(), regions} {
  for (std::size_t r = 0; r < regions; ++r) {
    gates[r].a.connect(a);
    gates[r].region.connect(region[r]);
    gates[r].second.connect(second);
    gates[r].good.connect(good);
    gates[r].bad.connect(bad);
    gates[r].pain.connect(pain);
    gates[r].nbhood.connect(nbhood);

    plane[r].a.connect(gates[r].sa);
    plane[r].good.connect(gates[r].sgood);
    plane[r].bad.connect(gates[r].sbad);
    plane[r].pain.connect(gates[r].spain);
    plane[r].nbhood.connect(gates[r].snbhood);

    stumped[r].connect(region[r], plane[r].nodec4);
  }
  // The 1973 program counts the positions in use once for each kind of memory, whatever the plane.
  for (std::size_t line = 0; line < in_use.size(); ++line) {
    std::vector<Tap> written;
    for (Plane& each : plane) written.emplace_back(each.written[line]);
    in_use[line].connect(written);
  }
  for (std::size_t r = 0; r < regions && shape.decays(); ++r) {
    if (shape.ageing == Ageing::kOwn) reading[r].connect(region[r], strobe);
    (*plane[r].read).connect(shape.ageing == Ageing::kOwn ? Tap{reading[r]} : Tap{strobe});
    plane[r].in_use.connect(in_use);
  }
  // From the own plane's NODEC4, not NODECF: an answer from another plane would end the very read
  // that found it, and the loop would never settle.
  own_stumped.connect(stumped.taps());
  second.connect(inferred(strobe), inferred(own_stumped));

  appetite.connect(plane.taps(&Plane::miuout));
  alarm.connect(plane.taps(&Plane::alarmout));
  undecided.connect(plane.taps(&Plane::nodec4));
  miuoutf.connect(appetite);
  alarmf.connect(alarm);
  nodecf.connect(undecided);
}

}  // namespace frogsim::frog
