#pragma once

#include "modules/frog/plane.h"

namespace frogsim::frog {

/// The adaptive filter (Figure 3.4): a plane per region. A stimulus goes to its own region's plane,
/// and in a read that this plane cannot decide, to all the others too.
class AdaptiveFilter : public Part {
 public:
  Bank<In> a;
  Bank<In> region;  ///< One line per region; one is up.
  In good{"GOOD"}, bad{"BAD"}, pain{"PAIN"}, nbhood{"NBHOOD"};
  /// Ours. NODEC4 is also 1 while a plane is idle or settling, so this says when to believe it.
  /// It rises in reads only.
  In strobe{"STROBE"};
  Out miuoutf{"MIUOUTF"}, alarmf{"ALARMF"}, nodecf{"NODECF"};

  AdaptiveFilter(const sc_core::sc_module_name& module_name, const Shape& shape,
                 std::size_t regions);

 private:
  /// The gates in front of one plane.
  class Gates : public Part {
   public:
    Bank<In> a;
    In region{"REGION"}, second{"SECOND"};
    In good{"GOOD"}, bad{"BAD"}, pain{"PAIN"}, nbhood{"NBHOOD"};
    Maximum open{"open"};
    Bank<Selective> sa;
    Selective sgood{"sgood"}, sbad{"sbad"}, spain{"spain"}, snbhood{"snbhood"};

    Gates(const sc_core::sc_module_name& module_name, std::size_t visuals);
  };

  Bank<Gates> gates;
  Bank<Plane> plane;
  Bank<Minimum> stumped, reading;
  Maximum own_stumped;
  Minimum second{"second"};
  Maximum appetite, alarm;
  Minimum undecided;
  Bank<Maximum> in_use;
};

}  // namespace frogsim::frog
