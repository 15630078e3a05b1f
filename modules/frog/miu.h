#pragma once

#include "modules/frog/mis.h"

namespace frogsim::frog {

/// The memory integration unit (Figure 3.6): one MIS per level. The lowest level that can decide
/// does, and shuts out those above it.
class Miu : public Part {
 public:
  Bank<In> g, b, p;  ///< The level outputs of the good taste, bad taste and pain memories.
  Out miuout{"MIUOUT"}, alarmout{"ALARMOUT"};
  Out nodec4{"NODEC4"};  ///< 1 if no level decides. It keeps this name for any number of levels.

  Miu(const sc_core::sc_module_name& module_name, std::size_t levels);

 private:
  Bank<Mis> mis;
  Maximum appetite, alarm;
  Minimum undecided;
  Bank<Element> gates;
};

}  // namespace frogsim::frog
