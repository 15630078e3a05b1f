#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "modules/core/time.h"
#include "modules/core/value.h"

namespace frogsim {

enum class DelayModel : std::uint8_t {
  kInertial,   ///< A pulse narrower than the delay vanishes; one exactly as wide passes.
  kTransport,  ///< Every pulse passes.
};

/// How long an element's result takes to reach its wire.
struct DelaySpec {
  Time time{};
  DelayModel model = DelayModel::kInertial;
  /// If given, this is for a result that is below the one before it, and `time` for one above.
  std::optional<Time> fall{};

  Time of(bool rises) const { return rises ? time : fall.value_or(time); }
  Time shortest() const { return std::min(time, of(/*rises=*/false)); }
  Time longest() const { return std::max(time, of(/*rises=*/false)); }

  /// How long a result may take to be seen. Even with no delay, it comes after a sample that is
  /// taken at the very instant of its cause.
  Time settling() const { return std::max(longest(), kPicosecond); }
  bool operator==(const DelaySpec&) const = default;
};

/// What a driver does with a new result.
struct Reaction {
  bool cancels_pending = false;
  bool is_scheduled = false;
};

/// The inertial and transport rules. `projected` is the driver's last result, whether or not that
/// has arrived, and `arrived` the last that has.
template <typename T>
constexpr Reaction react(const T& result, const T& projected, const T& arrived, DelayModel model) {
  // Without a branch, which the processor could not predict.
  const bool is_new = !(result == projected);
  const bool is_inertial = model == DelayModel::kInertial;
  const bool undoes_pending = is_inertial && result == arrived;
  return {.cancels_pending = is_new && is_inertial, .is_scheduled = is_new > undoes_pending};
}

/// The same where rise and fall differ, so that a result can overtake earlier ones. As in VHDL,
/// those never arrive. `pending` has the results on their way, soonest first, each with its `due`
/// and `value`. `is_overtaken(due)` says whether that is no sooner than the new one.
template <typename Result, typename Pending>
void enqueue(Pending& pending, const Result& result, const decltype(Result::value)& arrived,
             DelayModel model, auto is_overtaken) {
  while (!pending.empty() && (model == DelayModel::kInertial || is_overtaken(pending.back().due)))
    pending.pop_back();
  if (result.value != (pending.empty() ? arrived : pending.back().value)) pending.push_back(result);
}

}  // namespace frogsim
