#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/config/settings.h"
#include "src/netlist/netlist.h"

namespace frogsim {

inline constexpr std::string_view kForcePrefix = "force.";

/// A net held at a value, from one instant up to another. Its driver goes on underneath.
struct Force {
  NetId net{};
  Value value;
  Time from{}, to = kNever;
  const Settings::Entry* setting = nullptr;
};

/// A force takes hold of a net, or with no value lets go of it.
struct ForceEdge {
  Time time{};
  NetId net{};
  std::optional<Value> value;
};

/// The `force."GLOB"` settings of a run, net by net. The settings must outlive it.
class Forces {
 public:
  Forces() = default;
  /// Throws if two would hold one net at once.
  Forces(const Netlist& netlist, Settings& settings);

  /// By net, and then by time.
  std::span<const Force> all() const { return forces_; }
  bool empty() const { return forces_.empty(); }
  /// In time order. Where one force takes over from another, there is one edge.
  const std::vector<ForceEdge>& edges() const { return edges_; }

  /// The last that holds `net`, or lets go of it, at any time from `from` to `to`.
  const Force* on(NetId net, Time from, Time to) const;
  /// The one to which a change of `net` at `time` is due, if any.
  const Force* behind(NetId net, Time time) const { return on(net, time, time); }

 private:
  std::vector<Force> forces_;
  std::vector<ForceEdge> edges_;
};

/// "force.*.d8 holds chain.tstar1.block8.d8 at 1 from 40 ns to 43 ns"
std::string describe(const Force& force, const Netlist& netlist);

/// Where the field of a force's text that holds `position` starts and ends. The fields are its
/// value and its times.
std::pair<std::size_t, std::size_t> force_field_at(std::string_view text, std::size_t position);

}  // namespace frogsim
