#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/analysis/causes/causes.h"
#include "src/results/findings.h"

namespace frogsim {

/// Why a net changed, or failed to.
struct Explanation {
  struct Contest {
    Overlap overlap;
    std::string opener_name, closer_name;
    CausalChain opener_path, closer_path;
    bool was_swallowed = false;
  };

  std::string summary;
  CausalChain chain;  ///< Empty if nothing moved.
  std::optional<Contest> race;
  std::vector<SwallowedPulse> swallowed;
  const Force* force = nullptr;  ///< The one that set it off, or else one that had a hand in it.

  /// The path whose delay decides the matter.
  const CausalChain& limiting_path() const { return race ? race->closer_path : chain; }
};

class Explainer {
 public:
  Explainer(const Netlist& netlist, const Delays& delays, const Forces& forces,
            const History& history)
      : netlist_(netlist),
        delays_(delays),
        forces_(forces),
        history_(history),
        causes_(netlist, delays, forces, history) {}

  /// Why `net` has the value that it has at `time`. `step` is the cycle or trial around it.
  Explanation explain(NetId net, Time time, Window step) const;
  Explanation explain(const Finding& finding, Window step) const;

 private:
  Explanation of_value(NetId net, Time time, Window step) const;
  Explanation of_finding(const Finding& finding, NetId net, Window step) const;
  Explanation with_force(Explanation explanation, NetId net, Window step) const;
  const Force* force_beside(const CausalChain& chain) const;
  Explanation of_change(const Event& event, Window step) const;
  Explanation of_stillness(NetId net, Window step) const;
  Explanation::Contest contest(const Overlap& overlap) const;
  std::optional<Explanation::Contest> named_race(const Race& race, const CausalChain& chain,
                                                 Window window) const;

  const Netlist& netlist_;
  const Delays& delays_;
  const Forces& forces_;
  const History& history_;
  Causes causes_;
};

}  // namespace frogsim
