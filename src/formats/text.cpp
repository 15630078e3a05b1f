#include "src/formats/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

namespace frogsim {
namespace {

constexpr std::size_t kLongestQuote = 80;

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
  static constexpr std::array<std::string_view, 6> kSpaces{" ",  "\t",     "\r",
                                                           "\n", "\u00A0", "\u202F"};
  const auto is_plain = [](unsigned char byte) { return std::isgraph(byte) != 0; };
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

std::string lower_case(std::string_view text) {
  return converted(text, [](int letter) { return std::tolower(letter); });
}
std::string upper_case(std::string_view text) {
  return converted(text, [](int letter) { return std::toupper(letter); });
}

bool has_control_character(std::string_view text) { return std::ranges::any_of(text, is_control); }

std::size_t display_width(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string in_quotes(std::string_view text) {
  std::string shown{text.substr(0, kLongestQuote)};
  std::ranges::replace_if(shown, is_control, '?');
  return fmt::format("\"{}{}\"", shown, text.size() > kLongestQuote ? "..." : "");
}

const std::string& closest(std::string_view text, std::span<const std::string> candidates) {
  const std::string wanted = lower_case(text.substr(0, kLongestQuote));
  std::vector<std::pair<std::size_t, std::size_t>> distances;  // Case only breaks ties.
  for (const std::string& candidate : candidates) {
    distances.emplace_back(edit_distance(wanted, lower_case(candidate)),
                           edit_distance(text.substr(0, kLongestQuote), candidate));
  }
  return candidates[static_cast<std::size_t>(std::ranges::min_element(distances) -
                                             distances.begin())];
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
