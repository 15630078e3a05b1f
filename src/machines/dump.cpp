#include "src/machines/dump.h"

#include <algorithm>

#include "src/formats/user_error.h"

namespace frogsim::kit {

Dump::Dump(Tracer& tracer, const WaveformRequest& request)
    : tracer_(tracer),
      request_(request),
      files_(request, kNever),
      declared_(tracer.traces().size()),
      vcd_(files_.dump(), declare(), request.window) {}

std::vector<TypedTrack> Dump::declare() {
  std::vector<std::string_view> names;
  for (const TypedTrack& trace : tracer_.traces()) names.emplace_back(trace.name);
  const std::vector<bool> is_traced = traced_among(names, request_.patterns);
  std::vector<TypedTrack> tracks;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!is_traced[i]) continue;
    declared_[net_at(i)] = names[i];
    const auto track = static_cast<TrackId>(tracks.size());
    tracks.push_back(tracer_.traces()[i]);
    tracer_.listen(i, [this, track](Time time, const Sample& sample) {
      // This runs inside the kernel, which an exception would leave half way through an update.
      try {
        if (!failure_) vcd_.set(track, time, sample);
      } catch (const UserError&) {
        failure_ = std::current_exception();
      }
    });
  }
  return tracks;
}

void Dump::check() const {
  if (failure_) std::rethrow_exception(failure_);
}

void Dump::finish(const Layout& layout, const Outcome& outcome) {
  const Window& window = request_.window;
  const Time end = std::min(window.to, outcome.simulated);
  const Time from = std::min(window.from, end);
  vcd_.finish(outcome.simulated);
  // A window with an end is what the user asked to see.
  const Window screen{from, window.to == kNever ? std::min(from + layout.screen, end) : end};
  View view{{}, {}, {}, tracer_.groups(layout), screen, {}};
  if (!request_.patterns.empty()) {
    add_traces_left_out(view, "other traced signals", declared_.size(), [&](std::size_t i) {
      return declared_[net_at(i)].empty() ? std::nullopt
                                          : std::optional{tracer_.shown(i, /*as_digits=*/false)};
    });
  }
  files_.finish(std::move(view), declared_, outcome.findings);
}

}  // namespace frogsim::kit
