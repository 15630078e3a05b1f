#include "src/netlist/netlist.h"

#include <stdexcept>
#include <utility>

namespace frogsim {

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
