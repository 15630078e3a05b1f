#include "src/experiments/screen.h"

#include <algorithm>

#include "src/analysis/wave_kernel.h"
#include "src/experiments/recording_engine.h"
#include "src/run/simulation.h"

namespace frogsim {

/// What the testbench saw of each net that it watches.
class Screen::Looks {
 public:
  Looks(const Netlist& netlist, std::vector<Time> moments, const std::vector<NetId>& watched,
        const WaveSolver& recording)
      : netlist_(netlist), moments_(std::move(moments)), watchers_(netlist.size()) {
    while ((moments_.back().count() >> shift_) > 4 * std::ssize(moments_)) ++shift_;
    for (Time::rep bucket = 0; bucket <= moments_.back().count() >> shift_; ++bucket) {
      first_in_bucket_.push_back(static_cast<std::uint32_t>(
          std::ranges::lower_bound(moments_, Time{bucket << shift_}) - moments_.begin()));
    }
    for (const NetId net : watched) {
      Watch& watch = watches_.emplace_back(Watch{net, {}});
      sight(watch, recording, watch.seen);
      watchers_[net].push_back(watches_.size() - 1);
      if (!remembers(netlist[net].rule.kind)) continue;
      for (const NetId input : netlist[net].inputs) watchers_[input].push_back(watches_.size() - 1);
    }
  }

  bool are_repeated_in(const WaveSolver& solver) const {
    std::vector<Sighting> seen;
    std::vector<bool> is_done(watches_.size());
    for (const NetId net : solver.touched()) {
      for (const std::size_t i : watchers_[net]) {
        if (is_done[i]) continue;
        is_done[i] = true;
        sight(watches_[i], solver, seen);
        if (seen != watches_[i].seen) return false;
      }
    }
    return true;
  }

 private:
  /// From this look on, the net or its element's state reads so.
  struct Sighting {
    std::uint32_t look = 0;
    Value value;
    std::int32_t count = 0;
    bool operator==(const Sighting&) const = default;
  };

  struct Watch {
    NetId net;

    std::vector<Sighting> seen;
  };

  std::uint32_t first_look_from(Time time) const {
    if (time > moments_.back()) return static_cast<std::uint32_t>(moments_.size());
    std::uint32_t look = first_in_bucket_[static_cast<std::size_t>(time.count() >> shift_)];
    while (moments_[look] < time) ++look;
    return look;
  }

  void sight(const Watch& watch, const WaveSolver& solver, std::vector<Sighting>& seen) const {
    const Net& net = netlist_[watch.net];
    seen.clear();
    const auto start = [&](Value value, std::int32_t count) {
      seen.push_back({0, value, count});
      return [&, floor = seen.size()](Time time, Value now, std::int32_t now_count) {
        const std::uint32_t look = first_look_from(time);
        if (seen.size() > floor && seen.back().look == look) seen.pop_back();
        if (seen.back().value != now || seen.back().count != now_count)
          seen.push_back({look, now, now_count});
      };
    };
    const auto note_value = start(net.at_rest, 0);
    for (const Point point : solver.wave(watch.net)) note_value(point.time(), point.value(), 0);
    if (!remembers(net.rule.kind)) return;

    ElementState state = net.state_at_rest;
    const auto note_state = start(state.stored, state.count);
    std::array<const Point*, kMostInputsWithMemory> storage{};
    const std::span next{storage.data(), net.inputs.size()};
    for (std::size_t pin = 0; pin < next.size(); ++pin)
      next[pin] = solver.wave(net.inputs[pin]).data();
    for (Time now{}; (now = wave_kernel::advance(next)) != Point::kEndOfTime;) {
      const ElementState before = state;
      apply(net.rule, state, next.size(), [&](std::size_t pin) { return next[pin][-1].value(); });
      // State is looked at before the element has reacted to that instant's changes.
      if (state.stored != before.stored || state.count != before.count)
        note_state(now + kPicosecond, state.stored, state.count);
      if (net.rule.kind == Kind::kMemory && !state.stored.is_zero()) break;
    }
  }

  static constexpr std::size_t kMostInputsWithMemory = 3;

  const Netlist& netlist_;
  std::vector<Time> moments_;
  int shift_ = 0;
  std::vector<std::uint32_t> first_in_bucket_;  ///< Finds the look after a time without a search.
  std::vector<Watch> watches_;
  PerNet<std::vector<std::size_t>> watchers_;
};

std::optional<Screen> Screen::record(const Design& design, const Delays& delays) {
  if (design.netlist().has_foreign_parts()) return std::nullopt;
  auto owned = std::make_unique<RecordingEngine>(design.netlist(), delays);
  const RecordingEngine& engine = *owned;
  Simulation simulation{design, delays, std::move(owned)};
  while (engine.is_replayable() && simulation.outcome().findings.ok() && simulation.step()) {
  }
  if (!engine.is_replayable() || !simulation.outcome().findings.ok()) return std::nullopt;

  std::vector<Time> moments = engine.looks();
  moments.push_back(engine.now());
  WaveSolver solver{design.netlist(), delays, engine.waves(), engine.now()};
  auto looks = std::make_shared<const Looks>(design.netlist(), std::move(moments),
                                             simulation.testbench().watched_nets(), solver);
  return Screen{std::move(solver), std::move(looks)};
}

std::optional<std::uint64_t> Screen::clears(const Delays& delays) {
  if (!solver_.solve(delays) || !looks_->are_repeated_in(solver_)) return std::nullopt;
  return solver_.change_count();
}

bool Screen::clears(StuckAt fault) {
  return solver_.solve(fault) && looks_->are_repeated_in(solver_);
}

}  // namespace frogsim
