#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "modules/core/time.h"
#include "modules/core/value.h"

namespace frogsim {

/// Empty, a count, a wire's value, text, a time or a statistic.
using Cell = std::variant<std::monostate, std::int64_t, Value, std::string, Time, double>;
using Row = std::vector<Cell>;

/// As a person would read it.
std::string cell_text(const Cell& cell);

/// A value rounded, or padded, to so many decimals.
std::string fixed_text(Value value, int decimals);

/// Exact, in ns, us or ms: "7.359 us".
std::string fitting_text(Time time);

inline Cell count_cell(std::size_t count) { return static_cast<std::int64_t>(count); }

/// The width of a value with two decimals.
inline constexpr std::size_t kHundredthsWidth = 4;

/// Rows are printed as they come, so a column says beforehand how wide it gets.
struct Column {
  enum class Type : std::uint8_t { kCount, kValue, kText, kTime, kReal };

  std::string name;
  Type type = Type::kValue;
  std::size_t widest = 0;  ///< In characters. Values need not say.

  /// Values are shown to people with so many, or else exactly. CSV and JSON never round.
  std::optional<int> decimals{};

  /// Times are shown to people in the unit that fits each, and not all in ns.
  bool fits_unit = false;

  static Column limit(std::string name) { return {std::move(name), Type::kTime, 0, {}, true}; }
  static Column rounded(std::string name) {
    return {std::move(name), Type::kValue, kHundredthsWidth, 2};
  }

  std::string text(const Cell& cell) const {
    if (fits_unit && std::holds_alternative<Time>(cell)) return fitting_text(std::get<Time>(cell));
    const auto* value = std::get_if<Value>(&cell);
    return value != nullptr && decimals ? fixed_text(*value, *decimals) : cell_text(cell);
  }

  /// CSV and JSON give times in picoseconds, and say so in the name.
  std::string key() const { return type == Type::kTime ? name + "_ps" : name; }
  bool is_right_aligned() const { return type != Type::kValue && type != Type::kText; }
};

inline std::vector<Column> text_columns(std::initializer_list<const char*> names) {
  std::vector<Column> columns;
  for (const char* name : names) columns.push_back({name, Column::Type::kText});
  return columns;
}

struct Table {
  std::string key;  ///< Its name in JSON.
  std::string title;
  std::vector<Column> columns;
  std::vector<Row> rows;
  bool is_for_machines = false;  ///< People get the same in another form.
};

}  // namespace frogsim
