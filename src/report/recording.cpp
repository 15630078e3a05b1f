#include "src/report/recording.h"

#include <algorithm>

namespace frogsim {
namespace {

/// The whole numbers that JavaScript holds exactly end here.
constexpr Time kLongestWindow{std::int64_t{1} << 53};

std::size_t bytes_of(const Recording::TrackChange& change) {
  const auto* text = std::get_if<std::string>(&change.sample);
  return sizeof(change) + (text != nullptr ? text->size() : 0);
}

Sample stored_sample(const ElementState& state) {
  return static_cast<double>(state.stored.steps()) / Value::kStepsPerOne;
}

}  // namespace

Recording::Recording(Run& run, const Excerpt& excerpt, std::size_t room)
    : run_(run),
      framing_(run, excerpt),
      room_(room),
      window_(framing_.window()),
      tracks_(run.tracks()) {
  for (const Track& track : tracks_) first_samples_.push_back(track.first);
  if (const Netlist* netlist = run.nets()) {
    for (const NetId id : netlist->ids()) {
      const Net& net = (*netlist)[id];
      first_values_.push_back(net.at_rest);
      if (!remembers(net.rule.kind)) continue;
      stores_.push_back({id, net.state_at_rest});
      first_samples_.push_back(stored_sample(net.state_at_rest));
      first_samples_.emplace_back(std::int64_t{net.state_at_rest.count});
    }
  }
  run.trace_to(*this);
}

void Recording::consume(std::span<const Change> changes) {
  const auto first = std::ranges::upper_bound(changes, window_.from, {}, &Change::time);
  const auto last = std::ranges::upper_bound(changes, window_.to, {}, &Change::time);
  for (const Change& change : std::span{changes.begin(), first})
    first_values_[change.net] = change.value;
  if (first >= last) return;
  changes_.insert(changes_.end(), first, last);
  latest_ = std::max(latest_, changes_.back().time);
  keep_within_room();
}

void Recording::set(TrackId track, Time time, const Sample& sample) {
  if (time <= window_.from) {
    first_samples_[static_cast<std::size_t>(track)] = sample;
  } else if (time <= window_.to) {
    bytes_ += bytes_of(track_changes_.emplace_back(TrackChange{time, track, sample}));
    latest_ = std::max(latest_, time);
    keep_within_room();
  }
}

void Recording::read_stores(Time time) {
  for (std::size_t i = 0; i < stores_.size(); ++i) {
    const ElementState now = run_.state_of(stores_[i].net);
    const ElementState before = std::exchange(stores_[i].latest, now);
    const std::size_t track = tracks_.size() + 2 * i;
    if (now.stored != before.stored) set(static_cast<TrackId>(track), time, stored_sample(now));
    // A flip-flop's count is only its D, which is a net.
    if (now.count != before.count && !(*run_.nets())[stores_[i].net].is_flip_flop())
      set(static_cast<TrackId>(track + 1), time, std::int64_t{now.count});
  }
}

void Recording::begin_cycle(std::size_t number, Time start) {
  framing_.begin_cycle(number, start);
  if (number == framing_.cycle()) window_.from = start;
  window_.to = std::min(window_.to, framing_.window().to);
  if (start <= window_.to) read_stores(start);
  if (start >= window_.to) {
    end_of_cycles_ = std::min(end_of_cycles_, start);
    return;
  }
  bytes_ +=
      cycles_.emplace_back(Cycle{.number = number, .start = start, .bytes = sizeof(Cycle)}).bytes;
  latest_ = std::max(latest_, start);
  drop_outside_window();
  keep_within_room();
}

void Recording::mark_sample(Time time) {
  if (Cycle* cycle = open_cycle()) cycle->samples.push_back(time);
}

void Recording::nominate(const Highlight& highlight) {
  framing_.nominate(highlight);
  Cycle* cycle = open_cycle();
  if (cycle != nullptr && (!cycle->focus || outranks_in_cycle(highlight, *cycle->focus)))
    cycle->focus = highlight;
}

void Recording::add_row(const Row& row) {
  Cycle* cycle = open_cycle();
  if (cycle == nullptr) return;
  // A cell costs the page more than it does here.
  const std::size_t bytes = 2 * sizeof(Cell) * row.size();
  cycle->rows.push_back(row);
  cycle->bytes += bytes;
  bytes_ += bytes;
}

void Recording::finish() {
  latest_ = run_.outcome().simulated;
  if (latest_ <= window_.to) read_stores(latest_);
  end_of_cycles_ = std::min(end_of_cycles_, latest_);
  window_ = {std::min(window_.from, latest_), std::min(window_.to, latest_)};
  while (window_.to - window_.from > kLongestWindow) shrink(0.5);
}

void Recording::keep_within_room() {
  while (bytes_ + changes_.size() * sizeof(Change) > room_ &&
         window_.from < std::min(window_.to, latest_))
    shrink(0.9);
}

Time Recording::anchor() const {
  const Window& asked = framing_.window();
  if (asked.from > Time{} && !framing_.cycle()) return asked.from;
  Time first = kNever;
  for (const Finding& failure : run_.outcome().findings.failures()) {
    if (asked.holds(failure.time)) first = std::min(first, failure.time);
  }
  return first;
}

void Recording::shrink(double share) {
  const Time end = std::min(window_.to, latest_);
  const Time length{
      static_cast<Time::rep>(static_cast<double>((end - window_.from).count()) * share)};
  const Time centre = anchor();
  const Time from = std::clamp(centre - length / 2, window_.from, end - length);
  // A cut falls between two cycles, if that loses little.
  const auto first_start_from = [&](Time time) {
    return std::ranges::lower_bound(cycles_, time, {}, &Cycle::start);
  };
  if (from + length < end) {
    const auto last = first_start_from(from + length - length / 8);
    const auto past = first_start_from(from + length);
    window_.to = last < past ? std::prev(past)->start : from + length;
  }
  if (from > window_.from) {
    const auto first = first_start_from(from);
    window_.from = first < first_start_from(from + length / 8) ? first->start : from;
  }
  has_shrunk_ = true;
  drop_outside_window();
}

void Recording::drop_outside_window() {
  for (; !changes_.empty() && changes_.front().time <= window_.from; changes_.pop_front())
    first_values_[changes_.front().net] = changes_.front().value;
  while (!changes_.empty() && changes_.back().time > window_.to) changes_.pop_back();

  for (; !track_changes_.empty() && track_changes_.front().time <= window_.from;
       track_changes_.pop_front()) {
    TrackChange& change = track_changes_.front();
    bytes_ -= bytes_of(change);
    first_samples_[static_cast<std::size_t>(change.track)] = std::move(change.sample);
  }
  for (; !track_changes_.empty() && track_changes_.back().time > window_.to;
       track_changes_.pop_back())
    bytes_ -= bytes_of(track_changes_.back());

  for (; cycles_.size() > 1 && cycles_[1].start <= window_.from; cycles_.pop_front())
    bytes_ -= cycles_.front().bytes;
  for (; cycles_.size() > 1 && cycles_.back().start >= window_.to; cycles_.pop_back()) {
    bytes_ -= cycles_.back().bytes;
    end_of_cycles_ = cycles_.back().start;
  }
}

}  // namespace frogsim
