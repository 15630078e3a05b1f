#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <string>

namespace frogsim {

/// What a wire carries: a number from 0 to 1 in steps of 1e-7, the thesis's decimal fixed point.
/// The 1973 results hang on exact ties, which binary floating point would break.
class Value {
 public:
  static constexpr int kDecimals = 7;
  static constexpr std::int32_t kStepsPerOne = 10'000'000;

  constexpr Value() = default;
  static constexpr Value from_steps(std::int64_t steps) {
    return Value{static_cast<std::int32_t>(steps)};
  }
  static constexpr Value hundredths(int count) { return Value{count * (kStepsPerOne / 100)}; }
  static constexpr Value of(bool truth) { return Value{truth ? kStepsPerOne : 0}; }

  constexpr const std::int32_t& steps() const { return steps_; }
  constexpr bool is_zero() const { return steps_ == 0; }

  friend constexpr auto operator<=>(Value, Value) = default;
  /// Sums and differences are not clamped, so they may leave 0..1.
  friend constexpr Value operator+(Value x, Value y) { return Value{x.steps_ + y.steps_}; }
  friend constexpr Value operator-(Value x, Value y) { return Value{x.steps_ - y.steps_}; }

 private:
  explicit constexpr Value(std::int32_t steps) : steps_(steps) {}

  std::int32_t steps_ = 0;
};

inline constexpr Value kZero{};
inline constexpr Value kHalf = Value::hundredths(50);
inline constexpr Value kOne = Value::hundredths(100);

/// `?:` as a function, so that logic that is written with it can run on a solver's formulas too.
constexpr Value choose(bool condition, Value then, Value otherwise) {
  return condition ? then : otherwise;
}

/// The exact decimal, without trailing zeros: "0", "0.54", "1".
std::string to_string(Value value);
std::ostream& operator<<(std::ostream& out, Value value);

}  // namespace frogsim
