#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "src/netlist/netlist.h"
#include "src/results/result_writer.h"
#include "src/wave/gtkw_writer.h"
#include "src/wave/trace_sink.h"

namespace frogsim {

/// One checked run of any circuit, as its results, waveforms and report see it.
class Run {
 public:
  using RowSink = std::function<void(const Row&)>;

  virtual ~Run() = default;

  /// The last is that of with_start().
  virtual std::vector<Column> columns() const = 0;
  /// The most cycles, trials or other steps that it can take.
  virtual std::size_t step_count() const = 0;
  /// What the first column of the rows counts, and the most that it can reach. Each is a step,
  /// unless the run says otherwise.
  virtual std::string cycle_noun() const { return outcome().step_noun; }
  virtual std::size_t cycle_count() const { return step_count(); }
  /// It ends no later than this.
  virtual Time latest_end() const { return kNever; }

  /// Takes one step, with any number of result rows. False once the run is over.
  virtual bool advance(const RowSink& emit) = 0;

  /// How it stands.
  virtual const Outcome& outcome() const = 0;
  /// Tables to follow the rows.
  virtual std::vector<Table> summary() const = 0;
  /// What every memory cell holds now.
  virtual Table dump() const { return {}; }
  /// An SVG document, and a graph in Graphviz's language. Each is empty if the circuit has none.
  virtual std::string plot() const { return {}; }
  virtual std::string block_diagram() const { return {}; }

  /// Null for a circuit with signal types of its own, whose traces are all tracks.
  virtual const Netlist* nets() const { return nullptr; }
  /// These two are for a net of those.
  virtual Time delay_of(NetId /*element*/) const { return {}; }
  virtual ElementState state_of(NetId /*element*/) const { return {}; }
  virtual std::vector<Track> tracks() const = 0;
  /// Call before the first step.
  virtual void trace_to(TraceSink& sink) = 0;
  /// The traces to show, arranged around a nominated net if there is one. Tracks are numbered on
  /// from the last net.
  virtual std::vector<TraceGroup> view(std::optional<NetId> focus) const = 0;
  /// How much of the run fits on a screen, where no moment stands out.
  virtual Time screenful() const { return kNever; }

 protected:
  /// Adds a column for the time at which each row's cycle starts.
  std::vector<Column> with_start(std::vector<Column> columns) const {
    constexpr Time kLongEnough = std::chrono::microseconds{100};
    Column start{"start", Column::Type::kTime,
                 to_string(latest_end() == kNever ? kLongEnough : latest_end()).size()};
    // A netlist file may have a net of that name.
    while (std::ranges::count(columns, start.key(), &Column::key) > 0) start.name += '_';
    columns.push_back(std::move(start));
    return columns;
  }
};

}  // namespace frogsim
