#pragma once

#include <optional>
#include <vector>

#include "src/analysis/causes/history.h"
#include "src/netlist/forces.h"

namespace frogsim {

/// Events from an input or a force down to an effect, each the cause of the next.
using CausalChain = std::vector<Event>;

/// Two of an element's inputs that overlapped: one let a pulse begin, and the other ended it.
struct Overlap {
  NetId at{};
  Event opener, closer;

  Time margin() const { return closer.time - opener.time; }
};

/// A result that lasted for less than its element's inertial delay, and so never reached the wire.
struct SwallowedPulse {
  NetId net{};
  Window span;
  Value value;
  Time delay{};
};

/// Works out why things happened, from a run's history and each element's rule and delay.
class Causes {
 public:
  Causes(const Netlist& netlist, const Delays& delays, const Forces& forces, const History& history)
      : netlist_(netlist), delays_(delays), forces_(forces), history_(history) {}

  CausalChain chain_to(const Event& effect) const;

  /// The race behind the pulse that began with `start`, if two different inputs began and ended it.
  std::optional<Overlap> race_behind(const Event& start) const;
  std::optional<Overlap> race_behind(const SwallowedPulse& pulse) const;

  std::vector<SwallowedPulse> swallowed(NetId element, Window window) const;

 private:
  Time delay_of(const Event& effect) const;
  std::optional<Event> cause_of(const Event& effect) const;
  /// Of the input changes at `time`, and before `order`, the one that moved the element's result.
  std::optional<Event> trigger(NetId element, Time time, std::uint64_t order) const;
  std::optional<Overlap> overlap(NetId element, Window result) const;
  /// The result of an element without memory, with the change `undone` taken back.
  Value result_at(NetId element, Time time, const Event* undone = nullptr) const;

  const Netlist& netlist_;
  const Delays& delays_;
  const Forces& forces_;
  const History& history_;
};

}  // namespace frogsim
