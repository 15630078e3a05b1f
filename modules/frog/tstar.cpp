#include "modules/frog/tstar.h"

#include <algorithm>

namespace frogsim::frog {
namespace {

/// T's n is 8, 6, 4, 2 for 1 to 4 visuals: the more general a pattern, the slower it is learned.
std::uint16_t full_steps_for(std::size_t visuals) {
  return static_cast<std::uint16_t>(std::max(2, 10 - 2 * static_cast<int>(visuals)));
}

}  // namespace

TStar::TStar(const sc_core::sc_module_name& module_name, std::size_t visuals, bool rounds_t_step)
    : Part(module_name, "T*-element"),
      a{"A", visuals},
      block2{"block2", visuals},
      block7{"block7", full_steps_for(visuals), rounds_t_step} {
  block1.b.connect(b);
  block1.c.connect(c);
  block1.mem3.connect(block3.stored_out);

  block2.a.connect(a);
  block2.gate.connect(block1.gate_out);

  block3.s1.connect(block1.taste_out);
  block3.gate.connect(block1.gate_out);

  block4.e3.connect(block3.match_out);
  block4.vis.connect(block2.vis_out);
  block4.s3.connect(block3.taste_out);

  block5.d4.connect(block4.late_taste_out);
  block5.m4.connect(block4.is_new_out);

  block6.mem3.connect(block3.stored_out);
  block6.mem5.connect(block5.stored_out);
  block6.e3.connect(block3.match_out);
  block6.e5.connect(block5.match_out);

  block7.vis.connect(block2.vis_out);
  block7.nv.connect(block6.nv_out);

  block8.c.connect(c);
  block8.w.connect(block7.w_out);

  d.connect(block7.d_out);
  e.connect(block8.e_out);
  written.connect(block3.stored_out);
}

}  // namespace frogsim::frog
