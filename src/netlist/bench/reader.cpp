#include <fmt/ranges.h>
#include <algorithm>
#include <cctype>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "src/netlist/bench/netlist_draft.h"
#include "src/netlist/bench/netlist_file.h"
#include "src/netlist/bench/syntax.h"
#include "src/support/lines.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t kMostInputs = 10'000;
constexpr std::string_view kInputWord = "input";

/// A gate that the file can name. ISCAS's own are made of our elements.
struct Gate {
  Kind kind;
  std::size_t least_inputs, most_inputs;
  bool is_inverted = false;
  bool is_parity = false;
};

const std::map<std::string, Gate>& gates() {
  using enum Kind;
  static const std::map<std::string, Gate> kGates{{"c", {kComplement, 1, 1}},
                                                  {"not", {kComplement, 1, 1}},
                                                  {"inv", {kComplement, 1, 1}},
                                                  {"min", {kMinimum, 1, kMostInputs}},
                                                  {"and", {kMinimum, 1, kMostInputs}},
                                                  {"nand", {kMinimum, 1, kMostInputs, true}},
                                                  {"max", {kMaximum, 1, kMostInputs}},
                                                  {"or", {kMaximum, 1, kMostInputs}},
                                                  {"nor", {kMaximum, 1, kMostInputs, true}},
                                                  {"xor", {kMaximum, 2, kMostInputs, false, true}},
                                                  {"xnor", {kMaximum, 2, kMostInputs, true, true}},
                                                  {"buff", {kMinimum, 1, 1}},
                                                  {"buf", {kMinimum, 1, 1}},
                                                  {"p", {kProduct, 2, 2}},
                                                  {"e", {kEquivalence, 2, 2}},
                                                  {"s", {kSelective, 2, 2}},
                                                  {"si", {kSenseIndicator, 1, 1}},
                                                  {"mem", {kMemory, 1, 1}},
                                                  {"t", {kTransmittance, 1, 1}},
                                                  {"gt", {kComparator, 2, 2}},
                                                  {"decay", {kDecay, 3, 3}},
                                                  {"delay", {kDelay, 1, 1}}};
  return kGates;
}

const Gate& gate_for(const BenchLine& line) {
  const std::string word = lower_case(line.word);
  if (word == "dff")
    throw UserError(
        "a DFF needs a clock, which continuous logic does not have; use a combinational netlist, "
        "or MEM and T for state");
  const auto entry = gates().find(word);
  if (entry == gates().end()) {
    Names known;
    for (const auto& [name, gate] : gates()) known.push_back(upper_case(name));
    // A longer or shorter word, such as ANDN or XNAND, is another gate and no slip.
    const std::optional<std::string> meant = likely_meant(word, known);
    throw UserError("unknown element {}; {}", in_quotes(line.word),
                    meant && meant->size() == word.size()
                        ? "the closest is " + *meant
                        : fmt::format("build it from {}", fmt::join(known, ", ")));
  }
  const Gate& gate = entry->second;
  const std::size_t count = line.arguments.size();
  if (count < gate.least_inputs || count > gate.most_inputs) {
    throw UserError(
        "{} takes {}{}, but has {}", line.word,
        gate.least_inputs == gate.most_inputs ? "" : fmt::format("{} to ", gate.least_inputs),
        counted(gate.most_inputs, "input"), count);
  }
  return gate;
}

Net element(std::string name, Kind kind) {
  Net net;
  net.name = std::move(name);
  net.rule.kind = kind;
  net.delay_key = key_of(kind);
  return net;
}

void refuse_parameter(const BenchLine& line) {
  if (!line.parameter.empty())
    throw UserError("{} takes no parameter; remove [{}]", line.word, line.parameter);
}

void set_parameter(Net& net, const BenchLine& line) {
  const auto required = [&](std::string_view example) {
    if (line.parameter.empty())
      throw UserError("{} needs a parameter, as in {}", line.word, example);
    return line.parameter;
  };
  if (net.rule.kind == Kind::kTransmittance) {
    std::string_view words = required("T[8](w), where 8 is its n");
    net.rule.full_steps = static_cast<std::uint16_t>(parse_whole(take_word(words), 1, 1000));
    net.rule.rounds_step = lower_case(words) == "rounded";
    if (!words.empty() && !net.rule.rounds_step)
      throw UserError("{} is unknown; write T[6] or T[6 rounded]", in_quotes(words));
  } else if (net.rule.kind == Kind::kDecay) {
    net.rule.decay_step = parse_value(required("DECAY[0.0005](d, in_use, read)"));
  } else if (net.rule.kind == Kind::kDelay) {
    const std::string_view text = required("DELAY[5ns](x) or DELAY[tau=8ns](x)");
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos)
      net.delay_key = lower_case(checked_net_name(trimmed(text.substr(0, equals))));
    net.built_with = {parse_duration(text.substr(equals + 1)), DelayModel::kTransport};
  } else {
    refuse_parameter(line);
  }
}

class BenchReader {
 public:
  explicit BenchReader(const TextFile& file) : file_(file), draft_(file) {}

