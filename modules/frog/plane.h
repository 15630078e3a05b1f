#pragma once

#include "modules/frog/memory.h"
#include "modules/frog/miu.h"

namespace frogsim::frog {

/// All that FROG knows of one region (Figure 3.3): good taste, bad taste and pain memories, and
/// the unit that weighs them.
class Plane : public Part {
 public:
  Bank<In> a;
  In good{"GOOD"}, bad{"BAD"}, pain{"PAIN"}, nbhood{"NBHOOD"};
  ReadInput read;
  Out miuout{"MIUOUT"}, alarmout{"ALARMOUT"}, nodec4{"NODEC4"};

  /// By kind of memory, and then by position: what decay is told, and what it is told it from.
  Bank<In> in_use;
  Bank<Out> written;

  Plane(const sc_core::sc_module_name& module_name, const Shape& shape);

 private:
  Memory gtm, btm, pm;
  Miu miu;
};

}  // namespace frogsim::frog
