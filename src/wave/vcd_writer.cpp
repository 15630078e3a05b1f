#include "src/wave/vcd_writer.h"

#include <fmt/compile.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace frogsim {

VcdWriter::Snippet::Snippet(std::string_view text)
    : size(static_cast<std::uint8_t>(text.copy(letters.data(), letters.size()))) {}

char* VcdWriter::Snippet::copy_to(char* cursor) const {
  std::memcpy(cursor, this, sizeof(Snippet));
  return cursor + size;
}

VcdWriter::VcdWriter(LineSink out, const PerNet<Value>& at_rest, std::span<const NetName> nets,
                     std::span<const Track> tracks, const Window& window)
    : out_(std::move(out)),
      window_(window),
      variable_of_(at_rest.size() + tracks.size()),
      nets_(at_rest.size()),
      tracks_(tracks.size()) {
  variables_.reserve(nets.size() + tracks.size());  // So that they stay where they are.
  std::uint32_t codes = 0;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    if (tracks[i].name.empty()) continue;
    const VcdCode code{codes++};
    variables_.push_back({tracks[i].name, code, static_cast<VcdType>(tracks[i].first.index())});
    variable_of_[net_at(nets_.size() + i)] = &variables_.back();
    tracks_[i] = {vcd_text(tracks[i].first), to_string(code) + '\n'};
  }
  for (const auto& [name, net] : nets) {
    const VcdVariable*& first = variable_of_[net];
    variables_.push_back({name, first != nullptr ? first->code : VcdCode{codes++}});
    if (first != nullptr) continue;
    first = &variables_.back();
    nets_[net] = {.end = Snippet{' ' + to_string(first->code) + '\n'}, .value = at_rest[net]};
  }
}

// The window opens lazily, at the first change after its start, so that it opens on the values that
// stand once that instant is over.
void VcdWriter::open_window(Time time) {
  if (std::exchange(window_is_open_, true)) return;
  write_stamp(time);
  std::string lines = "$dumpvars\n";
  for (const TrackLine& track : tracks_) {
    if (!track.line_end.empty()) lines += track.text + track.line_end;
  }
  for (const NetLine& net : nets_) {
    if (net.end.size > 0) lines.append(real_text(net.value).text()).append(net.end.text());
  }
  out_(lines += "$end\n");
}

void VcdWriter::consume(std::span<const Change> changes) {
  constexpr std::size_t kMostBytesPerChange = 64;
  const auto first = std::ranges::upper_bound(changes, window_.from, {}, &Change::time);
  const auto last = std::ranges::upper_bound(changes, window_.to, {}, &Change::time);
  for (const Change& change : std::span{changes.begin(), first})
    nets_[change.net].value = change.value;
  if (first >= last) return;

  open_window(window_.from);
  batch_.resize(std::max(batch_.size(), changes.size() * kMostBytesPerChange));
  char* cursor = batch_.data();
  for (const Change& change : std::span{first, last}) {
    NetLine& net = nets_[change.net];
    if (net.end.size == 0) continue;
    // Without a branch, which the processor could not predict.
    const unsigned extreme = kAtZero * static_cast<unsigned>(net.value == kZero) +
                             kAtOne * static_cast<unsigned>(net.value == kOne);
    net.extremes |=
        extreme * static_cast<unsigned>(std::exchange(net.since, change.time) != change.time);
    net.value = change.value;
    cursor = net.end.copy_to(real_text(change.value).copy_to(stamp(change.time, cursor)));
  }
  out_({batch_.data(), cursor});
}

void VcdWriter::set(TrackId track, Time time, const Sample& sample) {
  if (time > window_.to) return;
  if (time > window_.from) open_window(window_.from);
  TrackLine& target = tracks_.at(static_cast<std::size_t>(track));
  target.text = vcd_text(sample);
  if (!window_is_open_) return;
  write_stamp(time);
  out_(target.text + target.line_end);
}

Time VcdWriter::finish(Time end) {
  open_window(std::min(end, window_.from));
  write_stamp(std::min(end, window_.to));
  return stamped_;
}

inline char* VcdWriter::stamp(Time time, char* cursor) {
  if (std::exchange(stamped_, time) == time) return cursor;
  *cursor++ = '#';
  cursor = fmt::format_to(cursor, FMT_COMPILE("{}"), time.count());
  *cursor++ = '\n';
  return cursor;
}

void VcdWriter::write_stamp(Time time) {
  std::array<char, 32> line{};
  out_({line.data(), stamp(time, line.data())});
}

inline const VcdWriter::Snippet& VcdWriter::real_text(Value value) {
  constexpr std::uint32_t kScatter = 2654435761U;
  auto& [cached, text] = real_texts_[(static_cast<std::uint32_t>(value.steps()) * kScatter) >> 24U];
  if (cached != value || text.size == 0) {
    cached = value;
    text = Snippet{'r' + to_string(value)};
  }
  return text;
}

}  // namespace frogsim
