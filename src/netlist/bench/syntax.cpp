#include "src/netlist/bench/syntax.h"

#include <algorithm>
#include <bit>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kLongestName = 500;
constexpr std::ptrdiff_t kMostScopes = 30;
constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kHexDigits = "0123456789abcdef";

std::string_view code_of(std::string_view line) { return trimmed(line.substr(0, line.find('#'))); }

/// Whether `next` goes on with a statement that `so_far` has begun and not closed.
bool continues(std::string_view so_far, bool is_in_list, std::string_view next) {
  if (next.find('=') != kNowhere) return next.starts_with('=') && !is_in_list;
  if (is_in_list) return next.find('(') == kNowhere;
  return so_far.ends_with('=') || next.starts_with('(');
}

/// ABC writes `y = vdd`, with no list.
bool is_constant(std::string_view line) {
  const std::size_t equals = line.find('=');
  const std::string word = lower_case(trimmed(line.substr(equals + 1)));
  return equals != kNowhere && (word == "vdd" || word == "gnd");
}

}  // namespace

bool Statements::next() {
  joined_.clear();
  if (!lines_.next()) return false;
  number_ = lines_.number();
  const std::string_view first = code_of(lines_.text());
  if (first.empty() || first.find(')') != kNowhere) return true;

  joined_ = first;
  std::string_view commented = lines_.text();
  bool is_in_list = first.find('(') != kNowhere;
  for (Lines ahead = lines_; ahead.next();) {
    const std::string_view code = code_of(ahead.text());
    if (code.empty()) continue;
    if (!continues(joined_, is_in_list, code)) break;
    joined_.append(" ").append(code);
    lines_ = ahead;
    if (!directive_of(ahead.text()).directive.empty()) commented = ahead.text();
    if (code.find(')') != kNowhere) break;
    is_in_list = is_in_list || code.find('(') != kNowhere;
  }
  joined_ += commented.substr(std::min(commented.find('#'), commented.size()));
  return true;
}

std::string_view checked_net_name(std::string_view name) {
  if (name.empty()) throw UserError("a net's name is missing; check the commas");
  const bool has_bad_dots =
      name.starts_with('.') || name.ends_with('.') || name.find("..") != kNowhere;
  const auto is_barred = [](unsigned char c) {
    return c <= ' ' || c == 0x7F || c == '(' || c == ')' || c == ',' || c == '=' || c == '#';
  };
  const auto is_foreign = [](unsigned char c) { return c > 0x7F; };
  if (std::ranges::any_of(name, is_barred) || has_bad_dots ||
      (std::ranges::any_of(name, is_foreign) && !is_utf8(name))) {
    throw UserError(
        "{} cannot name a net; use no spaces and none of ( ) , = #, and dots only between scopes",
        in_quotes(name));
  }
  return name;
}

void check_name_size(std::string_view name) {
  if (name.size() > kLongestName || std::ranges::count(name, '.') > kMostScopes) {
    throw UserError("{} is too long a name; the limit is {} characters and {} scopes",
                    in_quotes(name), kLongestName, kMostScopes);
  }
}

BenchLine directive_of(std::string_view line) {
  BenchLine parts;
  const std::size_t hash = line.find('#');
  std::string_view comment = hash == kNowhere ? "" : trimmed(line.substr(hash + 1));
  if (comment.starts_with('@')) {
    parts.directive = take_word(comment).substr(1);
    parts.directive_text = comment;
  }
  return parts;
}

BenchLine split_bench_line(std::string_view line) {
  BenchLine parts = directive_of(line);
  line = code_of(line);
  if (line.ends_with(';')) line = trimmed(line.substr(0, line.size() - 1));
  if (line.empty()) return parts;

  const std::size_t open = line.find('(');
  if (open == kNowhere ? !is_constant(line) : !line.ends_with(')') || open == 0) {
    throw UserError(
        "cannot read {}; expected INPUT(a), OUTPUT(y) or y = NAND(a, b), or a comment after #",
        in_quotes(line));
  }
  std::string_view head = line.substr(0, open);
  if (const std::size_t equals = head.find('='); equals != kNowhere) {
    parts.target = checked_net_name(trimmed(head.substr(0, equals)));
    head.remove_prefix(equals + 1);
  }
  head = trimmed(head);
  if (const std::size_t bracket = head.find('['); bracket != kNowhere && head.ends_with(']')) {
    parts.parameter = trimmed(head.substr(bracket + 1, head.size() - bracket - 2));
    head = trimmed(head.substr(0, bracket));
  } else if (std::string_view rest = head;
             head.size() > 4 && lower_case(take_word(rest)) == "lut") {
    parts.parameter = rest;
    head = head.substr(0, 3);
  }
  if (head.empty()) throw UserError("the kind of element is missing; write y = NAND(a, b)");
  parts.word = head;
  if (open == kNowhere) return parts;

  const std::string_view list = trimmed(line.substr(open + 1, line.size() - open - 2));
  if (!list.empty()) parts.arguments = split(list, ',');
  for (const std::string_view argument : parts.arguments) checked_net_name(argument);
  return parts;
}

void refuse_parameter(const BenchLine& line) {
  if (!line.parameter.empty())
    throw UserError("{} takes no parameter; remove [{}]", line.word, line.parameter);
}

const TruthTable& parse_truth_table(std::string_view text, std::size_t inputs) {
  const std::string hex = lower_case(text);
  if (!hex.starts_with("0x") || hex.size() == 2 || hex.find_first_not_of(kHexDigits, 2) != kNowhere)
    throw UserError("{} is no truth table; write it in hexadecimal, as in LUT 0x8 (a, b)",
                    in_quotes(text));
  TruthTable::Digits digits;
  std::size_t rows = 0;
  for (auto letter = hex.rbegin(); *letter != 'x'; ++letter) {
    const auto digit = static_cast<std::uint8_t>(kHexDigits.find(*letter));
    if (digit != 0) rows = digits.size() * TruthTable::kRowsPerDigit + std::bit_width(digit);
    digits.push_back(digit);
  }
  if (rows > std::size_t{1} << inputs) {
    throw UserError("the table {} has more than the {} rows of a LUT with {}; check its inputs",
                    in_quotes(text), std::size_t{1} << inputs, counted(inputs, "input"));
  }
  return TruthTable::of(std::move(digits));
}

std::string hex_of(const TruthTable& table, std::size_t inputs) {
  std::string hex;
  for (std::size_t row = 0; row < std::size_t{1} << inputs; row += TruthTable::kRowsPerDigit)
    hex += kHexDigits[table.digit(row / TruthTable::kRowsPerDigit)];
  return {hex.rbegin(), hex.rend()};
}

}  // namespace frogsim
