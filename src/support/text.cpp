#include "src/support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <locale>
#include <numeric>
#include <utility>
#include <vector>

namespace frogsim {
namespace {

constexpr std::size_t kLongestQuote = 80;

/// A byte-order mark is among them, since joining two files leaves one in the middle.
constexpr std::array<std::string_view, 9> kSpaces{" ",      "\t",     "\r",     "\n",    "\u00A0",
                                                  "\u202F", "\u2009", "\u200B", "\uFEFF"};

bool is_control(unsigned char byte) { return std::iscntrl(byte) != 0; }
bool starts_character(unsigned char byte) { return (byte & 0xC0U) != 0x80U; }

std::string converted(std::string_view text, auto convert) {
  std::string result{text};
  for (char& letter : result)
    letter = static_cast<char>(convert(static_cast<unsigned char>(letter)));
  return result;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto is_plain = [](unsigned char byte) { return byte > ' ' && byte < 0x7F; };
  if (text.starts_with(' ')) text.remove_prefix(1);  // By far the commonest case, as in "a, b".
  if (text.ends_with(' ')) text.remove_suffix(1);
  for (std::size_t before = 0; !text.empty() && before != text.size();) {
    if (is_plain(static_cast<unsigned char>(text.front())) &&
        is_plain(static_cast<unsigned char>(text.back())))
      break;
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::string_view take_word(std::string_view& text) {
  std::string_view word = text.substr(0, text.find_first_of(" \t"));
  for (const std::string_view space : kSpaces) word = word.substr(0, word.find(space));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::string lower_case(std::string_view text) {
  return converted(text, [](int letter) { return std::tolower(letter); });
}
std::string upper_case(std::string_view text) {
  return converted(text, [](int letter) { return std::toupper(letter); });
}

bool has_control_character(std::string_view text) { return std::ranges::any_of(text, is_control); }

bool is_utf8(std::string_view text) {
  static const auto& decoder =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  std::mbstate_t state{};
  const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
  return decoder.length(state, bytes, bytes + text.size(), text.size()) == std::ssize(text);
}

std::size_t display_width(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string in_quotes(std::string_view text) {
  const bool is_readable = is_utf8(text);
  std::size_t length = std::min(text.size(), kLongestQuote);
  while (is_readable && length < text.size() &&
         !starts_character(static_cast<unsigned char>(text[length])))
    --length;
  std::string shown{text.substr(0, length)};
  std::ranges::replace_if(
      shown, [&](unsigned char byte) { return is_control(byte) || (!is_readable && byte > 0x7F); },
      '?');
  return fmt::format("\"{}{}\"{}", shown, length < text.size() ? "..." : "",
                     is_readable ? "" : " (save the file as UTF-8)");
}

std::optional<std::string> likely_meant(std::string_view text,
                                        std::span<const std::string> candidates) {
  constexpr std::size_t kLettersPerSlip = 4;
  constexpr std::size_t kMostSlips = 3;
  const auto folded = [](std::string_view word) {
    std::string letters = lower_case(word.substr(0, kLongestQuote));
    const auto is_doubled = [](unsigned char a, unsigned char b) {
      return a == b && std::isalpha(a) != 0;
    };
    letters.erase(std::unique(letters.begin(), letters.end(), is_doubled), letters.end());
    return letters;
  };
  const std::string wanted = folded(text);
  std::optional<std::string> nearest;
  // Letter case and doubled letters only break ties.
  std::pair least{std::min(text.size() / kLettersPerSlip, kMostSlips) + 1, std::size_t{0}};
  for (const std::string& candidate : candidates) {
    const std::size_t slips = edit_distance(wanted, folded(candidate));
    if (slips > least.first) continue;
    if (const std::pair distance{slips, edit_distance(text.substr(0, kLongestQuote), candidate)};
        distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string hint(std::string_view text, std::span<const std::string> candidates,
                 std::string otherwise) {
  const std::optional<std::string> meant = likely_meant(text, candidates);
  return meant ? "the closest is " + in_quotes(*meant) : std::move(otherwise);
}

std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char letter : text)
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
  return hash;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace frogsim
