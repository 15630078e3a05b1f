#include "src/experiments/sightings.h"

#include <algorithm>

#include "src/analysis/wave_kernel.h"

namespace frogsim {

Sightings::Sightings(const Netlist& netlist, std::vector<Glance> glances,
                     const std::vector<Watch>& watches, const WaveSolver& recording)
    : netlist_(netlist), glances_(std::move(glances)), watchers_(netlist.size()) {
  const Time::rep last = glances_.back().time.count();
  while ((last >> shift_) > 4 * std::ssize(glances_)) ++shift_;
  for (Time::rep bucket = 0; bucket <= last >> shift_; ++bucket) {
    first_in_bucket_.push_back(static_cast<GlanceId>(
        std::ranges::lower_bound(glances_, Time{bucket << shift_}, {}, &Glance::time) -
        glances_.begin()));
  }
  for (std::size_t aspect = 0; aspect < reads_before_.size(); ++aspect) {
    std::vector<GlanceId>& counts = reads_before_.at(aspect) = {0};
    for (const Glance& glance : glances_)
      counts.push_back(counts.back() + (glance.has_read.at(aspect) ? 1 : 0));
  }
  for (const Glance& glance : glances_) {
    if (glance.found_rest) rests_.push_back(glance.time);
  }
  for (const Watch& watch : watches) {
    if (watch.aspect == Watch::Aspect::kValue) {
      watchers_[watch.net].push_back(recorded_.size());
    } else {
      for (const NetId input : netlist[watch.net].inputs)
        watchers_[input].push_back(recorded_.size());
    }
    follow(watch, recording, recorded_.emplace_back(watch, Track{}).second);
  }
}

std::vector<NetId> Sightings::read_with(std::span<const NetId> nets) const {
  std::vector<NetId> inputs;
  for (const NetId net : nets) {
    for (const NetId reader : readers_[net])
      std::ranges::copy(netlist_[reader].inputs, std::back_inserter(inputs));
  }
  return inputs;
}

// A result is pending for at most its element's delay after the change that it follows from.
bool Sightings::rests_when_asked(const WaveSolver& run, std::span<const NetId> nets,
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

std::vector<Time> Sightings::milestones() const {
  constexpr std::size_t kGrowth = 8;
  std::vector<Time> moments;
  for (std::size_t glance = 2; glance * kGrowth / 2 < glances_.size(); glance *= kGrowth)
    moments.push_back(glances_[glance].time);
  return moments;
}

Ruling Sightings::compare(const WaveSolver& run, Time until) const {
  const GlanceId end = first_glance_from(std::min(until, glances_.back().time) + kPicosecond);
  Ruling ruling = Ruling::kPasses;
  Track seen;
  for (const NetId net : run.touched()) {
    for (const std::size_t i : watchers_[net]) {
      const auto& [watch, expected] = recorded_[i];
      follow(watch, run, seen);
      if (seen == expected) continue;
      if (watch.is_decisive && differ_when_read(watch.aspect, seen, expected, end))
        return watch.aspect == Watch::Aspect::kValue ? Ruling::kWrongOutput : Ruling::kWrongState;
      ruling = Ruling::kUnsure;
    }
  }
  return ruling;
}

Sightings::GlanceId Sightings::first_glance_from(Time time) const {
  if (time > glances_.back().time) return static_cast<GlanceId>(glances_.size());
  GlanceId glance = first_in_bucket_[static_cast<std::size_t>(time.count() >> shift_)];
  while (glances_[glance].time < time) ++glance;
  return glance;
}

void Sightings::follow(Watch watch, const WaveSolver& run, Track& track) const {
  const auto note = [&](Time time, Value value, std::int32_t count) {
    const Sighting sighting{first_glance_from(time), value, count};
    if (track.size() > 1 && track.back().glance == sighting.glance) track.pop_back();
    if (!track.back().reads_as(sighting)) track.push_back(sighting);
  };
  const Net& net = netlist_[watch.net];
  if (watch.aspect == Watch::Aspect::kValue) {
    track = {{0, net.at_rest}};
    for (const Point point : run.wave(watch.net)) note(point.time(), point.value(), 0);
    return;
  }

  constexpr std::size_t kMostInputsWithMemory = 3;
  ElementState state = net.state_at_rest;
  track = {{0, state.stored, state.count}};
  std::array<const Point*, kMostInputsWithMemory> storage{};
  const std::span next{storage.data(), net.inputs.size()};
  for (std::size_t pin = 0; pin < next.size(); ++pin) next[pin] = run.wave(net.inputs[pin]).data();
  for (Time now{}; (now = wave_kernel::advance(next)) != Point::kEndOfTime;) {
    const ElementState before = state;
    apply(net.rule, state, next.size(), [&](std::size_t pin) { return next[pin][-1].value(); });
    // State is looked at before the element has reacted to that instant's changes.
    if (state.stored != before.stored || state.count != before.count)
      note(now + kPicosecond, state.stored, state.count);
    if (net.rule.kind == Kind::kMemory && !state.stored.is_zero()) break;
  }
}

bool Sightings::differ_when_read(Watch::Aspect aspect, const Track& ours, const Track& theirs,
                                 GlanceId end) const {
  const std::vector<GlanceId>& reads_before = reads_before_.at(static_cast<std::size_t>(aspect));

  const auto next_change = [end](const Track& track, std::size_t i) {
    return i + 1 < track.size() ? std::min(track[i + 1].glance, end) : end;
  };
  std::size_t i = 0;
  std::size_t k = 0;
  for (GlanceId from = 0; from < end;) {
    const GlanceId to = std::min(next_change(ours, i), next_change(theirs, k));
    if (!ours[i].reads_as(theirs[k]) && reads_before[to] > reads_before[from]) return true;
    if (next_change(ours, i) == to) ++i;
    if (next_change(theirs, k) == to) ++k;
    from = to;
  }
  return false;
}

}  // namespace frogsim
