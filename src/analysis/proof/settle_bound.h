#pragma once

#include <optional>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// From `time` on a net holds still, whatever it did before.
struct Arrival {
  Time time = kNever;
  bool is_zero = false;  ///< It is then known to be 0, and so may shut a gate.
};

/// Static timing, for all input values at once: an element holds still one delay after its inputs
/// do, or after one of them has shut it.
class SettleBound {
 public:
  /// Bounds every net but the `sources`, whose arrivals the caller knows.
  SettleBound(const Netlist& netlist, const PerNet<bool>& sources);

  /// Those nets, in signal order.
  const std::vector<NetId>& elements() const { return order_; }
  /// One of them that lies on a loop, and so may never settle.
  std::optional<NetId> loop() const { return loop_; }

  void propagate(PerNet<Arrival>& arrivals, const Delays& delays) const;

 private:
  const Netlist& netlist_;
  std::vector<NetId> order_;
  std::optional<NetId> loop_;
};

}  // namespace frogsim
