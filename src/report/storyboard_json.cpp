#include "src/report/storyboard_json.h"

#include <map>
#include <nlohmann/json.hpp>

namespace frogsim {
namespace {

using nlohmann::json;

json position_json(std::optional<std::size_t> position) {
  return position ? json(*position) : json(nullptr);
}

/// Each net and track as two lists: the times, from 0, and what it became then.
void add_waves(json& scene, const Recording& recording, std::span<const std::string> tracks) {
  json& waves = scene["waves"] = json::object();
  json& texts = scene["tracks"] = json::array();
  const auto append = [&](json& wave, Time time, json value) {
    wave["times"].push_back((time - recording.window().from).count());
    wave["values"].push_back(std::move(value));
  };
  const auto add_change = [&](const Change& change) {
    append(waves[std::to_string(index(change.net))], change.time, change.value.steps());
  };
  const auto add_label = [&](const Recording::Label& label) {
    append(texts[static_cast<std::size_t>(label.track)], label.time, label.text);
  };

  const Time from = recording.window().from;
  for (const std::string& track : tracks)
    texts.push_back({{"name", track}, {"times", json::array({0})}, {"values", json::array({"-"})}});
  for (const auto& [net, value] : recording.start().values) add_change({from, net, value});
  for (const auto& [track, text] : recording.start().texts) add_label({from, track, text});
  for (const Recording::Event& event : recording.events()) {
    if (const auto* change = std::get_if<Change>(&event)) add_change(*change);
    if (const auto* label = std::get_if<Recording::Label>(&event)) add_label(*label);
  }
}

json scene_json(const Scene& scene, std::span<const std::string> tracks) {
  const Window& window = scene.recording.window();
  json groups = json::array();
  for (const TraceGroup& group : scene.groups) {
    json traces = json::array();
    for (const TraceGroup::Trace& trace : group.traces)
      traces.push_back({{"net", index(trace.net)}, {"label", trace.label}});
    if (!traces.empty()) groups.push_back({{"title", group.title}, {"traces", std::move(traces)}});
  }
  json result{{"origin", std::to_string(window.from.count())},
              {"length", (window.to - window.from).count()},
              {"overview", position_json(scene.drawings.overview)},
              {"parts", scene.drawings.parts},
              {"home", position_json(scene.drawings.home)},
              {"groups", std::move(groups)}};
  add_waves(result, scene.recording, tracks);
  return result;
}

json stop_json(const Stop& stop, const Storyboard& board, const Netlist& netlist) {
  json result{{"role", "highlight"},
              {"when", to_string(stop.time)},
              {"element", netlist[stop.net].name},
              {"what", "A place to watch the circuit at work."},
              {"net", index(stop.net)}};
  if (const Finding* finding = stop.finding) {
    result.update({{"role", stop.is_failure ? "fail" : "note"},
                   {"kind", finding->kind},
                   {"element", finding->element},
                   {"during", finding->during},
                   {"what", finding->what},
                   {"advice", finding->advice},
                   {"count", finding->count}});
  }
  if (!stop.scene) return result;
  // A shared scene may have shrunk away from this stop.
  const Window& window = board.scenes[*stop.scene].recording.window();
  if (window.holds(stop.time)) {
    result.update({{"scene", *stop.scene},
                   {"time", (stop.time - window.from).count()},
                   {"from", (stop.screen.from - window.from).count()},
                   {"to", (stop.screen.to - window.from).count()}});
  }
  return result;
}

}  // namespace

std::string json_of(const Storyboard& board, const Netlist& netlist,
                    std::span<const std::string> tracks) {
  json result{{"stepsPerOne", Value::kStepsPerOne},
              {"unlistedFailures", board.unlisted_failures},
              {"drawings", json::array()}};
  for (const Gallery::Drawing& drawing : board.gallery.drawings())
    result["drawings"].push_back(
        {{"name", drawing.name}, {"svg", drawing.svg}, {"boxes", drawing.boxes}});
  for (const Stop& stop : board.stops) result["stops"].push_back(stop_json(stop, board, netlist));
  for (const Scene& scene : board.scenes) {
    result["scenes"].push_back(scene_json(scene, tracks));
    for (const auto& [net, value] : scene.recording.start().values)
      result["names"][std::to_string(index(net))] = netlist[net].name;
  }
  return result.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace frogsim
