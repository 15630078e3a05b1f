#include "src/formats/glob.h"

#include <fnmatch.h>

#include <algorithm>
#include <set>
#include <vector>

#include "src/formats/text.h"
#include "src/formats/user_error.h"

namespace frogsim {

std::string Glob::literal(std::string_view name) {
  std::string pattern;
  for (const char letter : name) {
    if (std::string_view{"*?[\\"}.find(letter) != std::string_view::npos) pattern += '\\';
    pattern += letter;
  }
  return pattern;
}

bool Glob::matches(const std::string& name) const {
  return fnmatch(pattern_.c_str(), name.c_str(), 0) == 0;
}

std::size_t Glob::specificity() const {
  // A letter counts most, then a choice of letters, then any letter, and a star least.
  constexpr std::size_t kLetter = 1 << 16;
  constexpr std::size_t kChoice = 1 << 8;
  std::size_t score = kChoice / 2;
  for (std::size_t i = 0; i < pattern_.size(); ++i) {
    const std::size_t choice_end =
        pattern_[i] == '[' ? pattern_.find(']', i + 2) : std::string::npos;
    if (choice_end != std::string::npos) {
      score += 2 * kChoice;
      i = choice_end;
    } else if (pattern_[i] == '*') {
      score -= std::min<std::size_t>(score, 1);
    } else {
      score += pattern_[i] == '?' ? kChoice : kLetter;
    }
  }
  return score;
}

void Glob::fail_to_match(std::string_view noun, std::span<const std::string_view> names) const {
  // Candidates take the pattern's own shapes: whole names, their tails and their scopes.
  constexpr std::size_t kMostCandidates = 50'000;
  std::set<std::string> shapes;
  for (const std::string_view name : names) {
    if (shapes.size() > kMostCandidates) break;
    if (!pattern_.starts_with('*')) shapes.emplace(name);
    for (std::size_t dot = name.find('.'); dot != std::string::npos;
         dot = name.find('.', dot + 1)) {
      if (pattern_.ends_with('*')) shapes.insert(std::string{name.substr(0, dot)} + ".*");
      if (name.size() - dot <= pattern_.size() + 2)
        shapes.insert('*' + std::string{name.substr(dot)});
    }
  }
  shapes.emplace(names.front());
  const std::vector<std::string> candidates{shapes.begin(), shapes.end()};
  throw UserError("no {} matches {}; the closest is {}", noun, in_quotes(pattern_),
                  in_quotes(closest(pattern_, candidates)));
}

}  // namespace frogsim
