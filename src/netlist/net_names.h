#pragma once

#include <string>
#include <string_view>

#include "src/netlist/netlist.h"

namespace frogsim {

/// The net that a user means: a net's or a port's full name, or an ending that fits only one net,
/// such as "tstar2.block3.mem3". Throws a UserError that suggests the closest.
NetId net_named(const Netlist& netlist, std::string_view name);

/// A dotted name as waveforms and Verilog have it. A byte that GTKWave or a Verilog preprocessor
/// might trip on becomes %XX, as in a URL, so that no two names come out alike.
std::string portable_name(std::string_view name);

}  // namespace frogsim
