#pragma once

#include "src/formats/findings.h"
#include "src/netlist/netlist.h"

namespace frogsim::frog {

/// Follows a circuit, to say what keeps it moving if it fails to settle.
class Unrest final : public ChangeSink {
 public:
  Unrest(const Netlist& netlist, const Delays& delays)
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

}  // namespace frogsim::frog
