#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>
#include <unordered_map>
#include <utility>

#include "src/netlist/bench/gates.h"
#include "src/netlist/bench/netlist_draft.h"
#include "src/netlist/bench/netlist_file.h"
#include "src/netlist/bench/other_formats.h"
#include "src/netlist/bench/syntax.h"
#include "src/support/lines.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using Names = std::vector<std::string>;

constexpr std::string_view kInputWord = "input";

/// Atalanta's P marks one that was left by cutting out a flip-flop.
bool declares(std::string_view word, std::string_view direction) {
  const std::string lower = lower_case(word);
  return lower == direction || (lower.starts_with('p') && lower.substr(1) == direction);
}

class BenchReader {
 public:
  explicit BenchReader(const TextFile& file) : file_(file), draft_(file) {}

  NetlistFile read() {
    refuse_format_by_content(file_);
    refuse_too_many_gates();
    // The top's name comes first, wherever it stands, since names are read relative to it.
    for (Lines lines{file_.text}; lines.next();) {
      if (lines.text().find('@') != std::string_view::npos)
        on_line(lines.number(), [&] { take_setting(directive_of(lines.text())); });
    }
    std::string unexplained_scope;
    if (top_.empty()) {
      top_ = top_from_file_name();
      const std::set<std::string> scopes = scopes_of_inputs();
      if (scopes.size() == 1) unexplained_scope = *scopes.begin();
      // Where inputs are P.0 and C.1, the file's being called P.bench changes no name.
      may_spell_out_top_ = std::ranges::all_of(
          scopes, [this](const std::string& scope) { return scope.empty() || scope == top_; });
    }
    if (has_inlines_) find_inlined();
    for_each_statement([this](BenchLine line) { take_wiring(std::move(line)); });
    return {draft_.finish(top_, !circuit_.empty()), circuit_, std::move(settings_),
            unexplained_scope, file_};
  }

 private:
  /// Before any is stored, since that many take seconds and most of a gigabyte.
  void refuse_too_many_gates() const {
    std::size_t gates = 0;
    for (Lines lines{file_.text}; lines.next();) {
      if (lines.text().find('=') >= lines.text().find('#')) continue;
      located([&] { return file_.at_line(lines.number()); },
              [&] { NetlistDraft::require_room_for(++gates); });
    }
  }

  std::set<std::string> scopes_of_inputs() {
    std::set<std::string> scopes;
    for (Statements lines{file_.text}; lines.next();) {
      const std::string_view head = lines.text().substr(0, lines.text().find_first_of("(="));
      if (head.size() < kInputWord.size() || !declares(trimmed(head), kInputWord)) continue;
      on_line(lines.number(), [&] {
        const BenchLine line = split_bench_line(lines.text());
        if (!line.target.empty()) return;
        for (const std::string_view name : line.arguments) scopes.emplace(scope_of(name));
      });
    }
    return scopes;
  }

  static bool is_parity(const BenchLine& line) {
    return lower_case(line.word) == "xor" || lower_case(line.word) == "xnor";
  }

  /// An export spells a wide XOR as a chain, since ABC's take only two inputs. A link of it is no
  /// element, unless an edit has given it another use.
  void find_inlined() {
    std::unordered_map<std::string, std::size_t> uses;
    for_each_statement([&](const BenchLine& line) {
      Names inputs;
      for (const std::string_view argument : line.arguments) {
        const bool continues_it = inputs.empty() && is_parity(line);
        uses[inputs.emplace_back(local(argument))] += continues_it ? 1 : 2;
      }
      if (lower_case(line.directive) == "assert") uses[local(line.directive_text)] += 2;
      if (lower_case(line.directive) == "inline" && lower_case(line.word) == "xor" &&
          !inlined_.emplace(local(line.target), std::move(inputs)).second)
        uses[local(line.target)] += 2;
    });
    std::erase_if(inlined_, [&](const auto& link) {
      return uses[link.first] != 1 || link.second.size() < 2;
    });
  }

  void for_each_statement(const auto& take) {
    for (Statements lines{file_.text}; lines.next();)
      on_line(lines.number(), [&] { take(split_bench_line(lines.text())); });
  }

  void on_line(std::size_t number, const auto& take) {
    draft_.at_line(line_ = number);
    located([this] { return file_.at_line(line_); }, take);
  }

