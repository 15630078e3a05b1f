#include "src/analysis/proof/cone.h"

#include <fmt/format.h>

namespace frogsim {

NetId Cone::admit(NetId net, bool is_cut) {
  const auto [entry, is_new] =
      (is_cut ? cut_positions_ : positions_).try_emplace(net, net_at(members_.size()));
  if (is_new) members_.push_back({net, is_cut});
  return entry->second;
}

NetId Cone::add(NetId root) {
  std::size_t next = members_.size();
  const NetId position = admit(root, /*is_cut=*/false);
  for (; next < members_.size(); ++next) {
    if (members_[net_at(next)].is_cut) continue;
    const NetId element = members_[net_at(next)].net;
    const std::vector<NetId>& inputs = (*netlist_)[element].inputs;
    for (std::size_t pin = 0; pin < inputs.size(); ++pin) {
      const NetId input = admit(inputs[pin], is_cut_(element, pin));
      members_[net_at(next)].inputs.push_back(input);
    }
  }
  return position;
}

std::optional<NetId> Cone::position_of(NetId net) const {
  const auto entry = positions_.find(net);
  return entry == positions_.end() ? std::nullopt : std::optional{entry->second};
}

std::vector<NetId> Cone::elements() const {
  std::vector<NetId> found;
  for (const Member& member : members_) {
    if (!member.is_cut && !(*netlist_)[member.net].is_input()) found.push_back(member.net);
  }
  return found;
}

Netlist Cone::netlist() const {
  PerNet<Net> nets;
  Netlist::Ports ports;
  std::size_t cuts = 0;
  for (const Member& member : members_) {
    Net net = (*netlist_)[member.net];
    net.inputs = member.inputs;
    if (member.is_cut) {
      net = {};
      net.name = fmt::format("{}.CUT{}", netlist_->top(), ++cuts);
    }
    if (net.is_input()) ports.inputs.push_back({net.name, net_at(nets.size())});
    nets.push_back(std::move(net));
  }
  return {netlist_->top(), std::move(nets), std::move(ports), {}};
}

std::vector<std::int64_t> Cone::signature() const {
  std::vector<std::int64_t> numbers;
  for (const Member& member : members_) {
    const Rule rule = member.is_cut ? Rule{} : (*netlist_)[member.net].rule;
    numbers.insert(numbers.end(),
                   {static_cast<std::int64_t>(rule.kind), rule.full_steps, rule.rounds_step ? 1 : 0,
                    rule.decay_step.steps(), std::ssize(member.inputs),
                    rule.table != nullptr ? static_cast<std::int64_t>(member.net) : 0});
    for (const NetId input : member.inputs) numbers.push_back(static_cast<std::int64_t>(input));
  }
  return numbers;
}

std::vector<std::int64_t> Cone::signature(const Tolerance& whole) const {
  std::vector<std::int64_t> numbers = signature();
  for (const Delays* bound : {&whole.least, &whole.typical, &whole.most}) {
    for (const DelaySpec& delay : delays(*bound))
      numbers.insert(numbers.end(), {delay.time.count(), delay.fall.value_or(kNever).count(),
                                     static_cast<std::int64_t>(delay.model)});
  }
  return numbers;
}

Delays Cone::delays(const Delays& whole) const {
  Delays own;
  for (const Member& member : members_)
    own.push_back(member.is_cut ? DelaySpec{} : whole[member.net]);
  return own;
}

}  // namespace frogsim
