#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "src/results/findings.h"
#include "src/support/output_file.h"
#include "src/wave/vcd_writer.h"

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
  };

  std::string title;
  std::vector<Trace> traces;
};

/// How a track is shown, under its name less the top module's. Numbers are graphs, or else digits.
TraceGroup::Trace trace_of(const Track& track, NetId id, bool as_digits = false);

/// What GTKWave shows when it opens.
struct View {
  std::string dump_file{}, save_file{};  ///< Their names within the one directory that holds both.
  std::vector<std::string> tracks{};     ///< Text traces, by full name.
  std::vector<TraceGroup> groups{};
  Window screen{};
  std::vector<Finding> markers{};
};

/// Writes a GTKWave save file. `declared` is each net's name in the dump; a net that has none is
/// left out, since GTKWave would drop it without a word.
void write_gtkw(OutputFile& out, const View& view, const PerNet<std::string_view>& declared);

}  // namespace frogsim
