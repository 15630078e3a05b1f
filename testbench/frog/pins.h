#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "src/formats/text.h"

namespace frogsim::frog {

/// Which edges of a cycle an input follows.
enum class Role : std::uint8_t {
  kA,
  kB,
  kNbhood,
  kStrobe,
  kContext,  ///< REGION and the body: up before, and down after, every other edge.
};

/// A port of the top module, and the column that stands for it in scripts and results.
struct Pin {
  std::string port;
  std::string column;
  Role role = Role::kA;
  bool is_flag = false;  ///< Takes only 0 and 1.
};

/// How a testbench sees one of FROG's circuits from outside.
struct Pinout {
  std::vector<Pin> inputs{}, outputs{};
  std::size_t chain_length = 0;  ///< 0 if it has no T*-elements.
  std::size_t mis_levels = 0;    ///< How many MISs an answer may pass through.
  bool has_reference = true;     ///< If not, all that can be checked is that each cycle settles.
  bool is_from_netlist = false;  ///< Its pins are whatever ports the circuit has.
  bool may_run_freely = false;   ///< It has a clock of its own, for all that the testbench knows.
  /// So many of the last outputs were added by an edit. They are shown, and have no reference.
  std::size_t added_outputs = 0;
};

/// Adds pins whose columns are their ports in lower case.
inline void add_pins(std::vector<Pin>& pins, std::initializer_list<std::string> ports,
                     Role role = Role::kA) {
  for (const std::string& port : ports) pins.push_back({port, lower_case(port), role});
}

/// Adds a bank of them: A1, A2, ...
inline void add_numbered(std::vector<Pin>& pins, const std::string& stem, std::size_t count,
                         Role role = Role::kA) {
  for (std::size_t i = 1; i <= count; ++i) add_pins(pins, {stem + std::to_string(i)}, role);
}

}  // namespace frogsim::frog
