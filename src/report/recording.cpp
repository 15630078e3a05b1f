#include "src/report/recording.h"

#include <algorithm>
#include <utility>

namespace frogsim {
namespace {

constexpr std::size_t kMostBytes = 300'000;
constexpr std::size_t kBytesPerEvent = 24;
constexpr std::size_t kBytesPerEscapedLetter = 6;
constexpr std::size_t kLongestLabel = 120;

Time time_of(const Recording::Event& event) {
  return std::visit([](const auto& either) { return either.time; }, event);
}

std::size_t bytes_of(const Recording::Event& event) {
  const auto* label = std::get_if<Recording::Label>(&event);
  return kBytesPerEvent + (label != nullptr ? kBytesPerEscapedLetter * label->text.size() : 0);
}

}  // namespace

Recording::Recording(const Netlist& netlist, std::span<const NetId> nets, Window window,
                     Time moment)
    : is_recorded_(netlist.size()), window_(window), moment_(moment) {
  for (const NetId net : nets) {
    is_recorded_[net] = true;
    start_.values[net] = netlist[net].at_rest;
  }
}

void Recording::consume(std::span<const Change> changes) {
  for (const Change& change : changes) {
    if (change.time > window_.to) return;
    if (is_recorded_[change.net]) add(change);
  }
}

void Recording::label(TrackId track, Time time, std::string_view text) {
  if (time > window_.to) return;
  add(Label{
      time, track,
      std::string{text.substr(0, kLongestLabel)} + (text.size() > kLongestLabel ? "..." : "")});
}

void Recording::add(Event event) {
  const Time time = time_of(event);
  if (time < window_.from) return fold_into_start(event);
  if (bytes_ > kMostBytes) {
    window_.to = std::max(window_.from, time - kPicosecond);
    return;
  }
  bytes_ += bytes_of(event);
  events_.push_back(std::move(event));
  // Half of the room is kept for what follows the moment.
  while (time <= moment_ && bytes_ > kMostBytes / 2) {
    window_.from = time_of(events_.front());
    bytes_ -= bytes_of(events_.front());
    fold_into_start(events_.front());
    events_.pop_front();
  }
}

void Recording::fold_into_start(const Event& event) {
  if (const auto* change = std::get_if<Change>(&event)) start_.values[change->net] = change->value;
  if (const auto* label = std::get_if<Label>(&event)) start_.texts[label->track] = label->text;
}

}  // namespace frogsim
