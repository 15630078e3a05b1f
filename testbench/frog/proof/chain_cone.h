#pragma once

#include <cstdint>
#include <vector>

#include "src/analysis/proof/cone.h"
#include "src/run/check.h"
#include "testbench/frog/proof/chain_site.h"

namespace frogsim::frog {

/// Where a circuit's chains depend on one another by design. A chain is cut loose at these pins,
/// and the proofs of the logic and of its settling answer for what they carry.
class Cuts {
 public:
  Cuts(const Netlist& netlist, const NetFinder& find, const Blueprint& blueprint,
       std::span<const ChainSite> sites);

  /// What a gate reads only while STROBE is up: whether the stimulus's own plane is stumped.
  bool is_strobed(NetId element, std::size_t pin) const;
  /// What tells a DECAY that its position is in use in some plane.
  bool is_in_use(NetId element, std::size_t pin) const;
  /// The nets on the pins that are strobed.
  std::vector<NetId> strobed_nets() const;
  /// The chain whose state an element holds.
  const ChainSite* owner_of(NetId element) const { return owners_[element]; }

 private:
  const Netlist& netlist_;
  std::optional<NetId> strobe_;
  bool ages_every_plane_;
  PerNet<const ChainSite*> owners_;
};

/// One chain, or its first elements, with all that lies in front of it.
class ChainCone {
 public:
  using Signature = std::vector<std::int64_t>;

  ChainCone(const Netlist& netlist, const Cuts& cuts, const ChainSite& site, std::size_t length);

  const ChainSite& site() const { return *site_; }
  const Cone& cone() const { return cone_; }
  std::size_t length() const { return ends_.size(); }
  /// The first position in the chain that depends on a net.
  std::optional<std::size_t> first_to_read(NetId net) const;
  /// Whether a cut carries that a position is in use, and not that a plane is stumped.
  bool is_in_use_line(NetId net) const;

  /// An element of another chain that it reads, and so cannot be tried without.
  std::optional<NetId> entanglement() const { return entanglement_; }
  /// An element that reads what depends on another position's state, other than the E before it.
  /// The search takes one position at a time, and does not cover what two do together.
  std::optional<NetId> shortcut() const;
  /// An element that holds state, or closes a loop, where the reference model has none.
  std::optional<NetId> hidden_state() const;

  /// Equal for chains that are wired alike to inputs that mean the same to them. `pins` has the
  /// nets of the circuit's inputs.
  Signature wiring(const Blueprint& blueprint, std::span<const NetId> pins) const;

 private:
  const Netlist* netlist_;
  const Cuts* cuts_;
  const ChainSite* site_;
  Cone cone_;
  Signature probes_;
  std::vector<std::size_t> ends_;  ///< By position: how many members it takes to get so far.
  std::optional<NetId> entanglement_;
};

}  // namespace frogsim::frog
