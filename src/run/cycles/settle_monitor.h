#pragma once

#include "src/netlist/netlist.h"
#include "src/results/findings.h"

namespace frogsim {

/// Follows a circuit, to say what keeps it moving if it fails to settle.
class SettleMonitor final : public ChangeSink {
 public:
  SettleMonitor(const Netlist& netlist, const Delays& delays)
      : netlist_(netlist), delays_(delays), changed_at_(netlist.size(), Time::min()) {}

  void consume(std::span<const Change> changes) override;

  /// The loop that a change is going round `now`, if any.
  std::vector<NetId> live_loop(Time now) const;

  /// For a circuit that is still busy `now`, which is at `moment` and set by `key`.
  Finding finding(Time now, std::string_view moment, std::string_view key) const;

 private:
  const Netlist& netlist_;
  const Delays& delays_;
  PerNet<Time> changed_at_;
  NetId latest_{};
};

}  // namespace frogsim
