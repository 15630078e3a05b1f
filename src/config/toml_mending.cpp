#include "src/config/toml_mending.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "src/support/lines.h"
#include "src/support/memory.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kDeepest = 32;
constexpr std::size_t kBytesPerKey = 1100, kBytesPerItem = 250;  // As measured, with toml++.
constexpr auto kNowhere = std::string_view::npos;

std::string with_plain_line_ends(const TextFile& file) {
  std::string text;
  for (Lines lines{file.text}; lines.next();) {
    if (!is_utf8(lines.text())) {
      throw UserError("{}: this line is not UTF-8; save the file as UTF-8",
                      file.at_line(lines.number()));
    }
    text.append(lines.text()) += '\n';
  }
  return text;
}

/// Of the string that `text` starts with, quotes and all.
std::size_t string_length(std::string_view text) {
  const char quote = text[0];
  const std::string_view fence = text.substr(0, text.starts_with(std::string(3, quote)) ? 3 : 1);
  std::size_t end = fence.size();
  while (end < text.size() && !text.substr(end).starts_with(fence))
    end += quote == '"' && text[end] == '\\' ? 2U : 1U;
  return text.find_first_not_of(quote, end);
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// 1_000 or 0x10, which only toml++ reads.
bool is_programmers_number(std::string_view word) {
  return (is_digit(word[0]) || word[0] == '+' || word[0] == '-') &&
         (word.find('_') != kNowhere || word.starts_with("0x") || word.starts_with("0o") ||
          word.starts_with("0b"));
}

std::string quoted_value(std::string_view word, bool is_listed) {
  constexpr std::string_view kOpen = "\u201C", kClose = "\u201D";
  if (word.starts_with(kOpen) && word.ends_with(kClose))
    word = word.substr(kOpen.size(), word.size() - kOpen.size() - kClose.size());
  else if (word.starts_with(kOpen) || is_programmers_number(word))
    return std::string{word};
  // Left bare, these are refused. Quoted, [0,01] would pass as 0 and 1.
  const bool follows_decimal_comma =
      is_listed && word.size() > 1 && word[0] == '0' && is_digit(word[1]);
  if (follows_decimal_comma || word.find_first_of("\"\\=") != kNowhere) return std::string{word};
  return fmt::format("\"{}\"", word);
}

class Mender {
 public:
  explicit Mender(std::string_view text) : rest_(text) {}

  std::string mend() {
    while (!rest_.empty()) {
      const char first = rest_[0];
      if (first == '"' || first == '\'') {
        mended_ += take(string_length(rest_));
      } else if (first == '#') {
        mended_ += take(rest_.find('\n'));
      } else if (marks().find(first) != kNowhere) {
        take_mark();
      } else {
        take_bare_text();
      }
      if (open_.size() > kDeepest || dots_in_key_ > kDeepest)
        throw UserError("keys or lists nest more than {} deep; flatten them", kDeepest);
    }
    return std::move(mended_);
  }

  std::size_t line() const {
    return 1 + static_cast<std::size_t>(std::ranges::count(mended_, '\n'));
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  bool is_in_list() const { return open_.ends_with(',') || open_.ends_with(';'); }
  bool is_at_value() const { return open_.ends_with('=') || is_in_list(); }
  /// A comma belongs to the value, unless it could be parting two of them.
  bool allows_decimal_comma() const { return open_ == "=" || open_.ends_with(';'); }
  std::string_view marks() const {
    return allows_decimal_comma() ? "\"'#=[]{};\n" : "\"'#=[]{};\n,";
  }

  void take_mark() {
    const char mark = take(1)[0];
    bytes_to_read_ += mark == '=' ? kBytesPerKey : (mark == '\n' ? 0 : kBytesPerItem);
    require_memory(bytes_to_read_, "by this line the file", "give fewer keys, or shorter lists");
    mended_ += mark == ';' && open_.ends_with(';') ? ',' : mark;
    dots_in_key_ = 0;
    if (open_.ends_with('=') && (mark == ',' || mark == '}' || mark == '\n')) open_.pop_back();
    if ((mark == '}' && open_.ends_with('{')) || (mark == ']' && is_in_list())) open_.pop_back();
    if ((mark == '=' && !is_at_value()) || mark == '{') open_ += mark;
    if (mark == '[' && is_at_value()) {
      const std::size_t stop = rest_.find_first_of(";]#\"'");
      open_ += stop != kNowhere && rest_[stop] == ';' ? ';' : ',';
    }
  }

  void take_bare_text() {
    const std::size_t length = rest_.find_first_of(marks());
    mended_ += ' ';
    if (!is_at_value() || trimmed(rest_.substr(0, length)).empty()) {
      const std::string_view key = trimmed(take(length));
      dots_in_key_ += static_cast<std::size_t>(std::ranges::count(key, '.'));
      mended_ += key;
      return;
    }
    const char* ends = allows_decimal_comma() ? (is_in_list() ? "#\n];" : "#\n") : "#\n]},";
    mended_ += quoted_value(trimmed(take(rest_.find_first_of(ends))), is_in_list());
  }

  std::string_view rest_;
  std::string mended_;
  std::string open_;  ///< Innermost last: = for a value, { for a table, and a list's separator.
  std::size_t dots_in_key_ = 0;
  std::size_t bytes_to_read_ = 0;
};

}  // namespace

std::string mended_toml(const TextFile& file) {
  const std::string text = with_plain_line_ends(file);
  Mender mender{text};
  return located([&] { return file.at_line(mender.line()); }, [&] { return mender.mend(); });
}

}  // namespace frogsim
