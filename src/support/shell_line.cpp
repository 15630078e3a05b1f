#include "src/support/shell_line.h"

#include <algorithm>
#include <cctype>

namespace frogsim {

std::string shell_line(std::span<const std::string> words) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view{"%+,-./:=@_"}.find(letter) != std::string_view::npos;
  };
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
      line += word;
      continue;
    }
    line += '\'';
    for (const char letter : word) line += letter == '\'' ? "'\\''" : std::string{letter};
    line += '\'';
  }
  return line;
}

}  // namespace frogsim
