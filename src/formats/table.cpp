#include "src/formats/table.h"

#include <fmt/core.h>

namespace frogsim {

std::string cell_text(const Cell& cell) {
  if (const auto* count = std::get_if<std::int64_t>(&cell)) return std::to_string(*count);
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* time = std::get_if<Time>(&cell)) return to_string(*time);
  if (const auto* real = std::get_if<double>(&cell)) return fmt::format("{:.2f}", *real);
  const auto* value = std::get_if<Value>(&cell);
  if (value == nullptr) return "-";
  // Exact, with at least two decimals so that a column's points line up.
  std::string text = to_string(*value);
  if (text.find('.') == std::string::npos) text += '.';
  return fmt::format("{:0<{}}", text, kHundredthsWidth);
}

}  // namespace frogsim
