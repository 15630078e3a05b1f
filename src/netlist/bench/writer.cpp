#include <fmt/ranges.h>
#include <set>

#include "src/netlist/bench/netlist_file.h"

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

}  // namespace

std::string wiring_of(const Netlist& netlist, NetId element) {
  const Net& net = netlist[element];
  std::vector<std::string_view> inputs;
  for (const NetId input : net.inputs) inputs.push_back(netlist[input].name);
  return fmt::format("{}{}({})", key_of(net.rule.kind), parameter_of(net), fmt::join(inputs, ", "));
}

void write_bench(OutputFile& out, const Netlist& netlist, std::string_view circuit,
                 std::span<const std::string> settings) {
  if (circuit.empty()) {
    out.print("# Exported by frogsim.\n# @top {}\n", netlist.top());
  } else {
    out.print(kPreamble, circuit);
  }
  for (const std::string& assignment : settings) out.print("# @set {}\n", assignment);
  out.write("\n");
  for (const Port& port : netlist.ports().inputs) out.print("INPUT({})\n", port.name);
  for (const Port& port : netlist.ports().outputs)
    out.print("OUTPUT({})  # @port {}\n", netlist[port.net].name, leaf_of(port.name));

  std::set<std::string_view> headed;
  std::string_view scope;
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    if (net.is_input()) continue;
    if (std::exchange(scope, scope_of(net.name)) != scope_of(net.name)) {
      out.write("\n");
      write_headings(out, netlist, net.name, headed);
    }
    out.print("{} = {}", net.name, wiring_of(netlist, id));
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
