#pragma once

#include <string>

#include "src/support/text_file.h"

namespace frogsim {

/// TOML as people type it, made strict for toml++, line for line.
///
/// Every bare value gains quotes, so `.8`, `0,8`, `10 ns` and `10%` reach their readers as typed.
/// Semicolons between a list's values become commas. Odd spaces and line ends become plain ones.
/// Nothing else is judged here, but for nesting deep enough to overflow toml++'s stack.
std::string mended_toml(const TextFile& file);

}  // namespace frogsim
