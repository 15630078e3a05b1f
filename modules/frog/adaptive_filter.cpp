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
      reading{"reading", shape.decays() ? regions : 0},
      own_stumped{"own_stumped", regions},
      appetite{"appetite", regions},
      alarm{"alarm", regions},
      undecided{"undecided", regions} {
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
  // Inferred: only the stimulus's own plane ages.
  for (std::size_t r = 0; r < reading.size(); ++r) {
    reading[r].connect(inferred(region[r]), inferred(strobe));
    (*plane[r].read).connect(reading[r]);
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
