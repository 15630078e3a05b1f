#include "src/run/netlist_module.h"

#include <algorithm>
#include <unordered_map>
#include <variant>
#include <vector>

#include "modules/core/part.h"
#include "modules/logic/elements.h"
#include "src/run/extraction.h"

namespace frogsim {
namespace {

/// What each scope holds, and the modules as they get built.
struct Plan {
  struct Contents {
    std::vector<std::variant<NetId, std::string_view>> members;  ///< Nets and inner scopes.
    std::vector<const Port*> aliases;
  };

  explicit Plan(const Netlist& source)
      : netlist(source), elements(source.size()), inputs(source.size()) {
    for (const NetId net : netlist.ids()) {
      const Net& own = netlist[net];
      // Every input is a port of the top, whatever scope its name is in.
      Contents& named_scope = contents_of(scope_of(own.name));
      (own.is_input() ? contents_of(netlist.top()) : named_scope).members.emplace_back(net);
    }
    for (const Port& alias : netlist.ports().inner)
      scopes.at(scope_of(alias.name)).aliases.push_back(&alias);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the reader limits how deep scopes nest.
  Contents& contents_of(std::string_view scope) {
    if (!scopes.contains(scope) && scope != netlist.top())
      contents_of(scope_of(scope)).members.emplace_back(scope);
    return scopes[scope];
  }

  Tap tap(NetId net) const {
    return netlist[net].is_input() ? Tap{*inputs[net]} : Tap{*elements[net]};
  }

  const Netlist& netlist;
  std::unordered_map<std::string_view, Contents> scopes;
  PerNet<Element*> elements;
  PerNet<In*> inputs;
  std::vector<std::pair<In*, NetId>> aliases;
};

std::string own_name(std::string_view full_name) { return std::string{leaf_of(full_name)}; }

class Scope : public Part {
 public:
  // NOLINTNEXTLINE(misc-no-recursion): the reader limits how deep scopes nest.
  Scope(const sc_core::sc_module_name& module_name, std::string_view scope, Plan& plan)
      : Part(module_name, std::string{plan.netlist.caption(scope)}) {
    const Plan::Contents& contents = plan.scopes.at(scope);
    for (const auto& member : contents.members) {
      if (const auto* inner = std::get_if<std::string_view>(&member)) {
        parts_.add<Scope>(own_name(*inner), *inner, plan);
      } else {
        add(std::get<NetId>(member), plan);
      }
    }
    for (const Port* alias : contents.aliases)
      plan.aliases.emplace_back(&inputs_.add(own_name(alias->name)), alias->net);
    if (scope == plan.netlist.top()) wire_up(plan);
  }

 private:
  void add(NetId id, Plan& plan) {
    const Net& net = plan.netlist[id];
    const std::string label = own_name(net.name);
    if (net.is_input()) {
      // No net's name holds a comma.
      std::string flat{local_name(plan.netlist, net.name)};
      std::ranges::replace(flat, '.', ',');
      plan.inputs[id] = &inputs_.add<NamedIn>(flat, net.name);
    } else if (net.rule.kind == Kind::kDelay) {
      plan.elements[id] = &parts_.add<Delay>(label, net.delay_key, net.built_with.time);
    } else {
      plan.elements[id] = &parts_.add<Element>(label, net.rule, net.inputs.size());
    }
  }

  void wire_up(const Plan& plan) {
    for (const NetId id : plan.netlist.ids()) {
      const Net& net = plan.netlist[id];
      if (net.is_input()) continue;
      std::vector<Tap> taps;
      for (const NetId input : net.inputs) taps.push_back(plan.tap(input));
      for (const std::size_t pin : net.inferred_pins) taps[pin] = inferred(taps[pin]);
      plan.elements[id]->connect(taps);
    }
    for (const auto& [port, net] : plan.aliases) port->connect(plan.tap(net));
    for (const Port& port : plan.netlist.ports().outputs) {
      if (plan.netlist[port.net].is_input()) {
        feedthroughs_.add(own_name(port.name), *plan.inputs[port.net]);
      } else {
        outputs_.add(own_name(port.name)).connect(*plan.elements[port.net]);
      }
    }
  }

  Bank<In> inputs_;
  Bank<sc_core::sc_module> parts_;
  Bank<Out> outputs_;
  Bank<Feedthrough> feedthroughs_;
};

}  // namespace

std::unique_ptr<sc_core::sc_module> build_from(const Netlist& netlist) {
  Plan plan{netlist};
  return std::make_unique<Scope>(netlist.top().c_str(), netlist.top(), plan);
}

}  // namespace frogsim
