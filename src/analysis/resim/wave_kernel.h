#pragma once

// One element, taken through whole input waveforms with the modules' own rule and delay logic.

#include <array>

#include "src/analysis/resim/wave_solver.h"

namespace frogsim::wave_kernel {

/// Moves each cursor past the earliest change that any has ahead of it, and gives that time.
inline Time advance(auto& next) {
  Time now = WavePoint::kEndOfTime;
  for (const WavePoint* point : next) now = std::min(now, point->time());
  for (const WavePoint*& point : next) point += point->time() == now ? 1 : 0;
  return now;
}

/// `next` points at each input's first change. `out` points just past the value at rest. Input
/// after `until` is left out. Returns the end of the output, which has at most as many points as
/// the inputs together.
template <Kind kKind, typename Cursors>
WavePoint* respond(Rule rule, ElementState state, DelaySpec delay, Time until, Cursors next,
                   WavePoint* out) {
  rule.kind = kKind;  // Known here, so that apply() compiles down to the one rule.
  for (Time now{}; (now = advance(next)) <= until;) {
    const Value result =
        apply(rule, state, next.size(), [&](std::size_t pin) { return next[pin][-1].value(); });
    const bool is_pending = out[-1].time() > now;
    const Reaction reaction =
        react(result, out[-1].value(), out[is_pending ? -2 : -1].value(), delay.model);
    if (is_pending && reaction.cancels_pending) --out;
    if (reaction.is_scheduled) *out++ = {now + delay.time, result};
    if (kKind == Kind::kMemory && !state.stored.is_zero()) break;
  }
  return out;
}

template <Kind kKind, std::size_t kInputs>
WavePoint* respond_to(Rule rule, ElementState state, DelaySpec delay, Time until,
                      std::span<const WavePoint*> next, WavePoint* out) {
  std::array<const WavePoint*, kInputs> cursors{};
  std::copy_n(next.begin(), kInputs, cursors.begin());
  return respond<kKind>(rule, state, delay, until, cursors, out);
}

template <Kind kKind>
WavePoint* respond_to_any(Rule rule, ElementState state, DelaySpec delay, Time until,
                          std::span<const WavePoint*> next, WavePoint* out) {
  switch (next.size()) {
    case 1:
      return respond_to<kKind, 1>(rule, state, delay, until, next, out);
    case 2:
      return respond_to<kKind, 2>(rule, state, delay, until, next, out);
    case 3:
      return respond_to<kKind, 3>(rule, state, delay, until, next, out);
    default:
      return respond<kKind>(rule, state, delay, until, next, out);
  }
}

using Kernel = WavePoint* (*)(Rule, ElementState, DelaySpec, Time, std::span<const WavePoint*>,
                              WavePoint*);

/// For any element that has an input.
inline Kernel kernel_for(Kind kind) {
  using enum Kind;
  static constexpr std::array<Kernel, 20> kKernels{
      respond_to<kComplement, 1>,     respond_to_any<kMinimum>,    respond_to_any<kMaximum>,
      respond_to<kProduct, 2>,        respond_to<kEquivalence, 2>, respond_to<kSelective, 2>,
      respond_to<kSenseIndicator, 1>, respond_to<kMemory, 1>,      respond_to<kTransmittance, 1>,
      respond_to<kComparator, 2>,     respond_to<kDecay, 3>,       respond_to<kDelay, 1>,
      respond_to_any<kNand>,          respond_to_any<kNor>,        respond_to_any<kXor>,
      respond_to_any<kXnor>,          respond_to<kBuffer, 1>,      respond_to<kMultiplexer, 3>,
      respond_to_any<kLookUp>,        respond_to<kFlipFlop, 2>};
  return kKernels.at(static_cast<std::size_t>(kind));
}

}  // namespace frogsim::wave_kernel
