#pragma once

#include <string>
#include <systemc>
#include <utility>

#include "modules/core/ports.h"
#include "src/netlist/netlist.h"

namespace frogsim {

/// An input whose net goes by a name that SystemC would not give a port, such as "top.P.0".
struct NamedIn : In {
  NamedIn(const char* port_name, std::string full_name)
      : In(port_name), net_name(std::move(full_name)) {}
  std::string net_name;
};

/// An output that is one of its module's inputs. It is no Out, since SystemC cannot export a port.
struct Feedthrough : sc_core::sc_object {
  Feedthrough(const char* port_name, In& source) : sc_object(port_name), input(source) {}
  In& input;
};

/// Reads the netlist out of an elaborated design. Each net's id is that of its Wire.
Netlist extract_netlist(const sc_core::sc_module& top);

}  // namespace frogsim
