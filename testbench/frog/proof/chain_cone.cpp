#include "testbench/frog/proof/chain_cone.h"

#include <algorithm>
#include <map>
#include <set>

#include "src/analysis/proof/settle_bound.h"
#include "src/analysis/races/stimulus.h"
#include "testbench/frog/duts.h"

namespace frogsim::frog {
namespace {

constexpr std::size_t kInUsePin = 1;

std::vector<OptionalNet> holders_of_state(const TStarProbe& element) {
  std::vector<OptionalNet> nets = element.mem2;
  nets.insert(nets.end(), {element.mem3, element.mem5, element.t, element.decay});
  return nets;
}

std::map<NetId, std::size_t> positions_of_holders(std::span<const TStarProbe> elements) {
  std::map<NetId, std::size_t> position_of_holder;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    for (const OptionalNet net : holders_of_state(elements[i])) {
      if (net) position_of_holder.emplace(*net, i);
    }
  }
  return position_of_holder;
}

}  // namespace

Cuts::Cuts(const Netlist& netlist, const NetFinder& find, const Blueprint& blueprint,
           std::span<const ChainSite> sites)
    : netlist_(netlist),
      strobe_(find(blueprint.name + ".STROBE")),
      ages_every_plane_(blueprint.shape.counted_positions() > 0),
      owners_(netlist.size()) {
  for (const ChainSite& site : sites) {
    for (const TStarProbe& element : site.probe.elements) {
      for (const OptionalNet net : holders_of_state(element)) {
        if (net) owners_[*net] = &site;
      }
    }
  }
}

bool Cuts::is_strobed(NetId element, std::size_t pin) const {
  return !remembers(netlist_[element].rule.kind) &&
         frogsim::is_strobed(netlist_, strobe_, element, pin);
}

bool Cuts::is_in_use(NetId element, std::size_t pin) const {
  return ages_every_plane_ && pin == kInUsePin && owners_[element] != nullptr;
}

std::vector<NetId> Cuts::strobed_nets() const {
  std::vector<NetId> nets;
  if (!strobe_) return nets;
  for (const NetId reader : netlist_.wiring().readers[*strobe_]) {
    for (std::size_t pin = 0; pin < netlist_[reader].inputs.size(); ++pin) {
      if (is_strobed(reader, pin)) nets.push_back(netlist_[reader].inputs[pin]);
    }
  }
  return nets;
}

ChainCone::ChainCone(const Netlist& netlist, const Cuts& cuts, const ChainSite& site,
                     std::size_t length)
    : netlist_(&netlist),
      cuts_(&cuts),
      site_(&site),
      cone_(netlist, [&netlist, &cuts, &site](NetId element, std::size_t pin) {
        const ChainSite* owner = cuts.owner_of(netlist[element].inputs[pin]);
        return cuts.is_strobed(element, pin) || cuts.is_in_use(element, pin) ||
               (owner != nullptr && owner != &site);
      }) {
  for (const TStarProbe& element : std::span{site.probe.elements}.first(length)) {
    std::vector<OptionalNet> roots = holders_of_state(element);
    roots.insert(roots.end(), {element.d, element.e});
    for (const OptionalNet root : roots)
      probes_.push_back(root ? static_cast<std::int64_t>(cone_.add(*root)) : -1);
    ends_.push_back(cone_.members().size());
  }
  for (const Cone::Member& member : cone_.members()) {
    for (std::size_t pin = 0; pin < member.inputs.size(); ++pin) {
      const Cone::Member& input = cone_.members()[member.inputs[pin]];
      if (input.is_cut && !cuts.is_strobed(member.net, pin) && !cuts.is_in_use(member.net, pin))
        entanglement_ = input.net;
    }
  }
}

std::optional<std::size_t> ChainCone::first_to_read(NetId net) const {
  const std::optional<NetId> position = cone_.position_of(net);
  if (!position) return std::nullopt;
  return std::ranges::upper_bound(ends_, index(*position)) - ends_.begin();
}

bool ChainCone::is_in_use_line(NetId net) const {
  return std::ranges::any_of(site_->probe.elements, [&](const TStarProbe& element) {
    return element.decay && (*netlist_)[*element.decay].inputs[kInUsePin] == net;
  });
}

std::optional<NetId> ChainCone::shortcut() const {
  const std::span elements = std::span{site_->probe.elements}.first(length());
  const std::map<NetId, std::size_t> position_of_holder = positions_of_holders(elements);
  for (std::size_t i = 0; i < elements.size(); ++i) {
    std::vector<OptionalNet> roots = holders_of_state(elements[i]);
    roots.insert(roots.end(), {elements[i].d, elements[i].e});
    std::set<OptionalNet> seen{std::nullopt, i > 0 ? elements[i - 1].e : std::nullopt};
    // Each net comes with the root that it was reached from.
    std::vector<std::pair<OptionalNet, OptionalNet>> stack;
    for (const OptionalNet root : roots) stack.emplace_back(root, root);
    while (!stack.empty()) {
      const auto [net, root] = stack.back();
      stack.pop_back();
      if (!seen.insert(net).second) continue;
      const auto holder = position_of_holder.find(*net);
      if (holder != position_of_holder.end() && holder->second != i) return root;
      for (const NetId input : cone_.members()[cone_.position_of(*net).value()].inputs) {
        if (!cone_.members()[input].is_cut) stack.emplace_back(cone_.members()[input].net, root);
      }
    }
  }
  return std::nullopt;
}

std::optional<NetId> ChainCone::hidden_state() const {
  const Netlist alone = cone_.netlist();
  PerNet<bool> is_source;
  for (const Cone::Member& member : cone_.members()) {
    const bool holds_state = !member.is_cut && remembers((*netlist_)[member.net].rule.kind);
    if (holds_state && cuts_->owner_of(member.net) != site_) return member.net;
    is_source.push_back(holds_state);
  }
  const std::optional<NetId> loop = SettleBound{alone, is_source}.loop();
  return loop ? std::optional{cone_.members()[*loop].net} : std::nullopt;
}

ChainCone::Signature ChainCone::wiring(const Blueprint& blueprint,
                                       std::span<const NetId> pins) const {
  const std::size_t n = blueprint.shape.visuals;
  std::vector<std::size_t> own_pins = site_->visuals;
  own_pins.insert(own_pins.end(),
                  {n + site_->memory, n + FrogCircuit::kFirstRegion + site_->region});

  Signature signature = cone_.signature();
  signature.insert(signature.end(), probes_.begin(), probes_.end());
  signature.push_back(std::ssize(site_->visuals));
  for (const Cone::Member& member : cone_.members()) {
    const Net& net = (*netlist_)[member.net];
    if (member.is_cut) {
      signature.insert(signature.end(), {-1, is_in_use_line(member.net) ? 1 : 0});
    } else if (net.is_input()) {
      const std::ptrdiff_t pin = std::ranges::find(pins, member.net) - pins.begin();
      const auto own = std::ranges::find(own_pins, pin);
      signature.insert(signature.end(), {-2, own == own_pins.end() ? pin : own - own_pins.end()});
    }
  }
  return signature;
}

}  // namespace frogsim::frog
