#pragma once

// Decimal text to exact quantities, never by way of a double. `.8`, `0.80`, `8E-1` and `0,8` are
// one number. Each function throws a UserError that gives the cause but not the place.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "modules/core/time.h"
#include "modules/core/value.h"

namespace frogsim {

/// The longest delay or cycle setting. It keeps every sum of times far from overflow.
inline constexpr Time kLongestSetting = std::chrono::seconds{1};
/// The longest run.
inline constexpr Time kLongestRun = std::chrono::seconds{1'000'000};

/// A number from 0 to 1, or a percentage.
Value parse_value(std::string_view text);
/// A percentage from 0% to 100%, as a fraction. Only 0 may go without the sign.
Value parse_percentage(std::string_view text);
/// The reverse: "11.2%".
std::string percent_text(Value fraction);
/// A whole number from `least` to `most`.
std::int64_t parse_whole(std::string_view text, std::int64_t least, std::int64_t most);
/// The double nearest to a number from `least` to `most`, for what is not a wire's Value.
double parse_real(std::string_view text, double least, double most);
std::uint64_t parse_seed(std::string_view text);

/// The number in a text, if it is one: plain, a percentage or a time. The unit is left out.
std::optional<double> number_in(std::string_view text);

/// The mark in a number such as 0,8 or 1.25, which cannot group thousands. Otherwise 0.
char sure_decimal_mark(std::string_view text);

/// With a point for its decimals. Throws for 1,500 or 1.500, unless that is the `known_mark`.
std::string with_decimal_point(std::string_view text, char known_mark);

// Times carry a unit: ps, ns, us, ms or s. Only 0 may go without.

/// Up to kLongestSetting either way.
Time parse_offset(std::string_view text);
/// From 0 to kLongestSetting.
Time parse_duration(std::string_view text);
/// From 0 to kLongestRun.
Time parse_moment(std::string_view text);

}  // namespace frogsim
