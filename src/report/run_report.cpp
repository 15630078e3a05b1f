#include "src/report/run_report.h"

#include <algorithm>

#include "src/render/html/page.h"
#include "src/report/page_data.h"
#include "src/support/lines.h"
#include "src/wave/deflater.h"

namespace frogsim {

std::string_view report_asset(std::string_view file_name);  // Made by frogsim_embed().

namespace {

/// Before base 64 adds a third, so that the page stays under 10 MB.
constexpr std::size_t kMostBytes = 7'000'000;
/// What a window keeps even if the circuit itself fills the page.
constexpr std::size_t kLeastWindowBytes = 1'000'000;
constexpr int kMostShrinks = 8;

std::string deflated(std::string_view bytes) {
  Deflater deflater{Deflater::Effort::kThorough};
  const std::string most = deflater.add(bytes);
  return most + deflater.finish();
}

/// A page that is one file cannot import, so the modules become one. Each follows those it needs.
std::string viewer_script() {
  std::string script;
  for (const char* name :
       {"dom.js", "times.js", "recording.js", "circuit.js", "session.js", "trace_groups.js",
        "trace_painter.js", "waveforms.js", "pan_zoom.js", "cone.js", "schematic.js",
        "paged_list.js", "lists.js", "inspector.js", "controls.js", "viewer.js"}) {
    for (Lines lines{report_asset(name)}; lines.next();) {
      if (!lines.text().starts_with("import ")) script.append(lines.text()) += '\n';
    }
  }
  return script;
}

Tone tone_of(const Findings& findings) {
  if (findings.has_failed()) return Tone::kFail;
  return findings.ok() ? Tone::kPass : Tone::kInDoubt;
}

}  // namespace

std::optional<std::string> RunReport::extent() const {
  if (const auto remark = recording_.framing().remark()) return "Note: " + *remark + '.';
  const auto [from, to] = recording_.window();
  const Time end = run_.outcome().simulated;
  if (from == Time{} && to == end) return std::nullopt;
  const auto& cycles = recording_.cycles();
  std::string numbers;
  if (cycles.size() == 1) numbers = fmt::format(" ({} {})", run_.cycle_noun(), cycles[0].number);
  if (cycles.size() > 1) {
    numbers = fmt::format(" ({}s {} to {})", run_.cycle_noun(), cycles.front().number,
                          cycles.back().number);
  }
  return fmt::format(
      "The report holds {} to {}{} of the run's {}, {}. For another part, run it again with "
      "--cycle N, or with --from TIME and --to TIME.",
      to_string(from), to_string(to), numbers, to_string(end),
      is_cut_short() ? "since there is no room for more" : "as the command asked");
}

std::string RunReport::html(std::span<const Table> tables, const Provenance& provenance) {
  recording_.finish();
  const std::string plot = run_.plot();
  const std::string circuit = deflated(circuit_data(run_, recording_));
  const std::size_t room =
      kMostBytes - std::min(circuit.size() + plot.size(), kMostBytes - kLeastWindowBytes);
  WindowData window;
  for (int shrinks = 0;; ++shrinks) {
    const WindowData plain = window_data(recording_);
    window = {deflated(plain.json), deflated(plain.waves)};
    const std::size_t bytes = window.json.size() + window.waves.size();
    if (bytes <= room || shrinks == kMostShrinks) break;
    recording_.shrink(0.9 * static_cast<double>(room) / static_cast<double>(bytes));
  }

  const Outcome& outcome = run_.outcome();
  HtmlPage page{"Run of " + outcome.circuit, tone_of(outcome.findings), verdict_line(outcome),
                provenance};
  page.add_trusted_style(report_asset("viewer.css"));
  if (const auto part = extent()) page.add_paragraph(*part, Tone::kInDoubt);
  if (!plot.empty()) page.add_trusted_plot(plot);
  // For a reader without scripts, and for grep.
  page.add_trusted_markup("<noscript>");
  page.add_lines(describe(outcome));
  page.add_trusted_markup("</noscript>\n");
  page.add_trusted_markup(report_asset("viewer.html"));
  for (const Table& table : tables) page.add_table(table);
  page.add_base64("circuit-data", circuit);
  page.add_base64("window-data", window.json);
  page.add_base64("wave-data", window.waves);
  page.add_trusted_script(viewer_script());
  return page.html();
}

}  // namespace frogsim
