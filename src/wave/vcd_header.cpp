#include "src/wave/vcd_header.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <utility>

#include "src/netlist/net_names.h"

namespace frogsim {
namespace {

constexpr std::array<std::string_view, 4> kDeclarations{"$var wire 1 ", "$var integer 64 ",
                                                        "$var real 64 ", "$var string 1 "};

/// A string value ends at white space, and GTKWave reads octal escapes in it.
std::string string_value(std::string_view text) {
  std::string safe = "s";
  safe.reserve(2 * text.size());
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte > ' ' && byte <= '~' && letter != '\\' && letter != '$' && letter != '?') {
      safe += letter;
    } else {
      safe += '\\';
      for (const int shift : {6, 3, 0}) safe += static_cast<char>('0' + (byte >> shift & 7));
    }
  }
  safe += ' ';
  return safe;
}

void append_identifier(std::string& text, std::string_view part) {
  const auto is_digit = [](char letter) { return '0' <= letter && letter <= '9'; };
  const auto is_plain = [&](char letter) {
    return is_digit(letter) || letter == '_' || ('a' <= letter && letter <= 'z') ||
           ('A' <= letter && letter <= 'Z');
  };
  if (!part.empty() && !is_digit(part.front()) && std::ranges::all_of(part, is_plain)) {
    text += part;
    return;
  }
  // No name can give a lone %, so that stands for the part between two dots in a row.
  std::string safe = part.empty() ? "%" : portable_name(part);
  std::ranges::replace(safe, '[', '(');
  std::ranges::replace(safe, ']', ')');
  text += '\\' + safe;
}

std::string_view prefix_of(std::string_view name) { return name.substr(0, name.rfind('.') + 1); }

/// Closes and opens scopes to get from one dotted prefix, such as "a.b.", to another.
void change_scope(std::string& text, std::string_view from, std::string_view to) {
  while (!to.starts_with(from)) {
    text += "$upscope $end\n";
    from = prefix_of(from.substr(0, from.size() - 1));
  }
  for (std::size_t start = from.size(); start < to.size();) {
    const std::size_t dot = to.find('.', start);
    append_identifier(text += "$scope module ", to.substr(start, dot - start));
    text += " $end\n";
    start = dot + 1;
  }
}

}  // namespace

std::string to_string(VcdCode code) {
  std::string text;
  auto number = static_cast<std::uint32_t>(code);
  do {
    text += static_cast<char>(kFirstCodeLetter + static_cast<char>(number % kCodeLetters));
    number /= kCodeLetters;
  } while (number > 0);
  return text;
}

std::string vcd_text(const Sample& sample) {
  if (const auto* bit = std::get_if<bool>(&sample)) return *bit ? "1" : "0";
  if (const auto* whole = std::get_if<std::int64_t>(&sample))
    return fmt::format("b{:b} ", static_cast<std::uint64_t>(*whole));
  if (const auto* real = std::get_if<double>(&sample)) return fmt::format("r{} ", *real);
  return string_value(std::get<std::string>(sample));
}

std::string vcd_name(std::string_view name) {
  std::string text;
  for (std::size_t dot = 0; (dot = name.find('.')) != std::string_view::npos;) {
    append_identifier(text, name.substr(0, dot));
    text += '.';
    name.remove_prefix(dot + 1);
  }
  append_identifier(text, name);
  return text;
}

std::string vcd_header(std::span<const VcdVariable> variables) {
  constexpr std::size_t kUsualBytesPerVariable = 40;
  // Full names are long and much alike, so to sort them all would take a tenth of a short run.
  using Member = std::pair<std::string_view, const VcdVariable*>;
  std::map<std::string_view, std::vector<Member>> scopes;
  auto scope = scopes.end();
  for (const VcdVariable& variable : variables) {
    const std::string_view prefix = prefix_of(variable.name);
    if (scope == scopes.end() || scope->first != prefix) scope = scopes.try_emplace(prefix).first;
    scope->second.emplace_back(variable.name.substr(prefix.size()), &variable);
  }

  std::string text = "$version frogsim $end\n$timescale 1ps $end\n";
  text.reserve(variables.size() * kUsualBytesPerVariable);
  std::string_view open;
  for (auto& [prefix, members] : scopes) {
    change_scope(text, std::exchange(open, prefix), prefix);
    std::ranges::sort(members);
    // A port may be named as its own net.
    const auto are_namesakes = [](const Member& a, const Member& b) { return a.first == b.first; };
    members.erase(std::unique(members.begin(), members.end(), are_namesakes), members.end());
    for (const auto& [leaf, variable] : members) {
      text += kDeclarations.at(static_cast<std::size_t>(variable->type));
      text += to_string(variable->code);
      append_identifier(text += ' ', leaf);
      text += " $end\n";
    }
  }
  change_scope(text, open, "");
  return text += "$enddefinitions $end\n";
}

}  // namespace frogsim
