#pragma once

// Netlists as text: the .bench format, with our elements added. docs/netlists.md describes it.

#include <span>
#include <string>

#include "src/config/settings.h"
#include "src/netlist/netlist.h"
#include "src/support/output_file.h"
#include "src/support/text_file.h"

namespace frogsim {

/// `# @assert NET` is this setting for that net, with the value 0.
inline constexpr std::string_view kAssertPrefix = "check.max.";

struct NetlistFile {
  /// As the file has it, with an input added to clock any flip-flops. Nothing has been brought to
  /// rest.
  Netlist netlist;
  std::string circuit;  ///< The circuit that it was exported from, or empty.
  Settings settings;    ///< Its size and timing.
  /// The scope that holds every input, in a file that names no top. An export that has lost its
  /// comments has one.
  std::string unexplained_scope{};
  TextFile source{};
};

NetlistFile read_bench(const TextFile& file);

/// `settings` are the KEY=VALUE pairs that are to go with it.
void write_bench(OutputFile& out, const Netlist& netlist, std::string_view circuit,
                 std::span<const std::string> settings);

/// An element's right-hand side as the file would have it: "S(chain.B, chain.B)".
std::string wiring_of(const Netlist& netlist, NetId element);

}  // namespace frogsim
