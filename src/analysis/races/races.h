#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "src/analysis/races/stimulus.h"
#include "src/run/check.h"

namespace frogsim {

/// Every race of one run, on every die within a tolerance.
///
/// Each part with memory is simulated with unknown delays, from one moment at which it is surely at
/// rest to the next. That gives the exact condition under which it shows or stores something else
/// than on the typical die. The logic behind the parts only has to settle before it is read.
class Races {
 public:
  /// The stimulus is that of the typical die. The netlist and the tolerance must outlive this.
  Races(const Netlist& netlist, const Tolerance& tolerance, const Stimulus& stimulus,
        Monitor& monitor);
  Races(Races&&) noexcept;
  ~Races();

  /// Nothing if the run passes on every die.
  std::optional<Doubt> doubt(bool wants_corner, const Monitor& monitor) const;

  /// Whether every race was followed to its end, as may_fail() needs.
  bool is_complete() const { return !gap_; }

  /// False if the run is sure to pass on this die. For any thread.
  bool may_fail(const Delays& delays) const;

  /// For each net of a part and each span between samples in which it may move: when that starts,
  /// and the latest time in it at which the net moves.
  void for_each_last_change(const std::function<void(NetId, Time, Time)>& visit) const;

 private:
  struct Part;
  struct LikeParts;
  class LogicCheck;

  void group_parts(const Stimulus& stimulus);
  void follow(LikeParts& group, Part& part, const Stimulus& stimulus, const Monitor& monitor) const;
  std::optional<Doubt> doubt_in(const LikeParts& group, bool wants_corner,
                                const Monitor& monitor) const;

  const Netlist& netlist_;
  const Tolerance& tolerance_;
  std::vector<LikeParts> groups_;
  std::optional<Doubt> gap_;
};

}  // namespace frogsim
