#include "testbench/frog/printouts/waveform_view.h"

#include <algorithm>

namespace frogsim::frog {
namespace {

constexpr std::size_t kMostElementsInRipple = 4;

constexpr std::size_t kBlocks = 8;

/// An element's chain, from its plane down, which is all that fits on screen: "plane1.gtm.chain12".
std::string_view short_scope(std::string_view element) {
  const std::string_view chain =
      element.find('.') == std::string_view::npos ? element : scope_of(element);
  const std::size_t plane = chain.find("plane");
  return plane == std::string_view::npos ? chain : chain.substr(plane);
}

TraceGroup ripple(const Netlist& netlist, const ChainProbe& chain, std::size_t focus) {
  const std::size_t first =
      focus + 2 > kMostElementsInRipple ? focus + 2 - kMostElementsInRipple : 0;
  const std::size_t end = std::min(first + kMostElementsInRipple, chain.elements.size());
  TraceGroup group{fmt::format("NBHOOD: {}", short_scope(chain.elements[0].name)), {}};
  if (const OptionalNet d8 = chain.elements[0].d8)
    group.traces.push_back({netlist[*d8].inputs.front(), "NBHOOD", Colour::kYellow});
  for (std::size_t i = first; i < end; ++i) {
    const TStarProbe& element = chain.elements[i];
    const std::string_view name = leaf_of(element.name);
    if (element.t)
      group.traces.push_back(
          {netlist[*element.t].inputs.front(), fmt::format("{}.w", name), Colour::kOrange});
    if (element.e) group.traces.push_back({*element.e, fmt::format("{}.E", name), Colour::kYellow});
  }
  return group;
}

TraceGroup block(const Netlist& netlist, const TStarProbe& element, std::size_t number) {
  const std::string scope = fmt::format("{}.block{}.", element.name, number);
  TraceGroup group{fmt::format("{} block {}: {}", leaf_of(element.name), number,
                               netlist.caption(scope_of(scope))),
                   {}};
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    if (!net.name.starts_with(scope)) continue;
    Colour colour = net.rule.kind == Kind::kDelay ? Colour::kYellow : Colour::kGreen;
    if (remembers(net.rule.kind)) colour = Colour::kOrange;
    group.traces.push_back({id, std::string{leaf_of(net.name)}, colour});
  }
  return group;
}

}  // namespace

void add_chain_to_view(std::vector<TraceGroup>& groups, const Netlist& netlist,
                       std::span<const ChainProbe> chains, std::optional<NetId> focus) {
  const ChainProbe* shown = chains.data();
  std::size_t position = 0;
  for (const ChainProbe& chain : chains) {
    const auto element = std::ranges::find_if(
        chain.elements, [&](const TStarProbe& probe) { return focus && probe.e == focus; });
    if (element == chain.elements.end()) continue;
    shown = &chain;
    position = static_cast<std::size_t>(element - chain.elements.begin());
  }
  groups.insert(groups.begin(), ripple(netlist, *shown, position));
  for (std::size_t number = 1; number <= kBlocks; ++number) {
    groups.push_back(block(netlist, shown->elements[position], number));
  }
}

}  // namespace frogsim::frog
