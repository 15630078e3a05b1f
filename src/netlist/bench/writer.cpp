#include <fmt/ranges.h>
#include <algorithm>
#include <set>

#include "src/netlist/bench/netlist_file.h"
#include "src/netlist/bench/syntax.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::string_view kPreamble =
    R"(# {0}, exported by frogsim. Edit it, then:  frogsim verify THIS_FILE
# The format is ISCAS-85's. Pins are in order, so S(x, control) and E(passed, compared).
# T[n] gives T's n. DELAY[key=time] is timed by the setting delay.key, or else by that time.
# Comments that start with @ are read: @circuit chooses the scripts and the reference model.
# @circuit {0}
)";

std::string parameter_of(const Net& net) {
  switch (net.rule.kind) {
    case Kind::kTransmittance:
      return fmt::format("[{}{}]", net.rule.full_steps, net.rule.rounds_step ? " rounded" : "");
    case Kind::kDecay:
      return fmt::format("[{}]", to_string(net.rule.decay_step));
    case Kind::kDelay:
      return fmt::format("[{}={}ns]", net.delay_key, decimal_text(net.built_with.time.count(), 3));
    case Kind::kLookUp:
      return fmt::format(" 0x{} ", hex_of(*net.rule.table, net.inputs.size()));
    default:
      return {};
  }
}

/// Heads each scope, and any above it that have not been met yet, with its caption.
void write_headings(OutputFile& out, const Netlist& netlist, std::string_view name,
                    std::set<std::string_view>& headed) {
  for (std::size_t dot = name.find('.'); dot != std::string_view::npos;
       dot = name.find('.', dot + 1)) {
    const std::string_view scope = name.substr(0, dot);
    const std::string_view caption = netlist.caption(scope);
    if (!caption.empty() && headed.insert(scope).second)
      out.print("# @scope {} {}\n", scope, caption);
  }
}

void write_setting(OutputFile& out, const Netlist& netlist, std::string_view assignment) {
  if (assignment.starts_with(kAssertPrefix) && assignment.ends_with("=0")) {
    const std::string_view name =
        assignment.substr(0, assignment.rfind('=')).substr(kAssertPrefix.size());
    if (netlist.find(name)) return out.print("# @assert {}\n", name);
  }
  out.print("# @set {}\n", assignment);
}

/// The word that other tools have for a kind, if they have one.
std::string_view standard_word(Kind kind) {
  using enum Kind;
  switch (kind) {
    case kComplement:
      return "NOT";
    case kMinimum:
      return "AND";
    case kMaximum:
      return "OR";
    case kNand:
    case kNor:
    case kXor:
    case kXnor:
    case kBuffer:
    case kMultiplexer:
    case kLookUp:
    case kFlipFlop:
    case kGround:
    case kSupply:
    case kInput:
      return key_of(kind);
    default:
      return {};
  }
}

/// Spells a netlist's lines: in our own terms, or else in those that ABC and its like read.
class Speller {
 public:
  Speller(const Netlist& netlist, bool is_standard)
      : netlist_(netlist), is_standard_(is_standard) {}

  /// Other tools match two netlists by their names, so there the top's is left out where it can be.
  std::string_view name(NetId net) const {
    const std::string_view full = netlist_[net].name;
    const std::string_view local = local_name(netlist_, full);
    // ABC takes any line that starts so for a declaration.
    const bool is_keyword =
        !netlist_[net].is_input() && (local.starts_with("INPUT") || local.starts_with("OUTPUT"));
    return !is_standard_ || is_keyword || local.substr(0, local.find('.')) == netlist_.top()
               ? full
               : local;
  }

  std::string wiring(NetId element) const {
    const Net& net = netlist_[element];
    if (is_constant(net.rule.kind)) return lower_case(key_of(net.rule.kind));
    std::vector<std::string_view> inputs;
    for (const NetId input : net.inputs) {
      if (input != netlist_.clock()) inputs.push_back(name(input));
    }
    return fmt::format("{}{}({})",
                       is_standard_ ? standard_word(net.rule.kind) : key_of(net.rule.kind),
                       parameter_of(net), fmt::join(inputs, ", "));
  }

  /// Without the end of its last line.
  void define(OutputFile& out, NetId element) const {
    const Net& net = netlist_[element];
    const bool is_parity = net.rule.kind == Kind::kXor || net.rule.kind == Kind::kXnor;
    if (!is_standard_ || !is_parity) return out.print("{} = {}", name(element), wiring(element));
    std::string so_far{name(net.inputs.front())};
    for (std::size_t pin = 1; pin + 1 < net.inputs.size(); ++pin) {
      std::string link = fmt::format("{}:{}", name(element), pin);
      while (netlist_.find(link) || netlist_.find(netlist_.top() + '.' + link)) link += '_';
      out.print("{} = XOR({}, {})  # @inline\n", link, so_far, name(net.inputs[pin]));
      so_far = std::move(link);
    }
    out.print("{} = {}({}, {})", name(element), key_of(net.rule.kind), so_far,
              name(net.inputs.back()));
  }

 private:
  const Netlist& netlist_;
  bool is_standard_;
};

}  // namespace

std::string wiring_of(const Netlist& netlist, NetId element) {
  return Speller{netlist, /*is_standard=*/false}.wiring(element);
}

void write_bench(OutputFile& out, const Netlist& netlist, std::string_view circuit,
                 std::span<const std::string> settings) {
  if (!netlist.flip_flops().empty() && !netlist.clock())
    throw UserError(
        "{}: a .bench file has just one clock, which only flip-flops read; export Verilog instead",
        netlist.top());
  const auto is_standard = [](const Net& net) { return !standard_word(net.rule.kind).empty(); };
  const Speller speller{netlist,
                        circuit.empty() && std::ranges::all_of(netlist.nets(), is_standard)};
  if (circuit.empty()) {
    out.print("# Exported by frogsim.\n# @top {}\n", netlist.top());
  } else {
    out.print(kPreamble, circuit);
  }
  for (const std::string& assignment : settings) write_setting(out, netlist, assignment);
  out.write("\n");
  for (const Port& port : netlist.ports().inputs) {
    if (port.net != netlist.clock()) out.print("INPUT({})\n", speller.name(port.net));
  }
  for (const Port& port : netlist.ports().outputs)
    out.print("OUTPUT({})  # @port {}\n", speller.name(port.net), leaf_of(port.name));

  std::set<std::string_view> headed;
  std::string_view scope;
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    if (net.is_input()) continue;
    if (std::exchange(scope, scope_of(net.name)) != scope_of(net.name)) {
      out.write("\n");
      write_headings(out, netlist, net.name, headed);
    }
    speller.define(out, id);
    if (!net.inferred_pins.empty()) {
      out.write("  # @inferred");
      for (const std::size_t pin : net.inferred_pins) out.print(" {}", pin + 1);
    }
    out.write("\n");
  }

  if (!netlist.ports().inner.empty())
    out.write(
        "\n# Further names for nets, which waveforms and drawings show. They connect nothing.\n");
  for (const Port& port : netlist.ports().inner)
    out.print("# @alias {} {}\n", port.name, netlist[port.net].name);
}

}  // namespace frogsim
