#pragma once

#include <algorithm>
#include <string_view>

namespace frogsim {

/// Walks a text's lines, whichever way they end.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  bool next() {
    if (rest_.empty()) return false;
    const auto* end = std::ranges::find_if(rest_, [](char c) { return c == '\r' || c == '\n'; });
    line_ = {rest_.begin(), end};
    rest_.remove_prefix(line_.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    ++number_;
    return true;
  }

  std::string_view text() const { return line_; }
  std::size_t number() const { return number_; }

 private:
  std::string_view rest_, line_;
  std::size_t number_ = 0;
};

}  // namespace frogsim
