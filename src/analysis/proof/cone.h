#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "src/netlist/netlist.h"
#include "src/netlist/tolerance.h"

namespace frogsim {

/// All that some nets depend on. It behaves alone as it does in the circuit, provided that the pins
/// at which it was cut are given the values that they have there.
class Cone {
 public:
  using IsCut = std::function<bool(NetId element, std::size_t pin)>;

  /// A net as the cone sees it. One that is read at a cut pin stands apart from the net itself.
  struct Member {
    NetId net{};
    bool is_cut = false;
    std::vector<NetId> inputs{};  ///< Positions among the members.
  };

  Cone(const Netlist& netlist, IsCut is_cut) : netlist_(&netlist), is_cut_(std::move(is_cut)) {}

  /// Takes in a net and what it depends on, and gives its position. Members come in an order that
  /// follows from the wiring alone, so like cones list theirs alike.
  NetId add(NetId root);

  const PerNet<Member>& members() const { return members_; }
  std::optional<NetId> position_of(NetId net) const;
  /// The members that are elements, by their ids in the whole netlist.
  std::vector<NetId> elements() const;

  /// The cone as a circuit. Each cut is a further input, called CUT1, CUT2 and so on.
  Netlist netlist() const;
  Delays delays(const Delays& whole) const;
  Tolerance tolerance(const Tolerance& whole) const {
    return {delays(whole.least), delays(whole.typical), delays(whole.most), whole.die};
  }

  /// Equal for cones that are wired alike, whichever inputs they have. No two LUTs count as alike.
  std::vector<std::int64_t> signature() const;
  /// With the bounds of their delays too.
  std::vector<std::int64_t> signature(const Tolerance& whole) const;

 private:
  NetId admit(NetId net, bool is_cut);

  const Netlist* netlist_;
  IsCut is_cut_;
  PerNet<Member> members_;
  std::unordered_map<NetId, NetId> positions_, cut_positions_;
};

}  // namespace frogsim