  std::string top_from_file_name() const {
    std::string stem = std::filesystem::path{file_.name}.stem().string();
    std::ranges::replace_if(
        stem, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return stem.empty() ? "netlist" : stem;
  }

  std::string local(std::string_view name) const {
    const bool has_top =
        may_spell_out_top_ && name.starts_with(top_) && name.substr(top_.size()).starts_with('.');
    return std::string{has_top ? name.substr(top_.size() + 1) : name};
  }

  void take_setting(const BenchLine& line) {
    const std::string directive = lower_case(line.directive);
    static const Names kKnown{"circuit", "top",  "set",      "scope",
                              "alias",   "port", "inferred", "assert"};
    // A comment such as "@author" is someone else's, but "@sett" is a slip.
    if (const auto meant = likely_meant(directive, kKnown); meant && meant != directive)
      throw UserError("unknown directive @{}; the closest is @{}", directive, *meant);
    if (directive == "template") {
      throw UserError(
          "this is a template of one part, and no circuit; name a circuit, and add --set "
          "{}.netlist={}",
          line.directive_text, file_.name);
    }
    if (directive == "circuit")
      name_top(circuit_ = lower_case(leaf_of(checked_net_name(line.directive_text))));
    has_inlines_ = has_inlines_ || directive == "inline";
    if (directive == "top") name_top(leaf_of(checked_net_name(line.directive_text)));
    if (directive == "set") settings_.assign(line.directive_text, file_.at_line(line_));
  }

  void name_top(std::string_view name) {
    check_name_size(name);
    if (!top_.empty() && top_ != name) {
      throw UserError("this names the top {}, but an earlier line names it {}; remove one",
                      in_quotes(name), in_quotes(top_));
    }
    top_ = name;
  }

  void take_wiring(BenchLine line) {
    const std::string directive = lower_case(line.directive);
    std::string_view rest = line.directive_text;
    if (directive == "scope") {
      const std::string_view scope = take_word(rest);
      draft_.add_caption(scope == top_ ? "" : local(scope), std::string{rest});
    } else if (directive == "alias") {
      const std::string_view alias = checked_net_name(take_word(rest));
      draft_.add_alias(local(alias), local(rest));
    } else if (directive == "assert") {
      take_assertion(rest.empty() ? line.target : rest);
    }
    if (line.word.empty()) return;
    if (!line.target.empty()) return take_gate(line);

    const bool is_input = declares(line.word, kInputWord);
    if ((!is_input && !declares(line.word, "output")) || line.arguments.empty()) {
      throw UserError("expected INPUT(a) or OUTPUT(y), or a name and = before {}",
                      in_quotes(line.word));
    }
    refuse_parameter(line);
    for (const std::string_view name : line.arguments) {
      if (is_input) draft_.add_input(local(name));
      if (!is_input)
        draft_.add_output(local(name),
                          std::string{directive == "port" ? checked_net_name(rest) : ""});
    }
  }

  void take_assertion(std::string_view name) {
    if (name.empty()) throw UserError("@assert names no net; write # @assert NET");
    const std::string net = local(checked_net_name(name));
    draft_.add_assertion(net);
    settings_.add({fmt::format("{}{}.{}", kAssertPrefix, top_, net), {"0"}, file_.at_line(line_)});
  }

  void take_gate(BenchLine& line) {
    simplify_flip_flop(line);
    Net net = element_of(line, local(line.target));
    if (net.is_flip_flop() && !circuit_.empty()) {
      throw UserError(
          "a DFF needs a clock, which the testbench of {} does not have; use MEM or T for state",
          circuit_);
    }
    if (lower_case(line.directive) == "inline" && inlined_.contains(net.name)) return;
    // Backwards, so that the links before it can be put at the end.
    Names inputs;
    for (const std::string_view argument : line.arguments) inputs.push_back(local(argument));
    std::ranges::reverse(inputs);
    for (auto link = inlined_.end();
         !inputs.empty() && (link = inlined_.find(inputs.back())) != inlined_.end();) {
      inputs.pop_back();
      inputs.insert(inputs.end(), link->second.rbegin(), link->second.rend());
      if (inputs.size() > kMostInputs)
        throw UserError("with what is inlined, {} has more than the limit of {} inputs", line.word,
                        kMostInputs);
    }
    std::ranges::reverse(inputs);
    draft_.add_element(std::move(net), std::move(inputs));
  }

  const TextFile& file_;
  NetlistDraft draft_;
  std::size_t line_ = 0;
  std::string top_, circuit_;
  bool may_spell_out_top_ = true, has_inlines_ = false;
  Settings settings_;
  std::unordered_map<std::string, Names> inlined_;  ///< The inputs of each link.
};

}  // namespace

NetlistFile read_bench(const TextFile& file) { return BenchReader{file}.read(); }

}  // namespace frogsim
