#include "src/run/waveform.h"

#include <algorithm>
#include <set>

#include "src/run/trace_groups.h"
#include "src/support/name_index.h"

namespace frogsim {
namespace {

/// A window is shown whole unless it is so long that the highlighted cycle would be a sliver.
constexpr int kMostHighlightsOnScreen = 3;
constexpr std::size_t kMostExtraTraces = 60;

/// Nets first, so that a view calls a net by its own name where that is traced.
std::vector<VcdWriter::NetName> all_names(const Netlist& netlist) {
  std::vector<VcdWriter::NetName> names;
  const Netlist::Ports& ports = netlist.ports();
  names.reserve(netlist.size() + ports.outputs.size() + ports.inner.size());
  for (const NetId id : netlist.ids()) names.push_back({netlist[id].name, id});
  for (const auto* list : {&ports.outputs, &ports.inner}) {
    for (const Port& port : *list) names.push_back({port.name, port.net});
  }
  return names;
}

std::set<NetId> nets_in(std::span<const TraceGroup> groups) {
  std::set<NetId> nets;
  for (const TraceGroup& group : groups) {
    for (const TraceGroup::Trace& trace : group.traces) nets.insert(trace.net);
  }
  return nets;
}

void widen(GraphScale& range, const Sample& sample) {
  const auto* whole = std::get_if<std::int64_t>(&sample);
  const auto* real = std::get_if<double>(&sample);
  if (whole == nullptr && real == nullptr) return;
  const double number = real != nullptr ? *real : static_cast<double>(*whole);
  range = {std::min(range.low, number), std::max(range.high, number)};
}

}  // namespace

Waveform::Waveform(Run& run, const WaveformRequest& request)
    : run_(run),
      framing_(run, {request.window, request.cycle, request.scope}),
      files_(request.vcd),
      is_filtered_(!request.patterns.empty()),
      tracks_(run.tracks()) {
  PerNet<Value> at_rest;
  if (const Netlist* netlist = run.nets()) {
    nets_ = all_names(*netlist);
    for (const Net& net : netlist->nets()) at_rest.push_back(net.at_rest);
  }
  keep_labels_apart();
  if (is_filtered_) select_traces(request.patterns);
  for (const Track& track : tracks_) widen(track_ranges_.emplace_back(), track.first);
  vcd_.emplace([this](std::string_view lines) { files_.add(lines); }, at_rest, nets_, tracks_,
               framing_.window());
  files_.begin(*vcd_);
  run.trace_to(*this);
}

/// The circuit may be called what the testbench is.
void Waveform::keep_labels_apart() {
  for (Track& track : tracks_) {
    const auto clashes = [&](const VcdWriter::NetName& net) {
      return net.name == track.name || is_under(track.name, net.name);
    };
    if (run_.nets() == nullptr || !is_under(run_.nets()->top(), track.name)) continue;
    while (std::ranges::any_of(nets_, clashes)) track.name += '_';
  }
}

void Waveform::select_traces(const std::vector<std::string>& patterns) {
  std::vector<std::string_view> names;
  for (const auto& [name, net] : nets_) names.push_back(name);
  for (const Track& track : tracks_) names.emplace_back(track.name);
  std::vector<bool> is_traced(names.size());
  bool shows_scope = framing_.scope().empty();
  NameIndex index{names};
  for (const std::string& pattern : patterns) {
    const std::vector<std::size_t> matches = index.select(pattern).positions;
    if (matches.empty())
      located([] { return "--trace"; }, [&] { index.fail_to_match(pattern, "net"); });
    for (const std::size_t i : matches) {
      is_traced[i] = true;
      shows_scope = shows_scope || is_under(framing_.scope(), names[i]);
    }
  }
  if (!shows_scope) {
    throw UserError("--trace leaves out all of --scope {0}; add --trace '{0}.*'", framing_.scope());
  }
  std::size_t next = 0;
  for (VcdWriter::NetName& net : nets_) {
    if (!is_traced[next++]) net.name = {};
  }
  std::erase_if(nets_, [](const VcdWriter::NetName& net) { return net.name.empty(); });
  for (Track& track : tracks_) {
    if (!is_traced[next++] && !track.is_label) track.name.clear();
  }
}

void Waveform::set(TrackId track, Time time, const Sample& sample) {
  widen(track_ranges_[static_cast<std::size_t>(track)], sample);
  vcd_->set(track, time, sample);
}

void Waveform::nominate(const Highlight& highlight) {
  if (vcd_->variable_of(highlight.net) != nullptr) framing_.nominate(highlight);
}

std::vector<TraceGroup> Waveform::groups() const {
  const Netlist* netlist = run_.nets();
  const std::string& scope = framing_.scope();
  std::vector<TraceGroup> groups;
  std::optional<NetId> focus;
  if (!scope.empty()) {
    groups = netlist != nullptr ? groups_for(*netlist, scope)
                                : groups_for(tracks_, first_track(), scope);
    if (netlist != nullptr && !groups.empty()) focus = groups.back().traces.back().net;
  }
  const std::optional<Highlight>& highlight = framing_.highlight();
  if (highlight) focus = highlight->net;

  const std::set<NetId> of_scope = nets_in(groups);
  for (TraceGroup& group : run_.view(focus)) {
    if (!std::ranges::includes(of_scope, nets_in({&group, 1}))) groups.push_back(std::move(group));
  }
  if (highlight && !nets_in(groups).contains(highlight->net))
    groups.insert(groups.begin(), pins_of(*netlist, highlight->net));
  if (is_filtered_) add_traces_left_out(groups);
  for (TraceGroup& group : groups) group.scale = scale_of(group);
  return groups;
}

/// A layout knows nothing of --trace, so what was asked for may not be in it.
void Waveform::add_traces_left_out(std::vector<TraceGroup>& groups) const {
  std::set<NetId> shown = nets_in(groups);
  TraceGroup others{nets_.empty() ? "other traced signals" : "other traced nets", {}};
  const auto add = [&](TraceGroup::Trace trace) {
    if (others.traces.size() < kMostExtraTraces && shown.insert(trace.net).second)
      others.traces.push_back(std::move(trace));
  };
  for (const auto& [name, net] : nets_) add({net, std::string{name.substr(name.find('.') + 1)}});
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    if (!tracks_[i].is_label && !tracks_[i].name.empty())
      add(trace_of(tracks_[i], net_at(index(first_track()) + i)));
  }
  groups.push_back(std::move(others));
}

