#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "src/netlist/netlist.h"
#include "src/support/output_file.h"
#include "src/wave/scaled_copies.h"
#include "src/wave/trace_sink.h"

namespace frogsim {

/// GTKWave's colour numbers, of those that show well on black.
enum class Colour : std::uint8_t { kOrange = 2, kYellow = 3, kGreen = 4 };

/// How GTKWave draws a trace.
enum class Look : std::uint8_t { kRealGraph, kWholeGraph, kRealDigits, kWholeDigits, kBit, kText };

/// Traces under one heading.
struct TraceGroup {
  struct Trace {
    NetId net;
    std::string label;
    Colour colour = Colour::kGreen;
    Look look = Look::kRealGraph;

    bool is_graph() const { return look == Look::kRealGraph || look == Look::kWholeGraph; }
  };

  std::string title;
  std::vector<Trace> traces;
  GraphScale scale{};  ///< Its graphs share one.
};

/// How a net is shown, under the last part of its name: orange if it remembers, yellow if it is a
/// delay.
TraceGroup::Trace trace_of(const Netlist& netlist, NetId net);
/// How a track is shown, under its name less the top module's. Numbers are graphs, or else digits.
TraceGroup::Trace trace_of(const Track& track, NetId id, bool as_digits = false);

/// What GTKWave shows when it opens.
struct View {
  struct Marker {
    Time time;
    std::string_view name;
  };

  std::string dump_file{}, save_file{};  ///< Their names within the one directory that holds both.
  std::vector<std::string> tracks{};     ///< Text traces, by full name.
  std::vector<TraceGroup> groups{};
  Window screen{};
  Time cursor{};
  std::vector<Marker> markers{};
};

/// Writes a GTKWave save file. `variable_for` gives the name in the dump of what a trace shows. One
/// that has none is left out, since GTKWave would drop it without a word.
void write_gtkw(OutputFile& out, const View& view,
                const std::function<std::string(const TraceGroup::Trace&)>& variable_for);

}  // namespace frogsim
