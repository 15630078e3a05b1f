#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim {

/// Full names, to choose among with shell-style patterns: `*` (which crosses dots), `?` and
/// `[1-3]`.
///
/// A name may hold those marks itself, as `y[0]` does. So a pattern is read as literally as it can
/// be: first as a whole name, then with only `*` wild, then `?` too, and last brackets too. The
/// first reading that matches anything stands.
class NameIndex {
 public:
  struct Selection {
    std::vector<std::size_t> positions;  ///< In ascending order.
    /// Higher for a pattern that spells out more.
    std::size_t specificity = 0;
  };

  /// The text of the names must outlive this.
  explicit NameIndex(std::vector<std::string_view> names) : names_(std::move(names)) {}

  Selection select(std::string_view pattern);

  /// Throws a UserError that says no `noun` matches, and suggests a pattern if one is near.
  [[noreturn]] void fail_to_match(std::string_view pattern, std::string_view noun) const;

 private:
  /// A whole name, or its end from one of its dots.
  using Tail = std::pair<std::string_view, std::size_t>;

  std::vector<std::size_t> candidates(std::string_view pattern, std::string_view wild);

  std::vector<std::string_view> names_;
  std::vector<Tail> tails_;  ///< Sorted. Made once enough patterns have come to repay it.
  std::size_t searches_ = 0;
};

}  // namespace frogsim
