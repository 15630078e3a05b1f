#include "modules/core/decimal.h"

#include <array>
#include <cstdlib>

namespace frogsim {

std::string decimal_text(std::int64_t scaled, int decimals) {
  // From the last digit backwards.
  std::array<char, 32> text{};
  char* const end = text.data() + text.size();
  char* first = end;
  std::int64_t rest = std::abs(scaled);
  for (int place = 0; place < decimals; ++place, rest /= 10) {
    if (rest % 10 != 0 || first != end) *--first = static_cast<char>('0' + rest % 10);
  }
  if (first != end) *--first = '.';
  do {
    *--first = static_cast<char>('0' + rest % 10);
  } while ((rest /= 10) != 0);
  if (scaled < 0) *--first = '-';
  return {first, end};
}

}  // namespace frogsim
