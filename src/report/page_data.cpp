#include "src/report/page_data.h"

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "src/render/drawing/graphviz.h"
#include "src/render/html/page.h"
#include "src/render/result_colour.h"
#include "src/report/drawing_set.h"

namespace frogsim {
namespace {

using Json = nlohmann::json;

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The terminal's two decimals would make 1 of 0.999.
std::string text_of(const Cell& cell) {
  const auto* real = std::get_if<double>(&cell);
  return real != nullptr ? fmt::format("{:.7g}", *real) : cell_text(cell);
}

/// As text, since a long run goes past the whole numbers that JavaScript holds exactly.
std::string absolute(Time time) { return std::to_string(time.count()); }

/// Each as its distance from the one before. Like modules then give like numbers, which compress.
Json as_steps(std::span<const NetId> nets, NetId start = {}) {
  Json steps = Json::array();
  for (const NetId net : nets)
    steps.push_back(static_cast<std::int64_t>(net) -
                    static_cast<std::int64_t>(std::exchange(start, net)));
  return steps;
}

Json stores_json(const Netlist& netlist, const Recording& recording) {
  Json stores = Json::array();
  std::size_t signal = netlist.size() + recording.tracks().size();
  for (const Recording::Store& store : recording.stores()) {
    const Rule& rule = netlist[store.net].rule;
    if (rule.kind != Kind::kDecay) stores.push_back({store.net, "", "", signal});
    if (rule.kind == Kind::kDecay) stores.push_back({store.net, "steps", "", signal + 1});
    if (rule.kind == Kind::kTransmittance)
      stores.push_back({store.net, "k", fmt::format(" of {}", rule.full_steps), signal + 1});
    signal += 2;
  }
  return stores;
}

void add_netlist(Json& data, const Run& run, const Recording& recording) {
  const Netlist& netlist = *run.nets();
  Json& nets = data["nets"];
  std::string_view last_scope;
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    nets.push_back(
        {net.name, key_of(net.rule.kind), run.delay_of(id).count(), as_steps(net.inputs, id)});
    if (std::exchange(last_scope, scope_of(net.name)) == scope_of(net.name)) continue;
    for (std::string_view scope = last_scope; !scope.empty(); scope = scope_of(scope)) {
      if (!netlist.caption(scope).empty())
        data["captions"][std::string{scope}] = netlist.caption(scope);
    }
  }
  const Netlist::Ports& ports = netlist.ports();
  std::vector<NetId> port_nets;
  for (const auto* list : {&ports.inputs, &ports.outputs, &ports.inner}) {
    for (const Port& port : *list) {
      data["ports"].push_back(port.name);
      port_nets.push_back(port.net);
    }
  }
  data["portNets"] = as_steps(port_nets);
  for (const Port& port : ports.outputs)
    data["outputs"].push_back(Json::array({leaf_of(port.name), port.net}));
  data["stores"] = stores_json(netlist, recording);
  const DrawingSet drawings = draw_every_scope(netlist);
  data["drawings"] = drawings.svgs;
  for (const auto& [scope, drawing, drawn_nets, boxes] : drawings.instances)
    data["instances"].push_back(
        {{"scope", scope}, {"drawing", drawing}, {"nets", as_steps(drawn_nets)}, {"boxes", boxes}});
}

Json layout_json(const Run& run) {
  Json groups = Json::array();
  for (const TraceGroup& group : run.view(std::nullopt)) {
    Json traces = Json::array();
    for (const TraceGroup::Trace& trace : group.traces) {
      traces.push_back({{"signal", trace.net},
                        {"label", trace.label},
                        {"asText", !trace.is_graph() && trace.look != Look::kBit}});
    }
    groups.push_back({{"title", group.title}, {"traces", std::move(traces)}});
  }
  return groups;
}

Json findings_json(const Findings& findings) {
  std::vector<std::pair<const Finding*, const char*>> all;
  for (const Finding& failure : findings.failures()) all.emplace_back(&failure, "fail");
  for (const Finding& gap : findings.undecided()) all.emplace_back(&gap, "undecided");
  for (const Finding& note : findings.notes()) all.emplace_back(&note, "note");
  std::ranges::stable_sort(all, {}, [](const auto& each) { return each.first->time; });
  Json list = Json::array();
  for (const auto& [finding, role] : all) {
    list.push_back({{"role", role},
                    {"kind", finding->kind},
                    {"colour", colour_of_result(finding->kind)},
                    {"time", absolute(finding->time)},
                    {"during", finding->during},
                    {"element", finding->element},
                    {"net", finding->net ? Json(*finding->net) : Json()},
                    {"what", finding->what},
                    {"advice", finding->advice},
                    {"count", finding->count}});
  }
  return list;
}

void append_varint(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
  bytes += static_cast<char>(number);
}

/// Sorts changes by signal, which is how the viewer asks for them, and how they compress best.
class WaveEncoder {
 public:
  explicit WaveEncoder(const Recording& recording) {
    const Time from = recording.window().from;
    const std::size_t nets = recording.first_values().size();
    waves_.resize(nets + recording.first_samples().size(), {from});
    std::size_t signal = 0;
    for (const Value value : recording.first_values()) add(signal++, from, position_of(value));
    for (const Sample& sample : recording.first_samples()) add(signal++, from, position_of(sample));
    for (const auto& [time, net, value] : recording.changes())
      add(index(net), time, position_of(value));
    for (const auto& [time, track, sample] : recording.track_changes())
      add(nets + static_cast<std::size_t>(track), time, position_of(sample));
  }

