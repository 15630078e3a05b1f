#include "testbench/frog/printouts/waveform_view.h"

#include <algorithm>

namespace frogsim::frog {
namespace {

constexpr std::size_t kMostElementsShown = 4;
constexpr std::size_t kBlocks = 8;

/// An element's chain, from its plane down, which is all that fits on screen: "plane1.gtm.chain12".
std::string_view short_scope(std::string_view element) {
  const std::string_view chain =
      element.find('.') == std::string_view::npos ? element : scope_of(element);
  const std::size_t plane = chain.find("plane");
  return plane == std::string_view::npos ? chain : chain.substr(plane);
}

/// The elements of a chain that fit on the screen with the one at `focus`.
std::span<const TStarProbe> around(const ChainProbe& chain, std::size_t focus) {
  const std::size_t first = focus + 2 > kMostElementsShown ? focus + 2 - kMostElementsShown : 0;
  return std::span{chain.elements}.subspan(
      first, std::min(kMostElementsShown, chain.elements.size() - first));
}

TraceGroup ripple(const Netlist& netlist, const ChainProbe& chain, std::size_t focus) {
  TraceGroup group{fmt::format("NBHOOD: {}", short_scope(chain.elements[0].name)), {}};
  if (const OptionalNet d8 = chain.elements[0].d8)
    group.traces.push_back({netlist[*d8].inputs.front(), "NBHOOD", Colour::kYellow});
  for (const TStarProbe& element : around(chain, focus)) {
    const std::string_view name = leaf_of(element.name);
    if (element.t)
      group.traces.push_back(
          {netlist[*element.t].inputs.front(), fmt::format("{}.w", name), Colour::kOrange});
    if (element.e) group.traces.push_back({*element.e, fmt::format("{}.E", name), Colour::kYellow});
  }
  return group;
}

TraceGroup answer(const Netlist& netlist, const ChainProbe& chain, std::size_t focus) {
  const std::string& name = chain.elements[focus].name;
  TraceGroup group{fmt::format("answer: {}", short_scope(name)), {}};
  for (const Port& port : netlist.ports().inner) {
    if (scope_of(port.name) == name && leaf_of(port.name).starts_with('A'))
      group.traces.push_back({port.net, std::string{leaf_of(port.name)}});
  }
  for (const TStarProbe& element : around(chain, focus)) {
    if (element.d)
      group.traces.push_back(
          {*element.d, fmt::format("{}.D", leaf_of(element.name)), Colour::kOrange});
  }
  if (const OptionalNet out = netlist.find(fmt::format("{}.max", scope_of(name))))
    group.traces.push_back({*out, "OUT", Colour::kYellow});
  return group;
}

TraceGroup block(const Netlist& netlist, const TStarProbe& element, std::size_t number) {
  const std::string scope = fmt::format("{}.block{}.", element.name, number);
  TraceGroup group{fmt::format("{} block {}: {}", leaf_of(element.name), number,
                               netlist.caption(scope_of(scope))),
                   {}};
  for (const NetId id : netlist.ids()) {
    if (netlist[id].name.starts_with(scope)) group.traces.push_back(trace_of(netlist, id));
  }
  return group;
}

}  // namespace

void add_chain_to_view(std::vector<TraceGroup>& groups, const Netlist& netlist,
                       std::span<const ChainProbe> chains, std::optional<NetId> focus) {
  const auto holds_focus = [&](const TStarProbe& element) {
    return !focus || focus == element.d || focus == element.e ||
           is_under(element.name, netlist[*focus].name);
  };
  for (const ChainProbe& chain : chains) {
    auto element = std::ranges::find_if(chain.elements, holds_focus);
    if (element == chain.elements.end()) {
      if (scope_of(chain.elements[0].name) != scope_of(netlist[*focus].name)) continue;
      element = chain.elements.begin();
    }
    const auto position = static_cast<std::size_t>(element - chain.elements.begin());
    groups.insert(groups.begin(), focus && focus == element->d ? answer(netlist, chain, position)
                                                               : ripple(netlist, chain, position));
    // A template may add blocks to the figure's.
    for (std::size_t number = 1;; ++number) {
      TraceGroup group = block(netlist, *element, number);
      if (number > kBlocks && group.traces.empty()) break;
      groups.push_back(std::move(group));
    }
    return;
  }
}

}  // namespace frogsim::frog
