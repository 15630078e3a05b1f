#pragma once

// One element, taken through whole input waveforms with the modules' own rule and delay logic.

#include <array>

#include "src/analysis/wave_solver.h"

namespace frogsim::wave_kernel {

/// Moves each cursor past the earliest change that any has ahead of it, and gives that time.
inline Time advance(auto& next) {
  Time now = Point::kEndOfTime;
  for (const Point* point : next) now = std::min(now, point->time());
  for (const Point*& point : next) point += point->time() == now ? 1 : 0;
  return now;
}

/// `next` points at each input's first change. `out` points just past the value at rest. Input
/// after `until` is left out. Returns the end of the output, which has at most as many points as
/// the inputs together.
template <Kind kKind, typename Cursors>
Point* respond(Rule rule, ElementState state, Lag lag, Time until, Cursors next, Point* out) {
  rule.kind = kKind;  // Known here, so that apply() compiles down to the one rule.
  Projection projection{out[-1].value()};
  Projection::Ticket last_ticket{};
  for (Time now{}; (now = advance(next)) <= until;) {
    const Value result =
        apply(rule, state, next.size(), [&](std::size_t pin) { return next[pin][-1].value(); });
    const bool is_pending = out[-1].time() > now;
    const auto ticket = projection.offer(result, out[is_pending ? -2 : -1].value(), lag.model);
    if (is_pending && !projection.honours(last_ticket)) --out;
    if (ticket) {
      *out++ = {now + lag.time, result};
      last_ticket = *ticket;
    }
    if (kKind == Kind::kMemory && !state.stored.is_zero()) break;
  }
  return out;
}

template <Kind kKind, std::size_t kInputs>
Point* respond_to(Rule rule, ElementState state, Lag lag, Time until, std::span<const Point*> next,
                  Point* out) {
  std::array<const Point*, kInputs> cursors{};
  std::copy_n(next.begin(), kInputs, cursors.begin());
  return respond<kKind>(rule, state, lag, until, cursors, out);
}

template <Kind kKind>
Point* respond_to_any(Rule rule, ElementState state, Lag lag, Time until,
                      std::span<const Point*> next, Point* out) {
  switch (next.size()) {
    case 1:
      return respond_to<kKind, 1>(rule, state, lag, until, next, out);
    case 2:
      return respond_to<kKind, 2>(rule, state, lag, until, next, out);
    case 3:
      return respond_to<kKind, 3>(rule, state, lag, until, next, out);
    default:
      return respond<kKind>(rule, state, lag, until, next, out);
  }
}

using Kernel = Point* (*)(Rule, ElementState, Lag, Time, std::span<const Point*>, Point*);

inline Kernel kernel_for(Kind kind) {
  using enum Kind;
  static constexpr std::array<Kernel, 12> kKernels{
      respond_to<kComplement, 1>,     respond_to_any<kMinimum>,    respond_to_any<kMaximum>,
      respond_to<kProduct, 2>,        respond_to<kEquivalence, 2>, respond_to<kSelective, 2>,
      respond_to<kSenseIndicator, 1>, respond_to<kMemory, 1>,      respond_to<kTransmittance, 1>,
      respond_to<kComparator, 2>,     respond_to<kDecay, 3>,       respond_to<kDelay, 1>};
  return kKernels.at(static_cast<std::size_t>(kind));
}

}  // namespace frogsim::wave_kernel
