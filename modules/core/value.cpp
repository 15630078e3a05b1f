#include "modules/core/value.h"

#include <ostream>

#include "modules/core/decimal.h"

namespace frogsim {

std::string to_string(Value value) {
  // By far the commonest, and results may hold millions.
  if (value == kZero || value == kOne) return {value == kOne ? '1' : '0'};
  return decimal_text(value.steps(), Value::kDecimals);
}

std::ostream& operator<<(std::ostream& out, Value value) { return out << to_string(value); }

}  // namespace frogsim
