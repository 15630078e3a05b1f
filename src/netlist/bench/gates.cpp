#include "src/netlist/bench/gates.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <map>

#include "src/netlist/bench/netlist_draft.h"
#include "src/support/quantities.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

using Names = std::vector<std::string>;

/// As many as ABC reads and writes.
constexpr std::size_t kMostLutInputs = 15;
constexpr std::string_view kAbcFlipFlop = "dffrse";

struct Gate {
  Kind kind;
  std::size_t least_inputs, most_inputs;
};

const std::map<std::string, Gate>& gates() {
  using enum Kind;
  static const std::map<std::string, Gate> kGates{{"c", {kComplement, 1, 1}},
                                                  {"not", {kComplement, 1, 1}},
                                                  {"inv", {kComplement, 1, 1}},
                                                  {"min", {kMinimum, 1, kMostInputs}},
                                                  {"and", {kMinimum, 1, kMostInputs}},
                                                  {"nand", {kNand, 1, kMostInputs}},
                                                  {"max", {kMaximum, 1, kMostInputs}},
                                                  {"or", {kMaximum, 1, kMostInputs}},
                                                  {"nor", {kNor, 1, kMostInputs}},
                                                  {"xor", {kXor, 2, kMostInputs}},
                                                  {"xnor", {kXnor, 2, kMostInputs}},
                                                  {"buff", {kBuffer, 1, 1}},
                                                  {"buf", {kBuffer, 1, 1}},
                                                  {"mux", {kMultiplexer, 3, 3}},
                                                  {"lut", {kLookUp, 1, kMostLutInputs}},
                                                  {"dff", {kFlipFlop, 1, 1}},
                                                  {"gnd", {kGround, 0, 0}},
                                                  {"vdd", {kSupply, 0, 0}},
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
        "{} takes {}{}, but has {}{}", line.word,
        gate.least_inputs == gate.most_inputs ? "" : fmt::format("{} to ", gate.least_inputs),
        counted(gate.most_inputs, "input"), count,
        gate.kind == Kind::kFlipFlop ? "; give only D, since the testbench clocks it" : "");
  }
  return gate;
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
  } else if (net.rule.kind == Kind::kLookUp) {
    net.rule.table = &parse_truth_table(required("LUT 0x8 (a, b)"), line.arguments.size());
    // ABC refuses it too, so no export may hold one.
    if (const TruthTable& table = *net.rule.table;
        line.arguments.size() == 1 && table[0] == table[1])
      throw UserError("this LUT ignores its one input; write {} = {}", line.target,
                      table[0] ? "vdd" : "gnd");
  } else {
    refuse_parameter(line);
  }
}

}  // namespace

Net element_of(const BenchLine& line, std::string name) {
  Net net = unwired(std::move(name), gate_for(line).kind);
  set_parameter(net, line);
  if (lower_case(line.directive) != "inferred") return net;
  for (std::string_view pins = line.directive_text; !pins.empty();) {
    const auto pin = static_cast<std::size_t>(parse_whole(take_word(pins), 1, kMostInputs)) - 1;
    if (pin < line.arguments.size()) net.inferred_pins.push_back(pin);
  }
  return net;
}

void simplify_flip_flop(BenchLine& line) {
  if (line.word.size() != kAbcFlipFlop.size() || lower_case(line.word) != kAbcFlipFlop) return;
  constexpr std::ptrdiff_t kControls = 4;
  if (std::ssize(line.arguments) != 1 + kControls ||
      std::count(line.arguments.begin() + 1, line.arguments.end(), "gnd") != kControls) {
    throw UserError(
        "{} is read only as ABC writes it, with D and then gnd four times; build a set, a reset or "
        "an enable from gates before a DFF",
        line.word);
  }
  line.word = "DFF";
  line.arguments.resize(1);
}

}  // namespace frogsim
