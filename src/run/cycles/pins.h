#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "modules/core/value.h"
#include "src/netlist/netlist.h"
#include "src/support/text.h"

namespace frogsim {

/// Which edges of a cycle an input follows. A testbench gives the others their meaning.
enum class EdgeGroup : std::uint8_t {};
inline constexpr std::size_t kMostEdgeGroups = 5;

/// A row of a script, apart from its values.
struct ScriptRow {
  std::size_t line = 0;
  std::optional<std::uint8_t> op{};  ///< A position in Pinout::ops.
  bool holds_enable = false;         ///< Through the idle time that follows.
};

/// A port of the top module, and the column that stands for it in scripts and results.
struct Pin {
  std::string port{};
  std::string column{};
  EdgeGroup edges{};
  /// It carries no data, so its fall does not end the cycle, and a row may hold it up.
  bool is_enable = false;
  bool is_optional = false;  ///< A script may leave its column out.
  /// Reads a cell of its column, where that is more than a plain value.
  Value (*read)(std::string_view cell, ScriptRow& row) = nullptr;
  bool is_strobe = false;  ///< See Testbench::strobe().
};

/// How a testbench sees a circuit from outside.
struct Pinout {
  std::vector<Pin> inputs{}, outputs{};
  std::vector<std::string> ops{};  ///< What a script's `op` column takes, if it has one.
  bool has_reference = true;       ///< If not, all that can be checked is that each cycle settles.
  bool is_from_netlist = false;    ///< Its pins are whatever ports the circuit has.
  bool may_run_freely = false;     ///< It has a clock of its own, for all that the testbench knows.
  /// So many of the last outputs were added by an edit. They are shown, and have no reference.
  std::size_t added_outputs = 0;
  /// So many of the first outputs are inputs too. They are checked, and have a column already.
  std::size_t feedthroughs = 0;
  /// The inputs hold from row to row, and the netlist's clock rises after each sample.
  bool is_clocked = false;

  /// The pins of the built-in `circuit` under the netlist's names for them, and the outputs that an
  /// edit has added. Throws if it lacks one, as a netlist that was exported at another size may.
  Pinout fitted_to(const Netlist& netlist, std::string_view circuit, const NetFinder& find) const;
};

/// Adds pins whose columns are their ports in lower case, and which are otherwise as `like`.
inline void add_pins(std::vector<Pin>& pins, const std::vector<std::string>& ports, Pin like = {}) {
  for (const std::string& port : ports) {
    like.port = port;
    like.column = lower_case(port);
    pins.push_back(like);
  }
}

/// Adds a bank of them: A1, A2, ...
inline void add_numbered(std::vector<Pin>& pins, const std::string& stem, std::size_t count,
                         const Pin& like = {}) {
  for (std::size_t i = 1; i <= count; ++i) add_pins(pins, {stem + std::to_string(i)}, like);
}

}  // namespace frogsim
