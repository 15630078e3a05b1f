#pragma once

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
struct Lag {
  Time time{};
  DelayModel model = DelayModel::kInertial;

  bool operator==(const Lag&) const = default;
};

/// The delay logic of one wire: which results go on their way, and which still count on arrival.
class Projection {
 public:
  /// Travels with a result. Cancelling is a new ticket, so nothing is dug out of the event queue.
  enum class Ticket : std::uint32_t {};

  constexpr Projection() = default;
  explicit constexpr Projection(Value settled) : projected_(settled) {}

  /// Takes an element's latest result. Gives a ticket if that result has to be scheduled.
  constexpr std::optional<Ticket> offer(Value result, Value on_wire, DelayModel model) {
    if (result == projected_) return std::nullopt;
    projected_ = result;
    if (model == DelayModel::kTransport) return ticket_;
    ticket_ = Ticket{static_cast<std::uint32_t>(ticket_) + 1};
    if (result == on_wire) return std::nullopt;
    return ticket_;
  }

  constexpr bool honours(Ticket ticket) const { return ticket == ticket_; }

 private:
  Value projected_;
  Ticket ticket_{};
};

}  // namespace frogsim
