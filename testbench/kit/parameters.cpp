#include "testbench/kit/parameters.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>

#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim::kit {

int Parameters::whole(std::string_view key, int usual, int least, int most) {
  const auto parse = [&](std::string_view text) { return parse_whole(text, least, most); };
  return static_cast<int>(get(key, parse).value_or(usual));
}

double Parameters::real(std::string_view key, double usual, double least, double most) {
  const auto parse = [&](std::string_view text) { return parse_real(text, least, most); };
  return get(key, parse).value_or(usual);
}

Time Parameters::time(std::string_view key, Time usual, Time least) {
  constexpr Time kLongest = std::chrono::milliseconds{1};
  const auto parse = [&](std::string_view text) {
    const Time time = parse_duration(text);
    if (time < least || time > kLongest)
      throw UserError("{} is outside {} to {}", in_quotes(text), to_string(least),
                      to_string(kLongest));
    return time;
  };
  return get(key, parse).value_or(usual);
}

bool Parameters::flag(std::string_view key, bool usual) {
  return position(key, usual ? 1 : 0, {"false", "true", "0", "1"}) % 2 == 1;
}

std::size_t Parameters::position(std::string_view key, std::size_t usual,
                                 const std::vector<std::string>& words) {
  std::vector<std::pair<std::string_view, std::size_t>> choices;
  choices.reserve(words.size());
  for (const std::string& word : words) choices.emplace_back(word, choices.size());
  return get(key, one_of(std::move(choices))).value_or(usual);
}

}  // namespace frogsim::kit
