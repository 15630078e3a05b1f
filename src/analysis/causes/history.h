#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "src/netlist/netlist.h"
#include "src/wave/vcd_writer.h"

namespace frogsim {

/// A change, with its place in the run's order. That tells cause from effect within one instant.
struct Event : Change {
  Value before;
  std::uint64_t order = 0;
};

/// Remembers a run's changes, net by net. A busy net keeps only its latest, so memory
/// does not grow with the run.
class History : public ChangeSink {
 public:
  explicit History(const Netlist& netlist);

  void consume(std::span<const Change> changes) override;

  std::span<const Event> of(NetId net) const { return events_[net]; }
  std::span<const Event> of(NetId net, Window window) const;
  /// The latest at or before `time`.
  std::optional<Event> latest(NetId net, Time time) const;
  Value value(NetId net, Time time) const;

 private:
  const Netlist& netlist_;
  PerNet<std::vector<Event>> events_;
  std::size_t most_per_net_;
  std::uint64_t count_ = 0;
};

}  // namespace frogsim
