#include "src/results/table.h"

#include <fmt/format.h>

#include <algorithm>

namespace frogsim {

std::string fixed_text(Value value, int decimals) {
  std::int32_t unit = 1;
  for (int i = decimals; i < Value::kDecimals; ++i) unit *= 10;
  const std::int32_t units = (value.steps() + unit / 2) / unit;
  const std::int32_t one = Value::kStepsPerOne / unit;
  return fmt::format("{}.{:0{}}", units / one, units % one, decimals);
}

std::string fitting_text(Time time) {
  const Time size = std::chrono::abs(time);
  if (size >= std::chrono::milliseconds{1}) return decimal_text(time.count(), 9) + " ms";
  return size >= std::chrono::microseconds{1} ? decimal_text(time.count(), 6) + " us"
                                              : to_string(time);
}

std::string cell_text(const Cell& cell) {
  if (const auto* count = std::get_if<std::int64_t>(&cell)) return std::to_string(*count);
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* time = std::get_if<Time>(&cell)) return to_string(*time);
  if (const auto* real = std::get_if<double>(&cell)) return fmt::format("{:.2f}", *real);
  const auto* value = std::get_if<Value>(&cell);
  if (value == nullptr) return "-";
  // Exact, with at least two decimals so that a column's points line up.
  if (value->steps() % Value::kStepsPerOne == 0)
    return {static_cast<char>('0' + value->steps() / Value::kStepsPerOne), '.', '0', '0'};
  std::string text = to_string(*value);
  text.resize(std::max(text.size(), kHundredthsWidth), '0');
  return text;
}

}  // namespace frogsim
