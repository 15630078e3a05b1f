#pragma once

#include "modules/frog/adaptive_filter.h"
#include "modules/frog/decision_unit.h"

namespace frogsim::frog {

/// The whole machine (chapter 3). Its body and its world are the testbench's.
class Frog : public Part {
 public:
  Bank<In> a;
  In good{"GOOD"}, bad{"BAD"}, pain{"PAIN"}, nbhood{"NBHOOD"}, strobe{"STROBE"};
  In hunger{"HUNGER"}, fatigue{"FATIGUE"}, here{"HERE"};
  Bank<In> region;
  Out miuoutf{"MIUOUTF"}, alarmf{"ALARMF"}, nodecf{"NODECF"}, feed{"FEED"};
  Out flee{"FLEE"}, wary{"WARY"}, ignore{"IGNORE"}, eat{"EAT"}, tired{"TIRED"};

  Frog(const sc_core::sc_module_name& module_name, const Shape& shape);

 private:
  AdaptiveFilter filter;
  DecisionUnit du;
};

}  // namespace frogsim::frog
