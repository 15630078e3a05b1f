#include "src/run/waveform.h"

#include <algorithm>

namespace frogsim {
namespace {

/// A window is shown whole unless it is so long that the highlighted cycle would be a sliver.
constexpr int kMostHighlightsOnScreen = 3;

/// Nets first, so that a view calls a net by its own name where that is traced.
std::vector<Port> all_names(const Netlist& netlist) {
  std::vector<Port> names;
  const Netlist::Ports& ports = netlist.ports();
  names.reserve(netlist.size() + ports.outputs.size() + ports.inner.size());
  for (const NetId id : netlist.ids()) names.push_back({netlist[id].name, id});
  names.insert(names.end(), ports.outputs.begin(), ports.outputs.end());
  names.insert(names.end(), ports.inner.begin(), ports.inner.end());
  return names;
}

std::vector<Port> select_traces(const Netlist& netlist, const std::vector<std::string>& patterns) {
  std::vector<Port> names = all_names(netlist);
  if (patterns.empty()) return names;
  std::vector<std::string_view> known;
  std::ranges::transform(names, std::back_inserter(known),
                         [](const Port& port) { return std::string_view{port.name}; });
  const std::vector<bool> is_traced = traced_among(known, patterns);
  std::vector<Port> traces;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (is_traced[i]) traces.push_back(std::move(names[i]));
  }
  return traces;
}

std::vector<std::string> track_names(const Testbench& testbench) {
  std::vector<std::string> names = testbench.tracks();
  for (std::string& name : names) name.insert(0, "testbench.");
  return names;
}

}  // namespace

Waveform::Waveform(Simulation& simulation, const WaveformRequest& request)
    : simulation_(simulation),
      request_(request),
      files_(request, simulation.testbench().latest_end()),
      traces_(select_traces(simulation.netlist(), request.patterns)),
      tracks_(track_names(simulation.testbench())),
      declared_(simulation.netlist().size()),
      vcd_(files_.dump(), simulation.netlist(), traces_, tracks_, request.window) {
  for (const Port& trace : traces_) {
    if (declared_[trace.net].empty()) declared_[trace.net] = trace.name;
  }
  simulation.engine().add_sink(vcd_);
  simulation.testbench().annotate(*this);
}

void Waveform::label(TrackId track, Time time, std::string_view text) {
  vcd_.label(track, time, text);
}

void Waveform::nominate(const Highlight& highlight) {
  if (best_ && highlight.interest <= best_->interest) return;
  const Window& window = request_.window;
  const Window visible{std::max(highlight.span.from, window.from),
                       std::min(highlight.span.to, window.to)};
  // A cycle that the window merely grazes is not what the user asked to see.
  const Time enough =
      std::min(highlight.span.to - highlight.span.from, window.to - window.from) / 2;
  if (visible.to - visible.from < enough || declared_[highlight.net].empty()) return;
  best_ = {highlight.net, visible, highlight.interest};
}

View Waveform::view() const {
  const Outcome& outcome = simulation_.outcome();
  const Window& window = request_.window;
  View view{{},
            {},
            tracks_,
            simulation_.testbench().view(best_ ? std::optional{best_->net} : std::nullopt),
            {std::min(window.from, outcome.simulated), std::min(window.to, outcome.simulated)},
            {}};
  if (best_ && view.screen.to - view.screen.from >
                   kMostHighlightsOnScreen * (best_->span.to - best_->span.from)) {
    // A little before the first edge, so that it shows as an edge.
    const Time margin = (best_->span.to - best_->span.from) / 25;
    view.screen = {std::max(view.screen.from, best_->span.from - margin), best_->span.to - margin};
  }
  if (request_.patterns.empty()) return view;
  add_traces_left_out(view, "other traced nets", traces_.size(), [&](std::size_t i) {
    const Port& trace = traces_[i];
    return TraceGroup::Trace{trace.net, trace.name.substr(trace.name.find('.') + 1)};
  });
  return view;
}

void Waveform::finish() {
  vcd_.finish(simulation_.outcome().simulated);
  files_.finish(view(), declared_, simulation_.outcome().findings);
}

std::vector<std::string> Waveform::commit() {
  return files_.commit(simulation_.outcome().simulated);
}

}  // namespace frogsim
