// Reads the template out of the elaborated modules, so that they stay the one description.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "modules/frog/tstar.h"
#include "src/netlist/bench/netlist_file.h"
#include "src/run/kernel.h"
#include "testbench/frog/template/tstar_template.h"

namespace frogsim::frog {
namespace {

constexpr std::string_view kPreamble =
    R"(# The T*-element, for every N. Edit it, then:  frogsim verify frog --set tstar.netlist=THIS_FILE
# Pins are in order, so S(x, control) and E(passed, compared). T[n] has the n that goes with N.
# A line whose name has {i} is repeated for each visual. On any other line, x{i} lists them all.
# Keep the names mem2{i}, mem3, mem5, t, d and e, which the scoreboard reads.
# @template tstar
# @repairs none

INPUT(A{i}, B, C)
OUTPUT(d, e, mem3)  # D, E and WRITTEN
)";

std::shared_ptr<const Netlist> tstar_with(std::size_t visuals) {
  return elaborate([=] { return std::make_unique<TStar>("tstar", Shape{.visuals = visuals}); });
}

/// What repeats for each visual shows in how the element of two differs from that of one.
class Folding {
 public:
  std::string text() const {
    std::string text{kPreamble};
    std::string_view block;
    for (const NetId id : two_->ids()) {
      const Net& net = (*two_)[id];
      if (net.is_input() || is_repeat(net.name)) continue;
      if (std::exchange(block, scope_of(net.name)) != scope_of(net.name))
        text += fmt::format("\n# @block {} {}\n", leaf_of(block), two_->caption(block));
      text += fmt::format("{} = {}{}\n", name_of(net), wiring(id), marks_of(net));
    }
    return text;
  }

 private:
  bool is_repeat(const std::string& name) const { return two_->find(name) && !one_->find(name); }

  std::string name_of(const Net& net) const {
    const std::string stem = net.name.substr(0, net.name.size() - 1);
    if (!net.name.ends_with('1') || !is_repeat(stem + '2')) return std::string{leaf_of(net.name)};
    return std::string{leaf_of(stem)}.append(kEachVisual);
  }

  std::string wiring(NetId element) const {
    const Net& net = (*two_)[element];
    std::vector<std::string> inputs;
    for (const NetId input : net.inputs) {
      if (!is_repeat((*two_)[input].name)) inputs.push_back(name_of((*two_)[input]));
    }
    const std::string spelled = wiring_of(*two_, element);
    return fmt::format(
        "{}({})",
        net.rule.kind == Kind::kTransmittance ? "T[n]" : spelled.substr(0, spelled.find('(')),
        fmt::join(inputs, ", "));
  }

  std::string marks_of(const Net& net) const {
    const std::vector<std::size_t>& pins = (*one_)[one_->at(net.name)].inferred_pins;
    if (pins.empty()) return {};
    std::string marks = "  # @inferred";
    for (const std::size_t pin : pins) marks += fmt::format(" {}", pin + 1);
    return net.inferred_pins.empty() ? marks + " if N=1" : marks;
  }

  std::shared_ptr<const Netlist> one_ = tstar_with(1), two_ = tstar_with(2);
};

}  // namespace

std::string template_of_modules() { return Folding{}.text(); }

Table edits_in(const TStarTemplate& edited) {
  using Line = TStarTemplate::Line;
  const std::vector<Line> original = read_template({"built-in", template_of_modules()}).lines;
  Table table{"edits",
              "How every T*-element differs from Figure 2.3",
              text_columns({"element", "is", "was", "line"}),
              {}};
  for (const Line& line : edited.lines) {
    const auto was = std::ranges::find(original, line.name, &Line::name);
    if (was != original.end() && was->wiring == line.wiring) continue;
    table.rows.push_back({line.name, line.wiring, was == original.end() ? "" : was->wiring,
                          edited.file.at_line(line.number)});
  }
  for (const Line& line : original) {
    if (std::ranges::count(edited.lines, line.name, &Line::name) == 0)
      table.rows.push_back({line.name, "", line.wiring, ""});
  }
  return table;
}

}  // namespace frogsim::frog
