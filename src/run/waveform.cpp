#include "src/run/waveform.h"

#include <algorithm>
#include <fstream>

#include "src/formats/glob.h"
#include "src/formats/gtkw_writer.h"
#include "src/formats/text.h"

namespace frogsim {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostExtraTraces = 60;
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
  const std::vector<Glob> globs{patterns.begin(), patterns.end()};
  for (const Glob& glob : globs) {
    if (std::ranges::any_of(names, [&](const Port& port) { return glob.matches(port.name); }))
      continue;
    std::vector<std::string_view> known;
    std::ranges::transform(names, std::back_inserter(known),
                           [](const Port& port) { return std::string_view{port.name}; });
    located([] { return "--trace"; }, [&] { glob.fail_to_match("net", known); });
  }
  std::erase_if(names, [&](const Port& port) {
    return std::ranges::none_of(globs, [&](const Glob& glob) { return glob.matches(port.name); });
  });
  return names;
}

const WaveformRequest& checked(const WaveformRequest& request, Time latest_end) {
  const auto [from, to] = request.window;
  if (to <= from)
    throw UserError("--to {} is not after --from {}; swap or widen them", to_string(to),
                    to_string(from));
  if (from >= latest_end) {
    throw UserError("--from {} is past the end of the run, which is over by {}", to_string(from),
                    to_string(latest_end));
  }
  if (has_control_character(request.vcd.filename().string()) ||
      save_file_for(request.vcd) == request.vcd) {
    throw UserError("{} cannot name a waveform; use a plain name that ends in .vcd",
                    in_quotes(request.vcd.string()));
  }
  std::error_code missing;
  if (fs::is_regular_file(request.vcd, missing) && !fs::is_empty(request.vcd, missing) &&
      lower_case(request.vcd.extension().string()) != ".vcd") {
    throw UserError(
        "{}: exists, and is not named as a waveform; give --vcd a name that ends in .vcd",
        request.vcd.string());
  }
  return request;
}

std::vector<std::string> track_names(const Testbench& testbench) {
  std::vector<std::string> names = testbench.tracks();
  for (std::string& name : names) name.insert(0, "testbench.");
  return names;
}

/// A save file that GTKWave itself wrote holds someone's own arrangement.
bool was_saved_by_gtkwave(const fs::path& path) {
  std::ifstream file{path};
  std::string first;
  std::string second;
  return std::getline(file, first) && std::getline(file, second) &&
         second.starts_with("[*] GTKWave");
}

}  // namespace

fs::path save_file_for(const fs::path& vcd) { return fs::path{vcd}.replace_extension(".gtkw"); }

Waveform::Waveform(Simulation& simulation, const WaveformRequest& request)
    : simulation_(simulation),
      request_(checked(request, simulation.testbench().latest_end())),
      traces_(select_traces(simulation.netlist(), request.patterns)),
      tracks_(track_names(simulation.testbench())),
      declared_(simulation.netlist().size()),
      vcd_file_(request.vcd),
      vcd_(vcd_file_, simulation.netlist(), traces_, tracks_, request.window) {
  for (const Port& trace : traces_) {
    if (declared_[trace.net].empty()) declared_[trace.net] = trace.name;
  }
  const fs::path save_path = save_file_for(request.vcd);
  if (vcd_file_.is_regular() && !was_saved_by_gtkwave(save_path)) save_file_.emplace(save_path);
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
  View view{request_.vcd.filename().string(),
            save_file_for(request_.vcd).filename().string(),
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
  std::ranges::copy_if(outcome.findings.failures(), std::back_inserter(view.markers),
                       [&](const Finding& finding) { return window.holds(finding.time); });
  if (request_.patterns.empty()) return view;

  // The layout knows nothing of the filter, so what was asked for may not be in it yet.
  PerNet<bool> shown(declared_.size());
  for (const TraceGroup& group : view.groups) {
    for (const TraceGroup::Trace& trace : group.traces) shown[trace.net] = true;
  }
  TraceGroup& others = view.groups.emplace_back(TraceGroup{"other traced nets", {}});
  for (const Port& trace : traces_) {
    if (shown[trace.net] || others.traces.size() == kMostExtraTraces) continue;
    shown[trace.net] = true;
    others.traces.push_back({trace.net, trace.name.substr(trace.name.find('.') + 1)});
  }
  return view;
}

void Waveform::finish() {
  vcd_.finish(simulation_.outcome().simulated);
  vcd_file_.flush();
  if (!save_file_) return;
  write_gtkw(*save_file_, view(), declared_);
  save_file_->flush();
}

std::vector<std::string> Waveform::commit() {
  const Time end = simulation_.outcome().simulated;
  vcd_file_.commit();
  if (save_file_) save_file_->commit();

  std::vector<std::string> remarks;
  if (end < request_.window.from) {
    remarks.push_back(fmt::format(
        "the run ended at {}, before --from, so the waveform holds only its last values",
        to_string(end)));
  }
  if (vcd_file_.is_regular() && !save_file_) {
    remarks.push_back(fmt::format("kept {}, which GTKWave saved; delete it to get a fresh view",
                                  save_file_for(request_.vcd).string()));
  }
  return remarks;
}

}  // namespace frogsim
