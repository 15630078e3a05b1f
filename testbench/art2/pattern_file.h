#pragma once

#include "src/support/text_file.h"
#include "testbench/art2/presentation.h"

namespace frogsim::art2 {

struct PatternFile {
  std::vector<Pattern> patterns;  ///< At least one, and all of one width.
  std::vector<std::string> ignored_columns;
};

/// Reads a CSV with the columns `pattern`, `in0`, `in1`... and perhaps `learning`, in any order.
PatternFile read_patterns(const TextFile& file);

}  // namespace frogsim::art2
