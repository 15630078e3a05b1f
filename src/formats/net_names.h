#pragma once

#include <string_view>

#include "src/netlist/netlist.h"

namespace frogsim {

/// The net that a user means: a net's or a port's full name, or an ending that fits only one net,
/// such as "tstar2.block3.mem3". Throws a UserError that suggests the closest.
NetId net_named(const Netlist& netlist, std::string_view name);

}  // namespace frogsim
