#include "src/wave/gtkw_writer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "src/netlist/net_names.h"

namespace frogsim {
namespace {

constexpr std::size_t kMarkerCount = 26;
constexpr int kWindowWidth = 1280;
constexpr int kWindowHeight = 740;
constexpr int kNamesWidth = 370;
/// A little more than there is, so that the marks that fix the scale fall just off the screen.
constexpr int kWavesWidth = kWindowWidth - kNamesWidth - 56;
/// GTKWave's flags for each Look. Graphs are analog steps, scaled over all the data.
constexpr std::array kFlags{"88028", "88420", "20", "420", "28", "20"};

/// GTKWave draws about 2^-zoom / 200 time units to a pixel.
double zoom_to_fit(Window screen) {
  const Time span = std::max(screen.to - screen.from, kPicosecond);
  return -std::log2(200.0 * static_cast<double>(span.count()) / kWavesWidth);
}

void write_markers(OutputFile& out, const View& view) {
  const std::size_t used = std::min(view.markers.size(), kMarkerCount);
  out.print("*{:.6f} {}", zoom_to_fit(view.screen), view.cursor.count());
  for (std::size_t i = 0; i < kMarkerCount; ++i)
    out.print(" {}", i < used ? view.markers[i].time.count() : -1);
  out.write("\n");
  for (std::size_t i = 0; i < used; ++i) {
    out.print("[markername] {}{}\n", static_cast<char>('A' + i), view.markers[i].name);
  }
}

/// GTKWave would show only what follows a dot or a backslash, and end the label at a brace.
std::string shown_whole(std::string label) {
  if (label.find_first_of("\\}") != std::string::npos) label = portable_name(label);
  std::ranges::replace(label, '.', ' ');
  return label;
}

/// A title is one line.
std::string on_one_line(std::string title) {
  std::ranges::replace_if(
      title, [](unsigned char letter) { return letter < ' '; }, ' ');
  return title;
}

void write_group(OutputFile& out, const TraceGroup& group,
                 const std::function<std::string(const TraceGroup::Trace&)>& variable_for) {
  std::string lines;
  for (const TraceGroup::Trace& trace : group.traces) {
    const std::string variable = variable_for(trace);
    if (variable.empty()) continue;
    lines += fmt::format(
        "@{}\n[color] {}\n+{{{}}} {}\n", kFlags.at(static_cast<std::size_t>(trace.look)),
        static_cast<int>(trace.colour), shown_whole(trace.label), vcd_name(variable));
    // One blank row makes a graph twice as tall.
    if (trace.is_graph()) lines += "@20000\n-\n";
  }
  if (!lines.empty())
    out.print("@800200\n-{0}\n{1}@1000200\n-{0}\n", on_one_line(group.title), lines);
}

}  // namespace

TraceGroup::Trace trace_of(const Netlist& netlist, NetId net) {
  const Kind kind = netlist[net].rule.kind;
  const Colour colour = kind == Kind::kDelay ? Colour::kYellow : Colour::kGreen;
  return {net, std::string{leaf_of(netlist[net].name)}, remembers(kind) ? Colour::kOrange : colour};
}

TraceGroup::Trace trace_of(const Track& track, NetId id, bool as_digits) {
  // In the order of Sample's alternatives.
  const std::array looks{Look::kBit, as_digits ? Look::kWholeDigits : Look::kWholeGraph,
                         as_digits ? Look::kRealDigits : Look::kRealGraph, Look::kText};
  const Look look = looks.at(track.first.index());
  return {id, track.name.substr(track.name.find('.') + 1),
          look == Look::kBit ? Colour::kYellow : Colour::kGreen, look};
}

void write_gtkw(OutputFile& out, const View& view,
                const std::function<std::string(const TraceGroup::Trace&)>& variable_for) {
  // Only when it is told its own name too does GTKWave look for the dump beside the save file.
  out.print("[*] frogsim view\n[dumpfile] \"./{}\"\n[savefile] \"./{}\"\n", view.dump_file,
            view.save_file);
  out.print("[timestart] {}\n[size] {} {}\n[pos] -1 -1\n", view.screen.from.count(), kWindowWidth,
            kWindowHeight);
  write_markers(out, view);
  out.print("[signals_width] {}\n[sst_expanded] 0\n[sst_width] 1\n", kNamesWidth);
  for (const std::string& track : view.tracks)
    out.print("@20\n+{{{}}} {}\n", leaf_of(track), vcd_name(track));
  for (const TraceGroup& group : view.groups) write_group(out, group, variable_for);
}

}  // namespace frogsim
