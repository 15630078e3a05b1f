#include "tests/mutation/mutator.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "src/support/text.h"

namespace frogsim::test {
namespace {

template <typename List>
auto any_of(const List& list, std::mt19937_64& random) {
  return list.at(random() % list.size());
}

/// The same for nets that differ only in their numbers, or in which taste they serve.
std::string family_of(std::string_view name) {
  std::string family = lower_case(name);
  std::erase_if(family, [](unsigned char letter) { return std::isdigit(letter) != 0; });
  for (const std::string_view taste : {"gtm", "btm", "pm", "good", "bad", "pain"}) {
    if (const std::size_t at = family.find(taste); at != std::string::npos)
      family.erase(at, taste.size());
  }
  return family;
}

std::size_t parts_apart(std::string_view one, std::string_view other) {
  const std::vector<std::string_view> ours = split(one, '.');
  const std::vector<std::string_view> theirs = split(other, '.');
  std::size_t count = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) count += ours[i] != theirs.at(i) ? 1U : 0U;
  return count;
}

std::vector<std::string> kinds_with(std::size_t inputs) {
  if (inputs == 1) return {"C", "SI", "MEM", "MIN", "T[4]"};
  if (inputs == 2) return {"MIN", "MAX", "P", "E", "S", "GT"};
  return {"MIN", "MAX"};
}

}  // namespace

Mutator::Mutator(const std::string& exported) {
  for (const std::string_view line : split(exported, '\n')) {
    text_.emplace_back(line);
    const std::size_t open = line.find('(');
    if (line.starts_with('#') || line.starts_with("OUTPUT") || open == std::string_view::npos)
      continue;
    const std::string_view within = line.substr(open + 1, line.find(')') - open - 1);
    const std::size_t equals = line.find(" = ");
    const std::string name{equals == std::string_view::npos ? within : line.substr(0, equals)};
    siblings_[family_of(name)].push_back(name);
    if (equals == std::string_view::npos) continue;
    if (name.find("tstar") == std::string::npos) outside_tstars_.push_back(elements_.size());
    const std::vector<std::string_view> inputs = split(within, ',');
    elements_.push_back({text_.size() - 1,
                         name,
                         std::string{line.substr(equals + 3, open - equals - 3)},
                         {inputs.begin(), inputs.end()}});
  }
}

bool Mutator::edit(Line& line, std::size_t position, std::mt19937_64& random) const {
  constexpr std::size_t kNearby = 6;
  const Line before = line;
  const std::size_t pin = random() % line.inputs.size();
  std::string& input = line.inputs[pin];
  switch (random() % 5) {
    case 0:
      std::swap(input, line.inputs[random() % line.inputs.size()]);
      break;
    case 1:
      line.kind = any_of(kinds_with(line.inputs.size()), random);
      break;
    case 2:
      if (line.inputs.size() > 1 && (line.kind == "MIN" || line.kind == "MAX"))
        line.inputs.erase(line.inputs.begin() + static_cast<std::ptrdiff_t>(pin));
      break;
    case 3:
      if (const std::size_t other = position + random() % (2 * kNearby + 1) - kNearby;
          other < elements_.size() && other != position)
        input = elements_[other].name;
      break;
    default:
      std::vector<std::string> siblings = siblings_.at(family_of(input));
      std::erase_if(siblings,
                    [&](const std::string& other) { return parts_apart(input, other) != 1; });
      if (!siblings.empty()) input = any_of(siblings, random);
  }
  return line.kind != before.kind || line.inputs != before.inputs;
}

Mutant Mutator::mutant(std::uint64_t seed) const {
  std::mt19937_64 random{seed};
  std::vector<std::string> text = text_;
  std::vector<std::string> edits;
  const bool may_be_outside = outside_tstars_.size() > 1 && random() % 2 == 0;
  for (const std::size_t count = seed % 4 == 3 ? 2 : 1; edits.size() < count;) {
    const std::size_t position =
        may_be_outside ? any_of(outside_tstars_, random) : random() % elements_.size();
    Line line = elements_[position];
    if (text[line.number] != text_[line.number] || !edit(line, position, random)) continue;
    text[line.number] =
        fmt::format("{} = {}({})", line.name, line.kind, fmt::join(line.inputs, ", "));
    edits.push_back(text[line.number]);
  }
  return {fmt::format("{}", fmt::join(text, "\n")), fmt::format("{}", fmt::join(edits, "; "))};
}

}  // namespace frogsim::test
