#include "src/netlist/netlist.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace frogsim {
namespace {

std::optional<NetId> common_clock(const Netlist& netlist) {
  const std::vector<NetId>& flip_flops = netlist.flip_flops();
  if (flip_flops.empty()) return std::nullopt;
  const NetId clock = netlist[flip_flops.front()].inputs.back();
  const auto is_clocked = [&](NetId net) {
    return netlist[net].inputs.back() == clock && netlist[net].inputs.front() != clock;
  };
  const bool is_common = std::ranges::count(netlist.ports().inputs, clock, &Port::net) == 1 &&
                         std::ranges::all_of(flip_flops, is_clocked) &&
                         netlist.wiring().readers[clock].size() == flip_flops.size();
  return is_common ? std::optional{clock} : std::nullopt;
}

}  // namespace

Netlist::Netlist(std::string top, PerNet<Net> nets, Ports ports, Captions captions,
                 bool has_foreign_parts)
    : top_(std::move(top)),
      nets_(std::move(nets)),
      ports_(std::move(ports)),
      captions_(std::move(captions)),
      has_foreign_parts_(has_foreign_parts) {
  by_name_.reserve(nets_.size() + ports_.outputs.size());
  for (std::size_t i = 0; i < nets_.size(); ++i)
    by_name_.emplace(nets_[net_at(i)].name, ids_.emplace_back(net_at(i)));
  for (const Net& net : nets_) wiring_.inputs.add(net.inputs);
  wiring_.readers = wiring_.inputs.reversed();
  for (const Port& port : ports_.outputs) by_name_.emplace(port.name, port.net);
  std::ranges::copy_if(ids_, std::back_inserter(flip_flops_),
                       [this](NetId net) { return nets_[net].is_flip_flop(); });
  clock_ = common_clock(*this);
}

std::string_view Netlist::caption(std::string_view scope) const {
  const auto entry = captions_.find(scope);
  return entry == captions_.end() ? std::string_view{} : entry->second;
}

std::optional<NetId> Netlist::find(std::string_view name) const {
  const auto entry = by_name_.find(name);
  return entry == by_name_.end() ? std::nullopt : std::optional{entry->second};
}

NetId Netlist::at(std::string_view name) const {
  if (const auto net = find(name)) return *net;
  throw std::out_of_range("the design has no net named " + std::string{name});
}

}  // namespace frogsim
