#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// A netlist's scopes, indexed so that each can be drawn without a look at the rest. It refers to
/// the netlist, which must outlive it.
class Hierarchy {
 public:
  struct Scope {
    std::vector<NetId> elements;  ///< At any depth, in ascending order.
    std::vector<const Port*> ports;
    bool holds_only_elements = true;
  };
  using Scopes = std::map<std::string_view, Scope>;

  explicit Hierarchy(const Netlist& netlist);

  const Netlist& netlist() const { return netlist_; }
  const Scopes& scopes() const { return scopes_; }
  const Scope& operator[](std::string_view scope) const { return scopes_.at(scope); }
  bool is_output(NetId net) const { return is_output_[net]; }

 private:
  const Netlist& netlist_;
  Scopes scopes_;
  PerNet<bool> is_output_;
};

}  // namespace frogsim
