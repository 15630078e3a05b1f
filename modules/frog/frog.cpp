#include "modules/frog/frog.h"

namespace frogsim::frog {

Frog::Frog(const sc_core::sc_module_name& module_name, const Shape& shape)
    : Part(module_name, "FROG"),
      a{"A", shape.visuals},
      region{"REGION", shape.regions},
      filter{"filter", shape, shape.regions},
      du{"du", shape.visuals} {
  filter.a.connect(a);
  filter.region.connect(region);
  filter.good.connect(good);
  filter.bad.connect(bad);
  filter.pain.connect(pain);
  filter.nbhood.connect(nbhood);
  filter.strobe.connect(strobe);

  du.a.connect(a);
  du.miuoutf.connect(filter.miuoutf);
  du.alarmf.connect(filter.alarmf);
  du.nodecf.connect(filter.nodecf);
  du.hunger.connect(hunger);
  du.fatigue.connect(fatigue);
  du.here.connect(here);

  miuoutf.connect(filter.miuoutf);
  alarmf.connect(filter.alarmf);
  nodecf.connect(filter.nodecf);
  feed.connect(du.feed_out);
  flee.connect(du.flee_out);
  wary.connect(du.wary_out);
  ignore.connect(du.ignore_out);
  eat.connect(du.eat_out);
  tired.connect(du.tired_out);
}

}  // namespace frogsim::frog
