#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace frogsim {

/// A shell-style pattern for full names: `*` (which crosses dots), `?` and `[1-3]`.
class Glob {
 public:
  explicit Glob(std::string pattern) : pattern_(std::move(pattern)) {}

  /// The pattern that matches `name` alone.
  static std::string literal(std::string_view name);

  bool matches(const std::string& name) const;
  /// How many characters it spells out. Of two matching patterns, the higher is the more specific.
  std::size_t specificity() const;

  /// Throws a UserError that says no `noun` matches, and suggests a pattern that one of `names`
  /// would.
  [[noreturn]] void fail_to_match(std::string_view noun,
                                  std::span<const std::string_view> names) const;

 private:
  std::string pattern_;
};

}  // namespace frogsim
