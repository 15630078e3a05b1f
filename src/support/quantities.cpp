#include "src/support/quantities.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <utility>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

/// `digits` * 10^`exponent`, and the text that followed it.
struct Decimal {
  bool negative = false;
  std::string digits;  ///< Without zeros at either end, so empty for 0.
  std::int64_t exponent = 0;
  char doubtful_mark = 0;  ///< That of "1,500" or "1.500", which may group thousands.
  std::string_view suffix;
};

bool take(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

std::string_view take_digits(std::string_view& text) {
  const auto* end = std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; });
  const std::string_view digits{text.begin(), end};
  text.remove_prefix(digits.size());
  return digits;
}

bool take_sign(std::string_view& text) {
  return !take(text, "+") && (take(text, "-") || take(text, "\u2212"));
}

std::int64_t take_exponent(std::string_view& text) {
  std::string_view rest = text;
  if (!take(rest, "e") && !take(rest, "E")) return 0;
  const bool negative = take_sign(rest);
  const std::string_view digits = take_digits(rest);
  std::int32_t exponent = 0;
  if (std::from_chars(digits.begin(), digits.end(), exponent).ec != std::errc{}) return 0;
  text = rest;
  return negative ? -exponent : exponent;
}

std::optional<Decimal> scan_decimal(std::string_view original) {
  std::string_view text = trimmed(original);
  Decimal number;
  number.negative = take_sign(text);
  const std::string_view whole = take_digits(text);
  const bool comma = take(text, ",");
  const std::string_view fraction = comma || take(text, ".") ? take_digits(text) : "";
  if (whole.empty() && fraction.empty()) return std::nullopt;
  const std::size_t unread = text.size();
  number.exponent = take_exponent(text) - std::ssize(fraction);
  if (fraction.size() == 3 && !whole.empty() && whole.size() <= 3 && whole[0] != '0' &&
      text.size() == unread)
    number.doubtful_mark = comma ? ',' : '.';
  number.suffix = trimmed(text);

  number.digits.append(whole).append(fraction);
  const std::size_t kept = number.digits.find_last_not_of('0') + 1;
  number.exponent += static_cast<std::int64_t>(number.digits.size() - kept);
  number.digits.erase(kept).erase(0, number.digits.find_first_not_of('0'));
  return number;
}

Decimal read_decimal(std::string_view text, std::string_view example) {
  if (std::optional<Decimal> number = scan_decimal(text)) return std::move(*number);
  throw UserError("{} is not a number; write one like {}", in_quotes(text), example);
}

/// The nearest double, or nothing if it is too large for one.
std::optional<double> to_real(const Decimal& number) {
  const std::string plain = fmt::format("{}0{}e{}", number.negative ? "-" : "", number.digits,
                                        number.exponent - (number.suffix == "%" ? 2 : 0));
  double real = 0;
  if (std::from_chars(plain.data(), plain.data() + plain.size(), real).ec != std::errc{})
    return std::nullopt;
  return real;
}

/// The power of ten that makes picoseconds of it.
std::optional<int> unit_of(std::string_view suffix) {
  static constexpr std::array<std::pair<std::string_view, int>, 7> kUnits{
      {{"ps", 0}, {"ns", 3}, {"us", 6}, {"\u00B5s", 6}, {"\u03BCs", 6}, {"ms", 9}, {"s", 12}}};
  const auto* unit =
      std::ranges::find(kUnits, lower_case(suffix), [](auto entry) { return entry.first; });
  return unit == kUnits.end() ? std::nullopt : std::optional{unit->second};
}

struct Scaled {
  std::int64_t whole = 0;  ///< Saturates.
  bool exact = true;
};

/// `number` * 10^`power`.
Scaled scale(const Decimal& number, int power) {
  constexpr std::int64_t kMostDigits = 19;
  // Spreadsheets write 0.3 as 0.30000000000000004. No one means a digit this far down.
  constexpr std::size_t kNoiseDigits = 6;
  if (number.digits.empty()) return {};
  const std::int64_t whole_digits = std::ssize(number.digits) + number.exponent + power;
  if (whole_digits < 0) return {.exact = false};

  const auto split = static_cast<std::size_t>(std::min(whole_digits, kMostDigits + 1));
  std::string digits = number.digits;
  if (digits.size() < split) digits.resize(split, '0');
  Scaled result;
  if (std::from_chars(digits.data(), digits.data() + split, result.whole).ec ==
      std::errc::result_out_of_range) {
    return {number.negative ? -INT64_MAX : INT64_MAX};
  }
  const std::string_view rest = std::string_view{digits}.substr(split, kNoiseDigits);
  const bool rounds_up = rest == "999999" && result.whole < INT64_MAX;
  result.exact = rest.empty() || rounds_up || (rest == "000000" && result.whole > 0);
  if (rounds_up) ++result.whole;
  if (number.negative) result.whole = -result.whole;
  return result;
}

[[noreturn]] void refuse_grouping(const Decimal& number, std::string_view text) {
  throw UserError(
      "the {} in {} may mark thousands or decimals; drop it if thousands, or else add a 0 to the "
      "decimals",
      number.doubtful_mark == ',' ? "comma" : "point", in_quotes(text));
}