  NetlistFile read() {
    refuse_too_many_gates();
    // The top's name comes first, wherever it stands, since names are read relative to it.
    for_each_line([this](const BenchLine& line) { take_setting(line); }, /*only_with=*/"@");
    if (top_.empty()) {
      refuse_export_without_comments();
      top_ = top_from_file_name();
    }
    for_each_line([this](const BenchLine& line) { take_wiring(line); });
    return {draft_.finish(top_), circuit_, std::move(settings_)};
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

  /// As a plain netlist it would be held only to its own function, and so pass however it is wired.
  void refuse_export_without_comments() {
    std::set<std::string> scopes;
    for (Lines lines{file_.text}; lines.next();) {
      if (!lower_case(trimmed(lines.text()).substr(0, kInputWord.size())).starts_with(kInputWord))
        continue;
      const BenchLine line = located([&] { return file_.at_line(lines.number()); },
                                     [&] { return split_bench_line(lines.text()); });
      if (!line.target.empty()) continue;
      for (const std::string_view name : line.arguments) scopes.emplace(scope_of(name));
    }
    if (scopes.size() != 1 || scopes.begin()->empty()) return;
    throw UserError(
        "{0}: every input is inside {1}, as in an export, but no comment says which circuit this "
        "is; "
        "add the line \"# @circuit {1}\" to check it as that, or \"# @top {1}\" to run it as a "
        "plain netlist",
        file_.name, *scopes.begin());
  }

  void for_each_line(const std::function<void(const BenchLine&)>& take,
                     std::string_view only_with = {}) {
    for (Lines lines{file_.text}; lines.next();) {
      if (lines.text().find(only_with) == std::string_view::npos) continue;
      line_ = lines.number();
      draft_.at_line(line_);
      located([this] { return file_.at_line(line_); },
              [&] { take(split_bench_line(lines.text())); });
    }
  }

  std::string top_from_file_name() const {
    std::string stem = std::filesystem::path{file_.name}.stem().string();
    std::ranges::replace_if(
        stem, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return stem.empty() ? "netlist" : stem;
  }

  std::string local(std::string_view name) const {
    const bool has_top = name.starts_with(top_) && name.substr(top_.size()).starts_with('.');
    return std::string{has_top ? name.substr(top_.size() + 1) : name};
  }

  void take_setting(const BenchLine& line) {
    const std::string directive = lower_case(line.directive);
    static const Names kKnown{"circuit", "top", "set", "scope", "alias", "port", "inferred"};
    // A comment such as "@author" is someone else's, but "@sett" is a slip.
    if (const auto meant = likely_meant(directive, kKnown); meant && meant != directive)
      throw UserError("unknown directive @{}; the closest is @{}", directive, *meant);
    if (directive == "circuit")
      name_top(circuit_ = lower_case(leaf_of(checked_net_name(line.directive_text))));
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

  void take_wiring(const BenchLine& line) {
    const std::string directive = lower_case(line.directive);
    std::string_view rest = line.directive_text;
    if (directive == "scope") {
      const std::string_view scope = take_word(rest);
      draft_.add_caption(scope == top_ ? "" : local(scope), std::string{rest});
    } else if (directive == "alias") {
      const std::string_view alias = checked_net_name(take_word(rest));
      draft_.add_alias(local(alias), local(rest));
    }
    if (line.word.empty()) return;
    if (!line.target.empty()) return take_gate(line);

    const std::string word = lower_case(line.word);
    if ((word != "input" && word != "output") || line.arguments.empty()) {
      throw UserError("expected INPUT(a) or OUTPUT(y), or a name and = before {}",
                      in_quotes(line.word));
    }
    refuse_parameter(line);
    for (const std::string_view name : line.arguments) {
      if (word == "input") draft_.add_input(local(name));
      if (word == "output")
        draft_.add_output(local(name),
                          std::string{directive == "port" ? checked_net_name(rest) : ""});
    }
  }

  void take_gate(const BenchLine& line) {
    const Gate& gate = gate_for(line);
    const std::string name = local(line.target);
    Names inputs;
    for (const std::string_view argument : line.arguments) inputs.push_back(local(argument));

    Net net = element(gate.is_inverted ? name + ":inner" : name, gate.kind);
    set_parameter(net, line);
    for (std::string_view pins = lower_case(line.directive) == "inferred" ? line.directive_text
                                                                          : "";
         !pins.empty();) {
      const auto pin = static_cast<std::size_t>(parse_whole(take_word(pins), 1, kMostInputs)) - 1;
      if (pin < inputs.size() && !gate.is_parity) net.inferred_pins.push_back(pin);
    }
    if (gate.is_parity) inputs = parity_terms(name, inputs);
    // The named net first, so that a second driver is reported under the name that the file uses.
    if (gate.is_inverted) add(name, Kind::kComplement, {net.name});
    draft_.add_element(std::move(net), std::move(inputs));
  }

  std::string add(std::string name, Kind kind, Names inputs) {
    draft_.add_element(element(name, kind), std::move(inputs));
    return name;
  }

  /// Builds all of an XOR but its last MAX, and gives that MAX's inputs.
  Names parity_terms(const std::string& name, const Names& inputs) {
    Names terms;
    for (std::size_t i = 1; i < inputs.size(); ++i) {
      const auto part = [&](std::string_view label) {
        return fmt::format("{}:{}{}_{}", name, label, i, line_);
      };
      const std::string a = i == 1 ? inputs[0] : add(part("odd"), Kind::kMaximum, terms);
      const std::string& b = inputs[i];
      terms = {
          add(part("only_a"), Kind::kMinimum, {a, add(part("not_b"), Kind::kComplement, {b})}),
          add(part("only_b"), Kind::kMinimum, {add(part("not_a"), Kind::kComplement, {a}), b})};
    }
    return terms;
  }

  const TextFile& file_;
  NetlistDraft draft_;
  std::size_t line_ = 0;
  std::string top_, circuit_;
  Settings settings_;
};

}  // namespace

NetlistFile read_bench(const TextFile& file) { return BenchReader{file}.read(); }

}  // namespace frogsim