/// 0 to 1, and wider only for tracks that go beyond.
GraphScale Waveform::scale_of(const TraceGroup& group) const {
  GraphScale scale;
  for (const TraceGroup::Trace& trace : group.traces) {
    if (trace.net < first_track() || !trace.is_graph()) continue;
    const GraphScale& range = track_ranges_[index(trace.net) - index(first_track())];
    scale = {std::min(scale.low, range.low), std::max(scale.high, range.high)};
  }
  return scale;
}

Window Waveform::screen(Window dumped, std::span<const View::Marker> failures) const {
  // A window with an end is what the user asked to see.
  const bool has_end = framing_.cycle() || framing_.window().to != kNever;
  const Time length = std::min(dumped.to - dumped.from, has_end ? kNever : run_.screenful());
  const std::optional<Highlight>& best = framing_.highlight();
  if (best && length > kMostHighlightsOnScreen * (best->span.to - best->span.from)) {
    // A little before the first edge, so that it shows as an edge.
    const Time margin = (best->span.to - best->span.from) / 25;
    return {std::max(dumped.from, best->span.from - margin), best->span.to - margin};
  }
  const Time from =
      failures.empty() ? dumped.from
                       : std::clamp(failures[0].time - length / 2, dumped.from, dumped.to - length);
  return {from, from + length};
}

View Waveform::view(Time end) const {
  View view{.groups = groups()};
  for (const Track& track : tracks_) {
    if (track.is_label) view.tracks.push_back(track.name);
  }
  for (const Finding& failure : run_.outcome().findings.failures()) {
    if (framing_.window().holds(failure.time)) view.markers.push_back({failure.time, failure.kind});
  }
  std::ranges::stable_sort(view.markers, {}, &View::Marker::time);
  view.screen = screen({std::min(framing_.window().from, end), end}, view.markers);

  // The cursor fills the column of values. Inputs may fall at the very instant of a sample.
  view.cursor = view.screen.from + (view.screen.to - view.screen.from) / 4;
  if (!framing_.samples().empty()) view.cursor = framing_.samples().front() - kPicosecond;
  if (!view.markers.empty()) view.cursor = view.markers.front().time;
  for (const Time sample : framing_.samples()) view.markers.push_back({sample, "sample"});
  return view;
}

void Waveform::finish() {
  const Time end = vcd_->finish(run_.outcome().simulated);
  files_.finish(view(end), end);
}

std::vector<std::string> Waveform::commit(std::vector<OutputFile*> others) {
  std::vector<std::string> remarks = files_.commit(std::move(others));
  if (const auto remark = framing_.remark()) remarks.push_back(*remark);
  return remarks;
}

}  // namespace frogsim
