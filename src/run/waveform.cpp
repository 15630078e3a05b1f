#include "src/run/waveform.h"

#include <algorithm>
#include <set>

#include "src/support/name_index.h"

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

/// A layout knows nothing of --trace, so what was asked for may not be in `view` yet.
void add_traces_left_out(View& view, std::string title,
                         const std::vector<TraceGroup::Trace>& traced) {
  constexpr std::size_t kMostExtraTraces = 60;
  std::set<NetId> shown;
  for (const TraceGroup& group : view.groups) {
    for (const TraceGroup::Trace& trace : group.traces) shown.insert(trace.net);
  }
  TraceGroup& others = view.groups.emplace_back(TraceGroup{std::move(title), {}});
  for (const TraceGroup::Trace& trace : traced) {
    if (others.traces.size() < kMostExtraTraces && shown.insert(trace.net).second)
      others.traces.push_back(trace);
  }
}

}  // namespace

Waveform::Waveform(Run& run, const WaveformRequest& request)
    : run_(run), request_(request), files_(request, run.latest_end()), tracks_(run.tracks()) {
  PerNet<Value> at_rest;
  if (const Netlist* netlist = run.nets()) {
    nets_ = all_names(*netlist);
    for (const Net& net : netlist->nets()) at_rest.push_back(net.at_rest);
  }
  if (!request.patterns.empty()) select_traces();
  declared_.resize(at_rest.size());
  for (const Port& trace : nets_) {
    if (declared_[trace.net].empty()) declared_[trace.net] = trace.name;
  }
  for (const Track& track : tracks_) declared_.emplace_back(track.name);
  vcd_.emplace(files_.dump(), std::move(at_rest), nets_, tracks_, request.window);
  run.trace_to(*this);
}

void Waveform::select_traces() {
  std::vector<std::string_view> names;
  for (const Port& port : nets_) names.emplace_back(port.name);
  for (const Track& track : tracks_) names.emplace_back(track.name);
  std::vector<bool> is_traced(names.size());
  NameIndex index{std::move(names)};
  for (const std::string& pattern : request_.patterns) {
    const std::vector<std::size_t> matches = index.select(pattern).positions;
    if (matches.empty())
      located([] { return "--trace"; }, [&] { index.fail_to_match(pattern, "net"); });
    for (const std::size_t i : matches) is_traced[i] = true;
  }
  std::size_t next = 0;
  for (Port& port : nets_) {
    if (!is_traced[next++]) port.name.clear();
  }
  std::erase_if(nets_, [](const Port& port) { return port.name.empty(); });
  for (Track& track : tracks_) {
    if (!is_traced[next++] && !track.is_label) track.name.clear();
  }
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
  const Window& window = request_.window;
  const Time end = std::min(window.to, run_.outcome().simulated);
  const Time from = std::min(window.from, end);
  // A window with an end is what the user asked to see.
  View view{
      .groups = run_.view(best_ ? std::optional{best_->net} : std::nullopt),
      .screen = {from, window.to == kNever ? from + std::min(run_.screenful(), end - from) : end}};
  if (best_ && view.screen.to - view.screen.from >
                   kMostHighlightsOnScreen * (best_->span.to - best_->span.from)) {
    // A little before the first edge, so that it shows as an edge.
    const Time margin = (best_->span.to - best_->span.from) / 25;
    view.screen = {std::max(view.screen.from, best_->span.from - margin), best_->span.to - margin};
  }
  std::vector<TraceGroup::Trace> traced;
  for (std::size_t i = 0; i < nets_.size() && !request_.patterns.empty(); ++i)
    traced.push_back({nets_[i].net, nets_[i].name.substr(nets_[i].name.find('.') + 1)});
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    if (tracks_[i].is_label) {
      view.tracks.push_back(tracks_[i].name);
    } else if (!tracks_[i].name.empty() && !request_.patterns.empty()) {
      traced.push_back(trace_of(tracks_[i], net_at(declared_.size() - tracks_.size() + i)));
    }
  }
  add_traces_left_out(view, nets_.empty() ? "other traced signals" : "other traced nets", traced);
  return view;
}

void Waveform::finish() {
  vcd_->finish(run_.outcome().simulated);
  files_.finish(view(), declared_, run_.outcome().findings);
}

}  // namespace frogsim
