#include "src/render/drawing/hierarchy.h"

namespace frogsim {

Hierarchy::Hierarchy(const Netlist& netlist) : netlist_(netlist), is_output_(netlist.size()) {
  // Neighbouring nets nearly always share their scopes, which are then not looked up again.
  std::string_view innermost;
  std::vector<Scope*> enclosing;
  for (const NetId id : netlist.ids()) {
    if (const std::string_view scope = scope_of(netlist[id].name); scope != innermost) {
      innermost = scope;
      enclosing.clear();
      for (std::string_view name = scope; !name.empty(); name = scope_of(name)) {
        enclosing.push_back(&scopes_[name]);
        if (name != scope) enclosing.back()->holds_only_elements = false;
      }
    }
    if (netlist[id].is_input()) continue;
    for (Scope* scope : enclosing) scope->elements.push_back(id);
  }
  const Netlist::Ports& ports = netlist.ports();
  for (const auto* list : {&ports.inputs, &ports.outputs, &ports.inner}) {
    for (const Port& port : *list) {
      const auto scope = scopes_.find(scope_of(port.name));
      if (scope != scopes_.end()) scope->second.ports.push_back(&port);
    }
  }
  for (const Port& port : ports.outputs) is_output_[port.net] = true;
}

}  // namespace frogsim
