#include "src/report/run_report.h"

#include <algorithm>

#include "src/render/html/page.h"
#include "src/report/storyboard_json.h"

namespace frogsim {

std::string_view report_asset(std::string_view file_name);  // Made by frogsim_embed().

namespace {

/// Runs a design again, only as far as the last scene, and fills every scene's recording.
class Replay final : private TraceSink {
 public:
  Replay(const Design& design, std::span<Scene> scenes)
      : simulation_(design, EngineKind::kFast), scenes_(scenes) {
    simulation_.trace_to(*this);
  }

  bool step() {
    const auto is_unfinished = [this](const Scene& scene) {
      return simulation_.engine().now() <= scene.recording.window().to;
    };
    return std::ranges::any_of(scenes_, is_unfinished) && simulation_.step();
  }

 private:
  void consume(std::span<const Change> changes) override {
    for (Scene& scene : scenes_) scene.recording.consume(changes);
  }
  void set(TrackId track, Time time, const Sample& text) override {
    for (Scene& scene : scenes_) scene.recording.label(track, time, std::get<std::string>(text));
  }

  Simulation simulation_;
  std::span<Scene> scenes_;
};

}  // namespace

RunReport::RunReport(Simulation& simulation) : simulation_(simulation) {
  if (simulation.netlist().has_foreign_parts()) {
    throw UserError("{} has modules that only SystemC can run, so it cannot have a report",
                    simulation.design().name());
  }
  simulation.testbench().annotate(*this);
}

void RunReport::nominate(const Highlight& highlight) {
  nominations_.nets.insert(highlight.net);
  if (!nominations_.best || highlight.interest > nominations_.best->interest)
    nominations_.best = highlight;
}

std::optional<std::string> RunReport::html(std::span<const Table> tables,
                                           const std::function<bool()>& should_stop) {
  if (should_stop()) return std::nullopt;
  Storyboard board = plan_storyboard(simulation_, nominations_);
  for (Replay replay{simulation_.design(), board.scenes}; replay.step();) {
    if (should_stop()) return std::nullopt;
  }

  const Outcome& outcome = simulation_.outcome();
  HtmlPage page{"frogsim run " + outcome.circuit};
  page.add_trusted_style(report_asset("report.css"));
  page.add_verdict(outcome.findings.ok(), verdict_line(outcome));
  page.add_trusted_markup(report_asset("report.html"));
  for (const Table& table : tables) page.add_table(table);
  page.add_data("storyboard",
                json_of(board, simulation_.netlist(), simulation_.testbench().tracks()));
  for (const char* script : {"scene.js", "schematic.js", "waveforms.js", "player.js", "report.js"})
    page.add_trusted_script(report_asset(script));
  return page.html();
}

}  // namespace frogsim
