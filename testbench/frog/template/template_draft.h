#pragma once

#include <string>
#include <vector>

#include "modules/frog/tstar_wiring.h"
#include "src/support/text_file.h"

namespace frogsim::frog {

/// A template's lines, each well formed, before they have been put together for any N.
struct TemplateDraft {
  struct Block {
    std::string name, caption;
  };
  struct Definition {
    std::size_t line = 0;
    std::string block;
    std::string name, word, parameter;
    std::vector<std::string> arguments{};
    std::string inferred_pins{};
    bool is_inferred_for_one_visual = false;
  };

  std::vector<Block> blocks;
  std::vector<Definition> definitions;

  /// Throws a UserError with the line, unless they make a T*-element of this N.
  TStarWiring wiring_for(std::size_t visuals, const TextFile& file) const;
};

/// Refuses a template that is larger than this, in elements and their inputs together.
void require_few_pins(std::size_t count);

}  // namespace frogsim::frog
