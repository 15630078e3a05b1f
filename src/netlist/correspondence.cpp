#include "src/netlist/correspondence.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <utility>

#include "modules/kit/random.h"

namespace frogsim {
namespace {

using Colour = std::uint64_t;
using Partners = PerNet<std::optional<NetId>>;

constexpr Colour blend(Colour colour, std::uint64_t more) {
  return kit::Random::mixed(colour * 0x9E3779B97F4A7C15U + more + 1);
}

Colour colour_of(const Rule& rule) {
  return blend(static_cast<Colour>(rule.kind), rule.full_steps);
}

/// Pins that may be swapped with no effect count as one.
std::size_t role_of(const Net& net, std::size_t pin) {
  return is_commutative(net.rule.kind) ? 0 : pin;
}

/// For each of the original's ports, the net on the edited one.
std::vector<std::optional<NetId>> pair_ports(const Netlist& original, const Netlist& edited,
                                             std::vector<Port> Netlist::Ports::*list) {
  std::vector<Port> spare = edited.ports().*list;
  std::vector<std::optional<NetId>> nets;
  for (const Port& port : original.ports().*list) {
    const auto namesake = std::ranges::find(spare, local_name(original, port.name),
                                            [](const Port& each) { return leaf_of(each.name); });
    nets.push_back(namesake == spare.end() ? std::nullopt : std::optional{namesake->net});
    if (nets.back()) spare.erase(namesake);
  }
  if (std::ranges::count(nets, std::optional<NetId>{}) != std::ssize(spare)) return nets;
  auto next = spare.begin();
  for (std::optional<NetId>& net : nets) net = net ? net : next++->net;
  return nets;
}

/// Pairs off the nets of two netlists, the surest first. Side 0 is the original.
class Pairing {
 public:
  Pairing(const Netlist& original, const Netlist& edited, bool trusts_names)
      : sides_{&original, &edited}, partners_{Partners(original.size()), Partners(edited.size())} {
    const auto inputs = pair_ports(original, edited, &Netlist::Ports::inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) pair(original.ports().inputs[i].net, inputs[i]);
    for (const NetId net : original.ids()) {
      if (trusts_names) pair(net, edited.find(original[net].name));
    }
    do {
      follow_readers();
    } while (pair_by_surroundings() || pair_edited());
  }

  const Partners& counterparts() const { return partners_[0]; }

  std::vector<Edit> edits() const {
    std::vector<Edit> found;
    for (const NetId net : sides_[1]->ids()) {
      const std::optional<NetId> was = partners_[1][net];
      if (!was || !are_wired_alike(*was, net)) found.push_back({net, was});
    }
    for (const NetId net : sides_[0]->ids()) {
      if (!partners_[0][net]) found.push_back({.was = net});
    }
    return found;
  }

 private:
  /// Nets that could be each other's partners, by side. They are if each side has just one.
  struct Candidates {
    std::array<NetId, 2> net{};
    std::array<std::size_t, 2> count{};

    void add(std::size_t side, NetId candidate) {
      net.at(side) = candidate;
      ++count.at(side);
    }
  };

  bool pair(NetId was, std::optional<NetId> now) {
    if (!now || partners_[0][was] || partners_[1][*now] ||
        (*sides_[0])[was].is_input() != (*sides_[1])[*now].is_input())
      return false;
    partners_[0][was] = now;
    partners_[1][*now] = was;
    fresh_.push_back({was, *now});
    return true;
  }

  bool pair_unique(const auto& groups) {
    bool has_paired = false;
    for (const auto& [colour, group] : groups) {
      if (group.count[0] == 1 && group.count[1] == 1)
        has_paired = pair(group.net[0], group.net[1]) || has_paired;
    }
    return has_paired;
  }

  // Only forward. Going back along a wire that was moved would pair the wrong sibling, and all
  // that lies behind it.
  void follow_readers() {
    while (!fresh_.empty()) {
      const std::array<NetId, 2> nets = fresh_.back();
      fresh_.pop_back();
      std::map<Colour, Candidates> groups;
      for (std::size_t side = 0; side < 2; ++side) {
        for (const NetId reader : sides_.at(side)->wiring().readers[nets.at(side)]) {
          const Net& net = (*sides_.at(side))[reader];
          const auto pin = std::ranges::find(net.inputs, nets.at(side)) - net.inputs.begin();
          groups[blend(colour_of(net.rule), role_of(net, static_cast<std::size_t>(pin)))].add(
              side, reader);
        }
      }
      pair_unique(groups);
    }
  }

  /// What both sides call a net that has a partner.
  std::optional<Colour> label(std::size_t side, NetId net) const {
    const std::optional<NetId> partner = partners_.at(side)[net];
    return partner ? std::optional{blend(~Colour{}, index(side == 0 ? net : *partner))}
                   : std::nullopt;
  }

