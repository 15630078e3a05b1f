#include "modules/frog/plane.h"

namespace frogsim::frog {

Plane::Plane(const sc_core::sc_module_name& module_name, const Shape& shape)
    : Part(module_name, "plane"),
      a{"A", shape.visuals},
      read{shape},
      in_use{"IN_USE", 3 * shape.counted_positions()},
      written{"WRITTEN", in_use.size()},
      gtm{"gtm", shape},
      btm{"btm", shape},
      pm{"pm", shape},
      miu{"miu", shape.visuals} {
  std::size_t line = 0;
  const auto wire_up = [&](Memory& memory, In& nonvisual, Bank<In>& levels) {
    memory.a.connect(a);
    memory.b.connect(nonvisual);
    memory.nbhood.connect(nbhood);
    memory.read.connect(read);
    levels.connect(memory.level);
    for (std::size_t j = 0; j < memory.in_use.size(); ++j, ++line) {
      memory.in_use[j].connect(in_use[line]);
      written[line].connect(*memory.written[j].operator->());
    }
  };
  wire_up(gtm, good, miu.g);
  wire_up(btm, bad, miu.b);
  wire_up(pm, pain, miu.p);

  miuout.connect(miu.miuout);
  alarmout.connect(miu.alarmout);
  nodec4.connect(miu.nodec4);
}

}  // namespace frogsim::frog
