#include "tests/support/parsed_vcd.h"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>
#include <unordered_map>

namespace frogsim::test {
namespace {

using Codes = std::multimap<std::string, std::string>;  // From identifier code to full name.

std::string next_word(std::istream& in) {
  std::string word;
  if (!(in >> word)) throw std::runtime_error("the VCD ends early");
  return word;
}

std::string next_identifier(std::istream& in) {
  const std::string word = next_word(in);
  const bool is_escaped = word[0] == '\\' && word.size() > 1;
  const auto is_legal = [&](unsigned char letter) {
    return is_escaped ? std::isgraph(letter) != 0
                      : std::isalnum(letter) != 0 || letter == '_' || letter == '$';
  };
  if (!std::ranges::all_of(word, is_legal) || word.find_first_of("0123456789$") == 0)
    throw std::runtime_error(word + " is no identifier");
  return is_escaped ? word.substr(1) : word;
}

Codes read_header(std::istream& in) {
  Codes codes;
  std::vector<std::string> scopes{""};
  for (std::string word; (word = next_word(in)) != "$enddefinitions";) {
    if (word == "$scope") {
      next_word(in);
      scopes.push_back(scopes.back() + next_identifier(in) + '.');
    } else if (word == "$upscope") {
      scopes.pop_back();
    } else if (word == "$var") {
      next_word(in);
      next_word(in);
      const std::string code = next_word(in);
      const std::string name = next_identifier(in);
      // In the Verilog export, an escaped identifier holds the full name.
      codes.emplace(code, name.find('.') != std::string::npos ? name : scopes.back() + name);
    }
  }
  if (scopes.size() != 1) throw std::runtime_error("the VCD's scopes do not balance");
  return codes;
}

Value value_of(const std::string& word) {
  if (word[0] == 'r')
    return Value::from_steps(std::llround(std::stod(word.substr(1)) * Value::kStepsPerOne));
  const bool is_known = word.find_first_not_of("01", 1) == std::string::npos;
  return Value::from_steps(
      is_known ? static_cast<std::int64_t>(std::stoull(word.substr(1), nullptr, 2)) : -1);
}

std::string as_in_our_dumps(std::string verilog_name) {
  std::ranges::replace(verilog_name, '[', '(');
  std::ranges::replace(verilog_name, ']', ')');
  return verilog_name;
}

void append(ParsedVcd::Wave& wave, ParsedVcd::Point point) {
  if (!wave.empty() && wave.back().time == point.time) wave.pop_back();
  if (wave.empty() || wave.back().value != point.value) wave.push_back(point);
}

}  // namespace

ParsedVcd::ParsedVcd(const std::string& vcd) {
  if (!vcd.ends_with('\n')) throw std::runtime_error("the VCD ends mid-line");
  std::istringstream in{vcd};
  const Codes codes = read_header(in);
  std::unordered_map<std::string, Wave> wave_of;
  std::unordered_map<std::string, std::vector<std::string>> texts_of;
  for (std::string word; in >> word;) {
    if (word[0] == '#') {
      const Time time{std::stoll(word.substr(1))};
      if (time < end) throw std::runtime_error("time runs backwards at " + word);
      end = time;
    } else if (word[0] == 's') {
      texts_of[next_word(in)].push_back(word.substr(1));
    } else if (word[0] == '0' || word[0] == '1') {
      append(wave_of[word.substr(1)], {end, Value::of(word[0] == '1')});
    } else if (word[0] != '$') {
      append(wave_of[next_word(in)], {end, value_of(word)});
    }
  }
  for (const auto& [code, name] : codes) {
    if (name.starts_with("gtkwave.")) {
      if (!copies.emplace(name, wave_of.at(code)).second)
        throw std::runtime_error(name + " is declared twice");
      continue;
    }
    const bool is_new = texts_of.contains(code) ? texts.emplace(name, texts_of[code]).second
                                                : waves.emplace(name, wave_of.at(code)).second;
    if (!is_new) throw std::runtime_error(name + " is declared twice");
  }
  if (!copies.empty()) end -= 2 * kPicosecond;
}

Value ParsedVcd::at(const std::string& name, Time time) const {
  const Wave& wave = waves.at(name);
  const auto later = std::ranges::upper_bound(wave, time, {}, &Point::time);
  if (later == wave.begin()) throw std::runtime_error(name + " has no value at " + to_string(time));
  return std::prev(later)->value;
}

Comparison compare(const ParsedVcd& ours, const ParsedVcd& peer) {
  const auto show = [](auto point, const ParsedVcd::Wave& wave) {
    return point == wave.end() ? "no change"
                               : to_string(point->value) + " at " + to_string(point->time);
  };
  Comparison result;
  for (const auto& [name, theirs] : peer.waves) {
    const ParsedVcd::Wave& mine = ours.waves.at(as_in_our_dumps(name));
    const auto [a, b] = std::ranges::mismatch(mine, theirs);
    // At the last instant, one simulator may have stopped before the other.
    const bool differs =
        (a != mine.end() && a->time < ours.end) || (b != theirs.end() && b->time < ours.end);
    if (differs && result.difference.empty()) {
      result.difference = name + ": " + show(a, mine) + " against " + show(b, theirs);
    }
    ++result.nets;
    result.changes += theirs.size() - 1;
  }
  return result;
}

}  // namespace frogsim::test
