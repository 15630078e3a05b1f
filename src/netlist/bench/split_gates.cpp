#include "src/netlist/bench/split_gates.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "src/netlist/bench/syntax.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using Names = std::vector<std::string>;

/// Gives its name.
std::string add_gate(std::string& text, std::string name, std::string_view word,
                     const Names& inputs) {
  text += fmt::format("{} = {}({})\n", name, word, fmt::join(inputs, ", "));
  return name;
}

/// Adds all of an XOR but its last MAX, and gives that MAX's inputs.
Names add_parity_terms(std::string& text, const BenchLine& gate, std::size_t line) {
  Names terms;
  for (std::size_t i = 1; i < gate.arguments.size(); ++i) {
    const auto add = [&](std::string_view label, std::string_view word, const Names& inputs) {
      return add_gate(text, fmt::format("{}:{}{}_{}", gate.target, label, i, line), word, inputs);
    };
    const std::string a = i == 1 ? std::string{gate.arguments[0]} : add("odd", "MAX", terms);
    const std::string b{gate.arguments[i]};
    terms = {add("only_a", "MIN", {a, add("not_b", "C", {b})}),
             add("only_b", "MIN", {add("not_a", "C", {a}), b})};
  }
  return terms;
}

}  // namespace

TextFile with_gates_split(const TextFile& file) {
  std::string text;
  for (Statements lines{file.text}; lines.next();) {
    const BenchLine gate = split_bench_line(lines.text());
    const std::string word = lower_case(gate.word);
    const bool is_inverted = word == "nand" || word == "nor" || word == "xnor";
    const bool is_parity = word == "xor" || word == "xnor";
    if (!is_inverted && !is_parity && word != "buff" && word != "buf") {
      text.append(lines.text()) += '\n';
      continue;
    }
    const Names inputs = is_parity ? add_parity_terms(text, gate, lines.number())
                                   : Names(gate.arguments.begin(), gate.arguments.end());
    const std::string name{gate.target};
    const std::string inner = is_inverted ? name + ":inner" : name;
    if (is_inverted) add_gate(text, name, "C", {inner});
    add_gate(text, inner, is_parity || word == "nor" ? "MAX" : "MIN", inputs);
  }
  return {file.name, std::move(text)};
}

}  // namespace frogsim
