#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "modules/core/time.h"
#include "modules/logic/rules.h"

namespace frogsim::frog {

/// A T*-element of one N as data, for building it otherwise than Figure 2.3 has it.
struct TStarWiring {
  /// Counts A1 to AN, B and C, and then the elements of each block in turn.
  enum class Source : std::uint32_t {};

  struct Gate {
    std::string name;
    Rule rule;  ///< A T with no n of its own takes the usual one.
    std::string delay_key;
    Time delay{};  ///< Of a DELAY.
    std::vector<Source> inputs{};
    std::vector<std::size_t> inferred_pins{};
  };
  /// A name for a net that crosses a block's boundary. It connects nothing.
  struct Port {
    std::string name;
    Source source{};
  };
  struct Block {
    std::string name, caption;
    std::vector<Gate> gates{};
    std::vector<Port> inputs{}, outputs{};
  };

  std::vector<Block> blocks;
  Source d{}, e{}, written{};
  std::size_t pin_count = 0;  ///< Of all its elements, outputs included.
};

}  // namespace frogsim::frog
