#pragma once

#include <cstddef>
#include <string>

namespace frogsim::test {

/// Whether an export of `circuit` fails under any of so many random legal inputs: worlds and
/// scripts for `frog`, and scripts for the rest. It shares no stimulus with `verify`.
bool can_be_broken(const std::string& circuit, const std::string& exported, std::size_t tries);

}  // namespace frogsim::test
