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
  std::string clock{};  ///< The flip-flops' input, which a timed script may have a column for.
};

/// A plain value, which may not be left out.
Value parse_cell(std::string_view text);

inline constexpr std::string_view kExpectPrefix = "expect.";

/// An `expect.` column.
struct Expectation {
  std::string output;
  std::vector<std::optional<Value>> values{};  ///< One per row.
};

/// When a row of a timed script has its values on the inputs.
struct Moment {
  Time time{};
  Time ramp_step{};       ///< If not 0, they get there in such steps from the row before.
  Time start{};           ///< Of the first step, or else `time`.
  bool is_probe = false;  ///< It sets no input.
};

/// One cycle to a row, or if it is timed, one moment.
struct Script {
  Pinout pinout;
  std::vector<ScriptRow> rows{};
  std::vector<Value> values{};  ///< One per input pin, for each row in turn.
  /// Empty if the script has no `cycle.` columns; otherwise one per row.
  std::vector<CycleSettings> cycle_settings{};
  std::string file_name{};
  std::size_t header_line = 0;
  std::vector<Expectation> expectations{};
  std::vector<Moment> moments{};  ///< Empty unless it is timed; otherwise one per row.

  bool is_timed() const { return !moments.empty(); }
  /// How many cells of the `expect.` columns do care.
  std::size_t expected_count() const;

  /// From CSV.
  static Script read(const TextFile& file, const ScriptFormat& format);

  /// As CSV that reads back the same, but for any cycle settings, times and expectations.
  TextFile text() const;

  std::span<const Value> inputs(std::size_t row) const {
    return std::span{values}.subspan(row * pinout.inputs.size(), pinout.inputs.size());
  }
  std::string where(std::size_t row) const {
    return TextFile{file_name, {}}.at_line(rows[row].line);
  }
};

}  // namespace frogsim
