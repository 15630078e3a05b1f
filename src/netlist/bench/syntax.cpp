#include "src/netlist/bench/syntax.h"

#include <algorithm>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kLongestName = 500;
constexpr std::ptrdiff_t kMostScopes = 30;
constexpr auto kNowhere = std::string_view::npos;

}  // namespace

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

BenchLine split_bench_line(std::string_view line) {
  BenchLine parts;
  if (const std::size_t hash = line.find('#'); hash != kNowhere) {
    std::string_view comment = trimmed(line.substr(hash + 1));
    if (comment.starts_with('@')) {
      parts.directive = take_word(comment).substr(1);
      parts.directive_text = comment;
    }
    line = line.substr(0, hash);
  }
  line = trimmed(line);
  if (line.ends_with(';')) line = trimmed(line.substr(0, line.size() - 1));
  if (line.empty()) return parts;

  const std::size_t open = line.find('(');
  if (open == kNowhere || !line.ends_with(')') || open == 0) {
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
  }
  if (head.empty()) throw UserError("the kind of element is missing; write y = NAND(a, b)");
  parts.word = head;

  const std::string_view list = trimmed(line.substr(open + 1, line.size() - open - 2));
  if (!list.empty()) parts.arguments = split(list, ',');
  for (const std::string_view argument : parts.arguments) checked_net_name(argument);
  return parts;
}

}  // namespace frogsim