  /// Colours each net by ever wider surroundings (Weisfeiler and Leman), until some stand alone.
  bool pair_by_surroundings() {
    constexpr int kWidestRadius = 8;
    std::array<PerNet<Colour>, 2> colours;
    for (std::size_t side = 0; side < 2; ++side) {
      for (const NetId net : sides_.at(side)->ids())
        colours.at(side).push_back(
            label(side, net).value_or(colour_of((*sides_.at(side))[net].rule)));
    }
    for (int radius = 1; radius <= kWidestRadius; ++radius) {
      std::unordered_map<Colour, Candidates> groups;
      for (std::size_t side = 0; side < 2; ++side) {
        const PerNet<Colour> around = neighbours(*sides_.at(side), colours.at(side));
        for (const NetId net : sides_.at(side)->ids()) {
          if (partners_.at(side)[net]) continue;
          Colour& colour = colours.at(side)[net];
          groups[colour = blend(colour, around[net])].add(side, net);
        }
      }
      if (groups.empty()) return false;
      if (pair_unique(groups)) return true;
    }
    return false;
  }

  static PerNet<Colour> neighbours(const Netlist& netlist, const PerNet<Colour>& colours) {
    PerNet<Colour> sums(netlist.size());
    for (const NetId id : netlist.ids()) {
      const Net& net = netlist[id];
      for (std::size_t pin = 0; pin < net.inputs.size(); ++pin) {
        sums[id] += blend(colours[net.inputs[pin]], 2 * role_of(net, pin));
        sums[net.inputs[pin]] += blend(colours[id], 2 * role_of(net, pin) + 1);
      }
    }
    return sums;
  }

  /// What is left was edited, or lies beside an edit. It goes by the most neighbours in common.
  bool pair_edited() {
    // More than these share a net such as B, which then says nothing.
    constexpr std::size_t kMostSharing = 50;
    std::map<std::pair<NetId, NetId>, std::size_t> votes;
    const auto vote = [&](NetId was, std::span<const NetId> candidates, std::size_t weight) {
      const auto is_free = [&](NetId now) { return !partners_[1][now]; };
      if (std::cmp_greater(std::ranges::count_if(candidates, is_free), kMostSharing)) return;
      for (const NetId now : candidates) {
        if (!is_free(now)) continue;
        const bool are_alike = (*sides_[0])[was].rule == (*sides_[1])[now].rule;
        votes.try_emplace({was, now}, are_alike ? 3 : 0).first->second += weight;
      }
    };
    const Wiring& ours = sides_[0]->wiring();
    const Wiring& theirs = sides_[1]->wiring();
    for (const NetId was : sides_[0]->ids()) {
      if (partners_[0][was]) continue;
      for (const NetId input : ours.inputs[was]) {
        if (const auto partner = partners_[0][input]) vote(was, theirs.readers[*partner], 2);
      }
      for (const NetId reader : ours.readers[was]) {
        if (const auto partner = partners_[0][reader]) vote(was, theirs.inputs[*partner], 3);
      }
    }
    return pair_favourites(votes);
  }

  bool pair_favourites(const std::map<std::pair<NetId, NetId>, std::size_t>& votes) {
    std::size_t most = 0;
    for (const auto& [nets, count] : votes) most = std::max(most, count);
    bool has_paired = false;
    for (const auto& [nets, count] : votes)
      has_paired = (count == most && pair(nets.first, nets.second)) || has_paired;
    return has_paired;
  }

  bool are_wired_alike(NetId was, NetId now) const {
    const Net& before = (*sides_[0])[was];
    const Net& after = (*sides_[1])[now];
    if (before.rule != after.rule || before.delay_key != after.delay_key ||
        before.built_with != after.built_with)
      return false;
    std::vector<std::optional<NetId>> inputs;
    for (const NetId input : before.inputs) inputs.push_back(partners_[0][input]);
    return is_commutative(after.rule.kind) ? std::ranges::is_permutation(inputs, after.inputs)
                                           : std::ranges::equal(inputs, after.inputs);
  }

  std::array<const Netlist*, 2> sides_;
  std::array<Partners, 2> partners_;
  std::vector<std::array<NetId, 2>> fresh_;
};

}  // namespace

Correspondence::Correspondence(std::shared_ptr<const Netlist> original,
                               std::shared_ptr<const Netlist> edited)
    : original_(std::move(original)),
      edited_(std::move(edited)),
      outputs_(pair_ports(*original_, *edited_, &Netlist::Ports::outputs)) {
  for (const bool trusts_names : {true, false}) {
    const Pairing pairing{*original_, *edited_, trusts_names};
    std::vector<Edit> edits = pairing.edits();
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      const Port& port = original_->ports().outputs[i];
      if (outputs_[i] && outputs_[i] != pairing.counterparts()[port.net])
        edits.push_back({outputs_[i], port.net, port.name});
    }
    if (!trusts_names && edits.size() >= edits_.size()) break;
    counterparts_ = pairing.counterparts();
    edits_ = std::move(edits);
    if (edits_.empty()) break;
  }
}

std::optional<NetId> Correspondence::find(std::string_view name) const {
  const std::optional<NetId> net = original_->find(name);
  if (!net) return std::nullopt;
  if ((*original_)[*net].name == name) return counterparts_[*net];
  const std::vector<Port>& ports = original_->ports().outputs;
  return outputs_.at(
      static_cast<std::size_t>(std::ranges::find(ports, name, &Port::name) - ports.begin()));
}

}  // namespace frogsim
