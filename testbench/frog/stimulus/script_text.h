#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "modules/core/value.h"
#include "src/support/text_file.h"

namespace frogsim::frog {

using Pattern = std::vector<Value>;

/// How many patterns pattern() can give.
inline constexpr std::size_t kPatternCount = 17;

/// Patterns that differ from each other by 0.05 or more in every visual, and lie within 0.1..0.9.
inline Pattern pattern(std::size_t number, std::size_t visuals) {
  Pattern values;
  for (std::size_t i = 0; i < visuals; ++i)
    values.push_back(
        Value::hundredths(10 + 5 * static_cast<int>((14 + 7 * number + 15 * i) % kPatternCount)));
  return values;
}

/// Writes a script for `tstar`, `chain` or `memory`, as a user would.
class ScriptText {
 public:
  /// `extra_columns` starts with a comma.
  explicit ScriptText(std::size_t visuals, std::string_view extra_columns = "") : text_("op") {
    for (std::size_t i = 1; i <= visuals; ++i) text_ += fmt::format(",a{}", i);
    text_.append(",b").append(extra_columns) += '\n';
  }

  /// `extra_cells` starts with a comma.
  ScriptText& write(const Pattern& visuals, Value taste, std::string_view extra_cells = "") {
    return row("write", visuals, to_string(taste), extra_cells);
  }
  ScriptText& read(const Pattern& visuals, std::string_view extra_cells = "") {
    return row("read", visuals, "", extra_cells);
  }

  TextFile file() const { return {"generated script", text_}; }

 private:
  ScriptText& row(std::string_view op, const Pattern& visuals, std::string_view taste,
                  std::string_view extra_cells) {
    text_ += op;
    for (const Value visual : visuals) text_.append(",").append(to_string(visual));
    text_.append(",").append(taste).append(extra_cells) += '\n';
    return *this;
  }

  std::string text_;
};

}  // namespace frogsim::frog
