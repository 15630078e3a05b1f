#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "modules/core/value.h"
#include "src/support/text_file.h"
#include "testbench/frog/stimulus/scene.h"

namespace frogsim::frog {

/// Writes a script for `tstar`, `chain` or `memory`, as a user would.
class ScriptText {
 public:
  /// `extra_columns` starts with a comma.
  explicit ScriptText(std::size_t visuals, std::string_view extra_columns = "")
      : visuals_(visuals), text_("op") {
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

  TextFile file() const { return {"generated.csv", text_}; }

 private:
  ScriptText& row(std::string_view op, const Pattern& visuals, std::string_view taste,
                  std::string_view extra_cells) {
    text_ += op;
    for (const Value visual : std::span{visuals}.first(visuals_))
      text_.append(",").append(to_string(visual));
    text_.append(",").append(taste).append(extra_cells) += '\n';
    return *this;
  }

  std::size_t visuals_;
  std::string text_;
};

}  // namespace frogsim::frog
