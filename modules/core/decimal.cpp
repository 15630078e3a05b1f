#include "modules/core/decimal.h"

#include <cstdlib>

namespace frogsim {

std::string decimal_text(std::int64_t scaled, int decimals) {
  const auto places = static_cast<std::size_t>(decimals);
  std::string text = std::to_string(std::abs(scaled));
  if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
  text.insert(text.size() - places, 1, '.');
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return scaled < 0 ? '-' + text : text;
}

}  // namespace frogsim