/// What the number is if its mark groups thousands.
std::int64_t as_grouped(const Decimal& number) { return scale(number, 3).whole; }

Value to_value(const Decimal& number, std::string_view text) {
  const bool percent = number.suffix == "%";
  if (!percent && !number.suffix.empty()) {
    throw UserError("{} is not a number; write one like 0.8", in_quotes(text));
  }
  const Scaled steps = scale(number, Value::kDecimals - (percent ? 2 : 0));
  if (steps.whole < 0 || steps.whole > Value::kStepsPerOne) {
    throw UserError("{} is outside {}", in_quotes(text), percent ? "0%..100%" : "0..1");
  }
  if (!steps.exact) {
    throw UserError("{} is finer than a wire's step of 0.0000001; round it to 7 places",
                    in_quotes(text));
  }
  return Value::from_steps(steps.whole);
}

Time parse_time(std::string_view text, Time longest) {
  const Decimal number = read_decimal(text, "2.5ns");
  if (number.suffix.empty()) {
    if (number.digits.empty()) return {};
    throw UserError("{} has no unit; add ps, ns, us or ms", in_quotes(text));
  }
  const std::optional<int> unit = unit_of(number.suffix);
  if (!unit) {
    throw UserError("{} has an unknown unit; use ps, ns, us or ms", in_quotes(text));
  }
  if (number.doubtful_mark == ',') refuse_grouping(number, text);
  const Scaled picoseconds = scale(number, *unit);
  if (std::chrono::abs(Time{picoseconds.whole}) > longest) {
    throw UserError("{} is too long; the limit is {} s", in_quotes(text),
                    longest / std::chrono::seconds{1});
  }
  if (!picoseconds.exact) {
    throw UserError("{} is finer than the time step; round it to a whole number of ps",
                    in_quotes(text));
  }
  return Time{picoseconds.whole};
}

Time not_negative(Time time, std::string_view text) {
  if (time < Time::zero())
    throw UserError("{} is negative; this time must be 0 or more", in_quotes(text));
  return time;
}

}  // namespace

Value parse_value(std::string_view text) { return to_value(read_decimal(text, "0.8"), text); }

Value parse_percentage(std::string_view text) {
  const Decimal number = read_decimal(text, "20%");
  if (number.suffix != "%" && !number.digits.empty()) {
    throw UserError("{} is not a percentage; write one like 20%", in_quotes(text));
  }
  return to_value(number, text);
}

std::string percent_text(Value fraction) {
  return decimal_text(fraction.steps(), Value::kDecimals - 2) + '%';
}

std::int64_t parse_whole(std::string_view text, std::int64_t least, std::int64_t most) {
  const Decimal number = read_decimal(text, std::to_string(least));
  if (number.doubtful_mark != 0 && as_grouped(number) <= most) refuse_grouping(number, text);
  const Scaled scaled = scale(number, 0);
  if (!number.suffix.empty() || !scaled.exact || scaled.whole < least || scaled.whole > most) {
    throw UserError("{} is not a whole number from {} to {}", in_quotes(text), least, most);
  }
  return scaled.whole;
}

double parse_real(std::string_view text, double least, double most) {
  const Decimal number = read_decimal(text, "0.25");
  if (!number.suffix.empty() && number.suffix != "%")
    throw UserError("{} is not a number; write one like 0.25", in_quotes(text));
  if (number.doubtful_mark == ',' && number.suffix.empty() &&
      static_cast<double>(as_grouped(number)) <= most)
    refuse_grouping(number, text);
  const std::optional<double> real = to_real(number);
  if (!real || *real < least || *real > most)
    throw UserError("{} is outside {} to {}", in_quotes(text), least, most);
  return *real;
}

std::uint64_t parse_seed(std::string_view text) {
  constexpr std::int64_t kLargestSeed = 9'000'000'000'000'000'000;
  return static_cast<std::uint64_t>(parse_whole(text, 0, kLargestSeed));
}

std::optional<double> number_in(std::string_view text) {
  const std::optional<Decimal> number = scan_decimal(text);
  if (!number || !(number->suffix.empty() || number->suffix == "%" || unit_of(number->suffix)))
    return std::nullopt;
  return to_real(*number);
}

char sure_decimal_mark(std::string_view text) {
  const std::size_t mark = text.find_first_of(".,");
  if (mark >= text.size() - 1 || !number_in(text) || scan_decimal(text)->doubtful_mark != 0)
    return 0;
  return text[mark];
}

std::string with_decimal_point(std::string_view text, char known_mark) {
  std::string pointed{text};
  if (const auto number = scan_decimal(text); number && number->doubtful_mark != 0) {
    if (number->doubtful_mark != known_mark) refuse_grouping(*number, text);
    std::ranges::replace(pointed, ',', '.');
  }
  return pointed;
}

Time parse_offset(std::string_view text) { return parse_time(text, kLongestSetting); }
Time parse_duration(std::string_view text) { return not_negative(parse_offset(text), text); }
Time parse_moment(std::string_view text) {
  return not_negative(parse_time(text, kLongestRun), text);
}

}  // namespace frogsim
