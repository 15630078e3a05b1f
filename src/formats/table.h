#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "modules/core/value.h"

namespace frogsim {

/// Empty, a count, a wire's value, or text.
using Cell = std::variant<std::monostate, std::int64_t, Value, std::string>;
using Row = std::vector<Cell>;

inline Cell count_cell(std::size_t count) { return static_cast<std::int64_t>(count); }

/// The width of a value with two decimals.
inline constexpr std::size_t kHundredthsWidth = 4;

/// Rows are printed as they come, so a column says beforehand how wide it gets.
struct Column {
  enum class Type : std::uint8_t { kCount, kValue, kText };

  std::string name;
  Type type = Type::kValue;
  std::size_t widest = 0;  ///< In characters. Values need not say.
};

struct Table {
  std::string key;  ///< Its name in JSON.
  std::string title;
  std::vector<Column> columns;
  std::vector<Row> rows;
};

}  // namespace frogsim
