#pragma once

#include "src/formats/findings.h"
#include "src/netlist/netlist.h"

namespace frogsim::frog {

/// Follows a circuit that has no reference, to say what keeps it moving if it fails to settle.
class Unrest final : public ChangeSink {
 public:
  Unrest(const Netlist& netlist, const Delays& delays)
      : netlist_(netlist), delays_(delays), changed_at_(netlist.size(), Time::min()) {}

  void consume(std::span<const Change> changes) override;

  /// For a circuit that is still busy at `sample`.
  Finding finding(Time sample) const;

 private:
  const Netlist& netlist_;
  const Delays& delays_;
  PerNet<Time> changed_at_;
  NetId latest_{};
};

}  // namespace frogsim::frog
