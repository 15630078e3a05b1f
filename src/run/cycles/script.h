#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "src/run/cycles/cycle_timing.h"
#include "src/support/text_file.h"

namespace frogsim {

/// How a circuit's scripts are laid out.
struct ScriptFormat {
  Pinout widest;  ///< With every column that a script could have.
  std::vector<CycleKey> cycle_keys = plain_cycle_keys();
  /// The pins, given a script's header. Left out, they are the widest.
  std::function<Pinout(const std::vector<std::string>& header)> pinout{};
};

/// A plain value, which may not be left out.
Value parse_cell(std::string_view text);

/// One cycle to a row.
struct Script {
  Pinout pinout;
  std::vector<ScriptRow> rows{};
  std::vector<Value> values{};  ///< One per input pin, for each row in turn.
  /// Empty if the script has no `cycle.` columns; otherwise one per row.
  std::vector<CycleSettings> cycle_settings{};
  std::string file_name{};

  /// From CSV.
  static Script read(const TextFile& file, const ScriptFormat& format);

  /// As CSV that reads back the same, but for any cycle settings.
  TextFile text() const;

  std::span<const Value> inputs(std::size_t row) const {
    return std::span{values}.subspan(row * pinout.inputs.size(), pinout.inputs.size());
  }
  std::string where(std::size_t row) const {
    return TextFile{file_name, {}}.at_line(rows[row].line);
  }
};

}  // namespace frogsim
