#pragma once

#include <string>
#include <string_view>

#include "src/netlist/net_names.h"
#include "src/netlist/netlist.h"
#include "src/support/output_file.h"

namespace frogsim {

/// Writes the element library and the circuit, as one flat structural module named after its top.
/// A value is a 24-bit count of steps, and every net keeps its full name.
void write_verilog_netlist(OutputFile& out, const Netlist& netlist, const Delays& delays);

/// An escaped identifier, which may hold dots and can never be a keyword.
inline std::string verilog_name(std::string_view name) {
  return fmt::format("\\{} ", portable_name(name));
}

/// In picoseconds. A number with no size may have as few as 32 bits.
inline std::string verilog_time(Time time) {
  return fmt::format(fmt::runtime(time.count() <= INT32_MAX ? "{}" : "(64'd{})"), time.count());
}

/// The circuit's module. It gains a $ if one of ours might have its name.
inline std::string verilog_module_name(const Netlist& netlist) {
  return fmt::format("\\{}{} ", portable_name(netlist.top()),
                     netlist.top().starts_with("frogsim_") ? "$" : "");
}

}  // namespace frogsim
