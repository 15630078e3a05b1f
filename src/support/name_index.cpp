#include "src/support/name_index.h"

#include <fnmatch.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::string_view kMarks = "*?[\\";
constexpr std::size_t kSearchesWithoutIndex = 20;
constexpr auto kNowhere = std::string_view::npos;

/// For fnmatch, with only the marks in `wild` left to act.
std::string escaped(std::string_view pattern, std::string_view wild) {
  std::string text;
  for (const char letter : pattern) {
    if (kMarks.find(letter) != kNowhere && wild.find(letter) == kNowhere) text += '\\';
    text += letter;
  }
  return text;
}

/// A letter counts most, then a choice of letters, then any letter, and a star least.
std::size_t specificity_of(std::string_view pattern) {
  constexpr std::size_t kLetter = 1 << 16;
  constexpr std::size_t kChoice = 1 << 8;
  std::size_t score = kChoice / 2;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const std::size_t choice_end = pattern[i] == '[' ? pattern.find(']', i + 2) : kNowhere;
    if (choice_end != kNowhere) {
      score += 2 * kChoice;
      i = choice_end;
    } else if (pattern[i] == '*') {
      score -= std::min<std::size_t>(score, 1);
    } else {
      score += pattern[i] == '?' ? kChoice : kLetter;
      if (pattern[i] == '\\') ++i;
    }
  }
  return score;
}

/// The longest plain text in a pattern that starts either the name or at a dot.
std::string_view longest_anchor(std::string_view pattern, std::string_view wild) {
  if (wild == kMarks) pattern = pattern.substr(0, pattern.find_first_of("[\\"));
  std::string_view longest;
  for (std::size_t start = 0; start != kNowhere;) {
    const std::size_t end = pattern.find_first_of(wild, start);
    const std::string_view plain = pattern.substr(start, end - start);
    if (plain.size() > longest.size()) longest = plain;
    start = pattern.find('.', end);
  }
  return longest;
}

/// Whether the pattern has a number in brackets where names have one, as y[2] has beside y[0].
bool indexes_a_bus(std::string_view pattern, const std::vector<std::string_view>& names) {
  std::string any_bit;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    any_bit += pattern[i];
    const std::size_t end = pattern.find_first_not_of("0123456789", i + 1);
    if (pattern[i] != '[' || end == kNowhere || end == i + 1 || pattern[end] != ']') continue;
    any_bit += '*';
    i = end - 1;
  }
  const std::string reading = escaped(any_bit, "*?");
  return any_bit != pattern && std::ranges::any_of(names, [&](std::string_view name) {
           return name.find('[') != kNowhere &&
                  fnmatch(reading.c_str(), std::string{name}.c_str(), 0) == 0;
         });
}

}  // namespace

std::vector<std::size_t> NameIndex::candidates(std::string_view pattern, std::string_view wild) {
  const std::string_view anchor = longest_anchor(pattern, wild);
  std::vector<std::size_t> found;
  if (++searches_ <= kSearchesWithoutIndex) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (names_[i].find(anchor) != kNowhere) found.push_back(i);
    }
    return found;
  }
  if (tails_.empty()) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      for (std::size_t start = 0; start != kNowhere; start = names_[i].find('.', start + 1))
        tails_.emplace_back(names_[i].substr(start), i);
    }
    std::ranges::sort(tails_);
  }
  for (auto tail = std::ranges::lower_bound(tails_, anchor, {}, &Tail::first);
       tail != tails_.end() && tail->first.starts_with(anchor); ++tail)
    found.push_back(tail->second);
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

NameIndex::Selection NameIndex::select(std::string_view pattern) {
  std::string tried;
  std::string name;
  for (const std::string_view wild :
       {kMarks.substr(0, 0), kMarks.substr(0, 1), kMarks.substr(0, 2), kMarks}) {
    const std::string reading = escaped(pattern, wild);
    if (std::exchange(tried, reading) == reading) continue;
    if (wild == kMarks && indexes_a_bus(pattern, names_)) break;
    std::vector<std::size_t> positions = candidates(pattern, wild);
    std::erase_if(positions, [&](std::size_t i) {
      return fnmatch(reading.c_str(), name.assign(names_[i]).c_str(), 0) != 0;
    });
    if (!positions.empty()) return {std::move(positions), specificity_of(reading)};
  }
  return {};
}

void NameIndex::fail_to_match(std::string_view pattern, std::string_view noun) const {
  if (indexes_a_bus(pattern, names_)) {
    throw UserError(
        "no {} matches {}, since that bus has no such bit; for a choice of digits, write a range "
        "such as [2-3]",
        noun, in_quotes(pattern));
  }
  // Candidates take the pattern's own shapes: whole names, their tails and their scopes.
  constexpr std::size_t kMostCandidates = 50'000;
  const std::string ending = '.' + std::string{pattern};
  std::set<std::string> shapes;
  for (const std::string_view name : names_) {
    if (name.ends_with(ending)) {
      throw UserError("no {} matches {}; a pattern is for whole names, so try {}", noun,
                      in_quotes(pattern), in_quotes('*' + ending));
    }
    if (shapes.size() > kMostCandidates) continue;
    if (!pattern.starts_with('*')) shapes.emplace(name);
    for (std::size_t dot = name.find('.'); dot != kNowhere; dot = name.find('.', dot + 1)) {
      if (pattern.ends_with('*')) shapes.insert(std::string{name.substr(0, dot)} + ".*");
      if (name.size() - dot <= pattern.size() + 2)
        shapes.insert('*' + std::string{name.substr(dot)});
    }
  }
  throw UserError("no {} matches {}; {}", noun, in_quotes(pattern),
                  hint(pattern, std::vector<std::string>{shapes.begin(), shapes.end()},
                       "names look like " + in_quotes(names_.front())));
}

}  // namespace frogsim
