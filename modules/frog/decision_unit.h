#pragma once

#include "modules/core/bank.h"
#include "modules/core/part.h"
#include "modules/logic/elements.h"

namespace frogsim::frog {

/// The decision unit (Figure 3.7, Table 3.2): weighs memory against hunger and fatigue, and raises
/// exactly one of five decision lines. The wiring and the two comparators are ours.
class DecisionUnit : public Part {
 public:
  Bank<In> a;
  In miuoutf{"MIUOUTF"}, alarmf{"ALARMF"}, nodecf{"NODECF"};
  In hunger{"HUNGER"}, fatigue{"FATIGUE"};
  In here{"HERE"};  ///< 1 if the stimulus is in FROG's own region.
  Out feed_out{"FEED"};
  Out flee_out{"FLEE"}, wary_out{"WARY"}, ignore_out{"IGNORE"}, eat_out{"EAT"}, tired_out{"TIRED"};

  DecisionUnit(const sc_core::sc_module_name& module_name, std::size_t visuals);

 private:
  Maximum innate;
  Selective hungry{"hungry"}, curiosity{"curiosity"};
  Maximum appeal{"appeal"};
  Minimum urge{"urge", 3};
  Complement reserve{"reserve"};
  SenseIndicator has_reserve{"has_reserve"};
  Complement starving{"starving"};
  Selective desperation{"desperation"};
  Maximum feed{"feed"};

  Comparator alarmed{"alarmed"}, weary{"weary"};
  Selective strong_feed{"strong_feed"};
  SenseIndicator keen{"keen"};
  Complement calm{"calm"}, elsewhere{"elsewhere"}, idle{"idle"}, fresh{"fresh"};
  Minimum flee{"flee"}, wary{"wary"}, ignore{"ignore"}, eat{"eat", 3}, tired{"tired", 3};
};

}  // namespace frogsim::frog
