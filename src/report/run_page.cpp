#include "src/report/run_page.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "src/render/drawing/graphviz.h"
#include "src/render/html/page.h"

namespace frogsim {
std::string_view report_asset(std::string_view file_name);  // Made by frogsim_embed().
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMostChanges = 50'000;
/// Long text counts as several changes, so that the page stays small whatever is traced.
constexpr std::size_t kLettersInAChange = 100;
constexpr std::size_t kMostRows = 200;

Json json_of(const Sample& sample) {
  if (const auto* bit = std::get_if<bool>(&sample)) return *bit ? 1 : 0;
  return std::visit([](const auto& value) { return Json(value); }, sample);
}

}  // namespace

RunPage::RunPage(Run& run, Window window) : run_(run), window_(window) {
  for (const TraceGroup& group : groups_) {
    for (const TraceGroup::Trace& trace : group.traces)
      waves_[trace.net] = {{Time{}}, {tracks_[index(trace.net)].first}};
  }
  run.trace_to(*this);
}

void RunPage::set(TrackId track, Time time, const Sample& sample) {
  Wave& wave = waves_.at(static_cast<NetId>(track));
  if (time <= window_.from) {
    wave.values.front() = sample;
  } else if (time <= window_.to) {
    wave.times.push_back(time - window_.from);
    wave.values.push_back(sample);
    const auto* text = std::get_if<std::string>(&sample);
    change_count_ += 1 + (text != nullptr ? text->size() / kLettersInAChange : 0);
    if (change_count_ >= kMostChanges) window_.to = time;
  }
}

void RunPage::add_row(const Row& row) {
  if (rows_.rows.size() < kMostRows) {
    rows_.rows.push_back(row);
  } else {
    rows_.title = fmt::format("The first {} results; --format csv gives them all", kMostRows);
  }
}

std::string RunPage::waves_json(Time end) const {
  const Time from = std::min(window_.from, end);
  Json scene{{"origin", std::to_string(from.count())},
             {"length", (std::min(window_.to, end) - from).count()},
             {"tracks", Json::array()},
             {"groups", Json::array()},
             {"waves", Json::object()}};
  Json names;
  for (const TraceGroup& group : groups_) {
    Json traces = Json::array();
    for (const TraceGroup::Trace& trace : group.traces) {
      const std::string key = std::to_string(index(trace.net));
      traces.push_back({{"net", key}, {"label", trace.label}});
      names[key] = tracks_[index(trace.net)].name;
      Json& wave = scene["waves"][key] = {{"isText", trace.look == Look::kText ||
                                                         trace.look == Look::kWholeDigits ||
                                                         trace.look == Look::kRealDigits}};
      for (const Time time : waves_.at(trace.net).times) wave["times"].push_back(time.count());
      for (const Sample& value : waves_.at(trace.net).values)
        wave["values"].push_back(json_of(value));
    }
    scene["groups"].push_back({{"title", group.title}, {"traces", std::move(traces)}});
  }
  return Json{{"scenes", Json::array({std::move(scene)})},
              {"names", std::move(names)},
              {"screen", run_.screenful().count()}}
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string RunPage::html(std::span<const Table> tables) const {
  const Outcome& outcome = run_.outcome();
  HtmlPage page{"frogsim run " + outcome.circuit};
  page.add_trusted_style(report_asset("report.css"));
  page.add_verdict(outcome.findings.ok(), verdict_line(outcome));
  if (!outcome.findings.ok() || !outcome.findings.notes().empty())
    page.add_lines(describe(outcome));
  page.add_trusted_markup(report_asset("machine.html"));
  page.add_heading("Block diagram");
  page.add_trusted_svg(svg_of_dot(run_.block_diagram(), outcome.circuit));
  page.add_trusted_svg(run_.plot());
  for (const Table& table : tables) page.add_table(table);
  page.add_table(rows_);
  page.add_data("storyboard", waves_json(outcome.simulated));
  for (const char* script : {"scene.js", "waveforms.js", "player.js", "machine.js"})
    page.add_trusted_script(report_asset(script));
  return page.html();
}

}  // namespace frogsim
