#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "modules/core/change.h"
#include "modules/core/delay.h"
#include "modules/core/wiring.h"
#include "modules/logic/rules.h"

namespace frogsim {

/// A wire, and the element that drives it. Both go by one full name.
struct Net {
  std::string name;
  Rule rule;
  std::vector<NetId> inputs;
  Value at_rest;  ///< Its value at time 0.
  ElementState state_at_rest;
  std::string delay_key;  ///< The last part of the `delay.` setting that times it.
  DelaySpec built_with;   ///< Its delay before any setting.

  std::vector<std::size_t> inferred_pins;  ///< From 0: wires that the source does not spell out.

  bool is_input() const { return rule.kind == Kind::kInput; }
  bool is_flip_flop() const { return rule.kind == Kind::kFlipFlop; }
  /// The inputs whose changes can move it: all but a flip-flop's D, where paths end.
  std::span<const NetId> triggers() const {
    return std::span{inputs}.subspan(is_flip_flop() ? 1 : 0);
  }
};

/// Another name for a net: a port of a structural module.
struct Port {
  std::string name;
  NetId net;
};

using Delays = PerNet<DelaySpec>;

/// A net, or one branch of it, held at one value from time 0, whatever drives it.
struct StuckAt {
  enum class Site : std::uint8_t {
    kStem,    ///< The whole net.
    kPin,     ///< The branch to one `pin` of one `reader`.
    kOutput,  ///< The branch that leaves the circuit.
  };

  NetId net{};
  Value value;
  Site site = Site::kStem;
  NetId reader{};
  std::uint32_t pin = 0;
};

/// A flat picture of an elaborated SystemC design. Everything but simulation works from this.
class Netlist {
 public:
  struct Ports {
    std::vector<Port> inputs, outputs;  ///< Of the top module.
    std::vector<Port> inner;
  };
  using Captions = std::map<std::string, std::string, std::less<>>;

  Netlist(std::string top, PerNet<Net> nets, Ports ports, Captions captions,
          bool has_foreign_parts = false);
  Netlist(const Netlist&) = delete;  // The index points into the names.
  Netlist(Netlist&&) = default;

  const std::string& top() const { return top_; }
  std::size_t size() const { return nets_.size(); }
  const Net& operator[](NetId net) const { return nets_[net]; }
  const PerNet<Net>& nets() const { return nets_; }
  const std::vector<NetId>& ids() const { return ids_; }
  const Ports& ports() const { return ports_; }
  const Wiring& wiring() const { return wiring_; }
  /// What a structural module is for, given its full name. May be empty.
  std::string_view caption(std::string_view scope) const;
  /// Whether a user's own SystemC process is part of the design, which a netlist cannot describe.
  bool has_foreign_parts() const { return has_foreign_parts_; }

  const std::vector<NetId>& flip_flops() const { return flip_flops_; }
  /// The input that clocks every flip-flop and does nothing else, if there is one. It belongs to
  /// the testbench, so files and scripts do not mention it.
  std::optional<NetId> clock() const { return clock_; }

  /// The net with this full name, which may be that of a top-level port.
  std::optional<NetId> find(std::string_view name) const;
  /// As find(), for a name that must exist.
  NetId at(std::string_view name) const;
  /// The net on a port of the top module, given the port's own name.
  NetId pin(std::string_view port) const { return at(top_ + '.' + std::string{port}); }

 private:
  std::string top_;
  PerNet<Net> nets_;
  Ports ports_;
  Captions captions_;
  bool has_foreign_parts_;
  Wiring wiring_;
  std::vector<NetId> ids_, flip_flops_;
  std::optional<NetId> clock_;
  std::unordered_map<std::string_view, NetId> by_name_;
};

/// Finds the net that plays the part of a built-in circuit's net or port, whatever it is called.
using NetFinder = std::function<std::optional<NetId>(std::string_view built_in_name)>;

/// A net's name without that of the top module.
inline std::string_view local_name(const Netlist& netlist, std::string_view name) {
  return name.substr(netlist.top().size() + 1);
}

/// All but the last part of a dotted name.
inline std::string_view scope_of(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return name.substr(0, dot == std::string_view::npos ? 0 : dot);
}

/// Whether a dotted name lies anywhere under a scope.
inline bool is_under(std::string_view scope, std::string_view name) {
  return name.starts_with(scope) && name.substr(scope.size()).starts_with('.');
}

/// The last part of a dotted name.
inline std::string_view leaf_of(std::string_view name) { return name.substr(name.rfind('.') + 1); }

}  // namespace frogsim