  const std::vector<std::string_view>& texts() const { return texts_; }

  std::string bytes() const {
    std::string bytes;
    for (const Wave& wave : waves_) {
      std::string count;
      append_varint(count, wave.count);
      append_varint(bytes, count.size() + wave.steps.size() + wave.values.size());
      bytes.append(count).append(wave.steps).append(wave.values);
    }
    return bytes;
  }

 private:
  struct Wave {
    Time latest;
    std::size_t count = 0;
    std::string steps{}, values{};
  };

  void add(std::size_t signal, Time time, std::size_t text) {
    Wave& wave = waves_[signal];
    ++wave.count;
    append_varint(wave.steps,
                  static_cast<std::uint64_t>((time - std::exchange(wave.latest, time)).count()));
    append_varint(wave.values, text);
  }

  std::size_t position_of_text(std::string text) {
    const auto [entry, is_new] = positions_.try_emplace(std::move(text), texts_.size());
    if (is_new) texts_.push_back(entry->first);
    return entry->second;
  }

  std::size_t position_of(Value value) {
    const auto [entry, is_new] = value_positions_.try_emplace(value.steps());
    if (is_new) entry->second = position_of_text(to_string(value));
    return entry->second;
  }

  std::size_t position_of(const Sample& sample) {
    if (const auto* text = std::get_if<std::string>(&sample)) return position_of_text(*text);
    if (const auto* whole = std::get_if<std::int64_t>(&sample))
      return position_of_text(std::to_string(*whole));
    // A double's last digits are mostly the noise of rounding, which would not compress.
    if (const auto* real = std::get_if<double>(&sample))
      return position_of_text(fmt::format("{:.12g}", *real));
    return position_of(Value::of(std::get<bool>(sample)));
  }

  std::vector<Wave> waves_;
  std::vector<std::string_view> texts_;
  std::unordered_map<std::string, std::size_t> positions_;
  std::unordered_map<std::int32_t, std::size_t> value_positions_;
};

}  // namespace

std::string circuit_data(const Run& run, const Recording& recording) {
  Json data{{"noun", run.cycle_noun()},
            {"scope", recording.framing().scope()},
            {"screenful", std::min(run.screenful(), run.outcome().simulated).count()},
            {"captions", Json::object()},
            {"findings", findings_json(run.outcome().findings)}};
  for (const char* list : {"nets", "ports", "portNets", "outputs", "stores", "drawings",
                           "instances", "tracks", "layout", "columns"})
    data[list] = Json::array();
  for (const Track& track : recording.tracks()) {
    data["tracks"].push_back({{"name", track.name},
                              {"isLabel", track.is_label},
                              {"isText", std::holds_alternative<std::string>(track.first)}});
  }
  for (const Column& column : run.columns())
    data["columns"].push_back(
        {{"name", column.name}, {"isText", column.type == Column::Type::kText}});
  if (run.nets() != nullptr) {
    add_netlist(data, run, recording);
  } else {
    data["layout"] = layout_json(run);
    data["drawings"].push_back(
        svg_element_of(svg_of_dot(run.block_diagram(), run.outcome().circuit)));
  }
  return dumped(data);
}

WindowData window_data(const Recording& recording) {
  const auto [from, to] = recording.window();
  const WaveEncoder waves{recording};
  const std::deque<Recording::Cycle>& cycles = recording.cycles();
  Json lengths = Json::array();
  Json focuses = Json::array();
  Json samples = Json::array();
  Json rows = Json::array();
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    const Recording::Cycle& cycle = cycles[i];
    lengths.push_back(
        ((i + 1 < cycles.size() ? cycles[i + 1].start : recording.end_of_cycles()) - cycle.start)
            .count());
    focuses.push_back(cycle.focus ? Json(cycle.focus->net) : Json());
    Json& offsets = samples.emplace_back(Json::array());
    for (const Time sample : cycle.samples) offsets.push_back((sample - cycle.start).count());
    for (const Row& row : cycle.rows) {
      Json cells = Json::array();
      for (const Cell& cell : row) cells.push_back(text_of(cell));
      rows.push_back({i, std::move(cells)});
    }
  }
  const std::optional<Highlight>& highlight = recording.framing().highlight();
  const Json data{{"origin", absolute(from)},
                  {"length", (to - from).count()},
                  {"firstCycle", cycles.empty() ? 1 : cycles.front().number},
                  {"firstStart", cycles.empty() ? 0 : (cycles.front().start - from).count()},
                  {"cycleLengths", std::move(lengths)},
                  {"focuses", std::move(focuses)},
                  {"samples", std::move(samples)},
                  {"rows", std::move(rows)},
                  {"highlight", highlight ? Json{{"net", highlight->net},
                                                 {"time", (highlight->span.from - from).count()}}
                                          : Json()},
                  {"texts", waves.texts()}};
  return {dumped(data), waves.bytes()};
}

}  // namespace frogsim
