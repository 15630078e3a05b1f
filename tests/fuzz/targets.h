#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim::fuzz {

/// A parser, and good input for a fuzzer to start from.
struct Target {
  std::string_view name;
  /// May throw a UserError. Anything else is a bug.
  void (*read)(const std::string& text);
  std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

}  // namespace frogsim::fuzz
