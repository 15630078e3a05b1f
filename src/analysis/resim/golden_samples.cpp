#include "src/analysis/resim/golden_samples.h"

#include <algorithm>

#include "src/analysis/resim/wave_kernel.h"

namespace frogsim {

GoldenSamples::GoldenSamples(const Netlist& netlist, std::vector<SamplePoint> sample_points,
                             const std::vector<Watch>& watches, const WaveSolver& recording)
    : netlist_(netlist),
      points_(std::move(sample_points)),
      watchers_(netlist.size()),
      state_watchers_(netlist.size()) {
  const Time::rep last = points_.back().time.count();
  while ((last >> shift_) > 4 * std::ssize(points_)) ++shift_;
  for (Time::rep bucket = 0; bucket <= last >> shift_; ++bucket) {
    first_in_bucket_.push_back(static_cast<SamplePointId>(
        std::ranges::lower_bound(points_, Time{bucket << shift_}, {}, &SamplePoint::time) -
        points_.begin()));
  }
  for (std::size_t aspect = 0; aspect < reads_before_.size(); ++aspect) {
    std::vector<SamplePointId>& counts = reads_before_.at(aspect) = {0};
    for (const SamplePoint& sample_point : points_)
      counts.push_back(counts.back() + (sample_point.has_read.at(aspect) ? 1 : 0));
  }
  for (const SamplePoint& sample_point : points_) {
    if (sample_point.found_rest) rests_.push_back(sample_point.time);
  }
  for (const Watch& watch : watches) {
    if (watch.aspect == Watch::Aspect::kValue) {
      watchers_[watch.net].push_back(recorded_.size());
    } else {
      state_watchers_[watch.net].push_back(recorded_.size());
      for (const NetId input : netlist[watch.net].inputs)
        watchers_[input].push_back(recorded_.size());
    }
    follow(watch, recording, recorded_.emplace_back(watch, Track{}).second);
  }
}

std::vector<NetId> GoldenSamples::read_with(std::span<const NetId> nets) const {
  std::vector<NetId> inputs;
  for (const NetId net : nets) {
    for (const NetId reader : readers_[net])
      std::ranges::copy(netlist_[reader].inputs, std::back_inserter(inputs));
  }
  return inputs;
}

// A result is pending for at most its element's delay after the change that it follows from.
bool GoldenSamples::rests_when_asked(const WaveSolver& run, std::span<const NetId> nets,
                                     const Delays& delays, Time longest) const {
  if (rests_.empty()) return true;
  for (const NetId net : nets) {
    const Wave wave = run.wave(net);
    auto rest = rests_.rbegin();
    for (auto point = wave.rbegin();
         point != wave.rend() && point->time() + longest >= rests_.front(); ++point) {
      // An input is driven after the testbench has looked.
      const Time time = point->time() + (netlist_[net].is_input() ? kPicosecond : Time{});
      while (std::next(rest) != rests_.rend() && *std::next(rest) >= time) ++rest;
      if (*rest < time) continue;
      const auto may_be_pending = [&](NetId reader) {
        return point->time() + delays[reader].time > *rest;
      };
      if (std::ranges::any_of(readers_[net], may_be_pending)) return false;
    }
  }
  return true;
}

std::vector<Time> GoldenSamples::milestones() const {
  constexpr std::size_t kGrowth = 8;
  std::vector<Time> moments;
  for (std::size_t sample_point = 2; sample_point * kGrowth / 2 < points_.size();
       sample_point *= kGrowth)
    moments.push_back(points_[sample_point].time);
  return moments;
}

ResimResult GoldenSamples::compare(const WaveSolver& run, Time until) const {
  const SamplePointId end = first_point_from(std::min(until, points_.back().time) + kPicosecond);
  ResimResult result = ResimResult::kPasses;
  Track seen;
  const auto decides = [&](std::size_t i) {
    const auto& [watch, expected] = recorded_[i];
    follow(watch, run, seen);
    if (seen == expected) return false;
    result = ResimResult::kUnsure;
    if (!watch.is_decisive || !differ_when_read(watch.aspect, seen, expected, end)) return false;
    result = watch.aspect == Watch::Aspect::kValue ? ResimResult::kWrongOutput
                                                   : ResimResult::kWrongState;
    return true;
  };
  if (const auto reader = run.stuck_reader();
      reader && std::ranges::any_of(state_watchers_[*reader], decides))
    return result;
  for (const NetId net : run.touched()) {
    if (std::ranges::any_of(watchers_[net], decides)) break;
  }
  return result;
}

GoldenSamples::SamplePointId GoldenSamples::first_point_from(Time time) const {
  if (time > points_.back().time) return static_cast<SamplePointId>(points_.size());
  SamplePointId sample_point = first_in_bucket_[static_cast<std::size_t>(time.count() >> shift_)];
  while (points_[sample_point].time < time) ++sample_point;
  return sample_point;
}

void GoldenSamples::follow(Watch watch, const WaveSolver& run, Track& track) const {
  const auto note = [&](Time time, Value value, std::int32_t count) {
    const Reading reading{first_point_from(time), value, count};
    if (track.size() > 1 && track.back().sample_point == reading.sample_point) track.pop_back();
    if (!track.back().reads_as(reading)) track.push_back(reading);
  };
  const Net& net = netlist_[watch.net];
  if (watch.aspect == Watch::Aspect::kValue) {
    track = {{0, net.at_rest}};
    // An input is driven after the testbench has looked.
    const Time lag = net.is_input() ? kPicosecond : Time{};
    for (const WavePoint point : run.wave(watch.net)) note(point.time() + lag, point.value(), 0);
    return;
  }

  constexpr std::size_t kMostInputsWithMemory = 3;
  ElementState state = net.state_at_rest;
  track = {{0, state.stored, state.count}};
  std::array<const WavePoint*, kMostInputsWithMemory> storage{};
  const std::span next{storage.data(), net.inputs.size()};
  for (std::size_t pin = 0; pin < next.size(); ++pin)
    next[pin] = run.wave_on(watch.net, pin).data();
  for (Time now{}; (now = wave_kernel::advance(next)) != WavePoint::kEndOfTime;) {
    const ElementState before = state;
    apply(net.rule, state, next.size(), [&](std::size_t pin) { return next[pin][-1].value(); });
    // State is looked at before the element has reacted to that instant's changes.
    if (state.stored != before.stored || state.count != before.count)
      note(now + kPicosecond, state.stored, state.count);
    if (net.rule.kind == Kind::kMemory && !state.stored.is_zero()) break;
  }
}

bool GoldenSamples::differ_when_read(Watch::Aspect aspect, const Track& ours, const Track& theirs,
                                     SamplePointId end) const {
  const std::vector<SamplePointId>& reads_before =
      reads_before_.at(static_cast<std::size_t>(aspect));

  const auto next_change = [end](const Track& track, std::size_t i) {
    return i + 1 < track.size() ? std::min(track[i + 1].sample_point, end) : end;
  };
  std::size_t i = 0;
  std::size_t k = 0;
  for (SamplePointId from = 0; from < end;) {
    const SamplePointId to = std::min(next_change(ours, i), next_change(theirs, k));
    if (!ours[i].reads_as(theirs[k]) && reads_before[to] > reads_before[from]) return true;
    if (next_change(ours, i) == to) ++i;
    if (next_change(theirs, k) == to) ++k;
    from = to;
  }
  return false;
}

}  // namespace frogsim
