#pragma once

#include <span>
#include <string>
#include <vector>

#include "src/run/cycles/cycle_driver.h"
#include "src/run/cycles/scoreboard.h"
#include "src/run/testbench.h"

namespace frogsim {

inline constexpr TrackId kPhaseTrack{0};
inline constexpr TrackId kStimulusTrack{1};

/// Appends a column for each of the last `count` outputs, under a name that no other column has.
void add_output_columns(std::vector<Column>& columns, const Pinout& pinout, std::size_t count);

/// A circuit's pins, and what `inner` shows besides, if it is not null.
std::vector<TraceGroup> pin_view(const Netlist& netlist, const Pinout& pinout,
                                 const InnerChecks* inner, std::optional<NetId> focus);

/// The inputs that are above 0, for the stimulus track.
std::string describe_inputs(const Pinout& pinout, std::span<const Value> inputs);

/// Appends a column for each input of a script, as narrow as its values allow.
void add_input_columns(std::vector<Column>& columns, const Script& script);

/// What all testbenches that are built from cycles share: driving one, and checking it.
class CycleBench : public Testbench {
 public:
  struct Parts {
    Pinout pinout;  ///< Fitted to the netlist.
    std::unique_ptr<CyclePlanner> planner;
    std::unique_ptr<InnerChecks> inner{};
  };

  Time first_start() const final { return planner_->lead_in(); }
  std::string limitation() const final;
  Table dump() const final { return inner_ ? inner_->dump() : Table{}; }
  std::vector<Limit> limits() const final { return planner_->limits(); }
  std::vector<Watch> watches() const final { return scoreboard_.watches(); }
  std::optional<NetId> strobe() const final;
  Time patience() const final { return 2 * planner_->time_to_rest(); }
  void annotate(TraceSink& sink) final { sinks_.push_back(&sink); }
  std::vector<TraceGroup> view(std::optional<NetId> focus) const final {
    return pin_view(netlist_, pinout_, inner_.get(), focus);
  }

 protected:
  struct Cycle {
    std::string_view phase;
    std::span<const Value> inputs;    ///< One per input pin.
    std::span<const Value> expected;  ///< The reference's outputs.
    bool holds_enable = false;
  };

  CycleBench(const BenchContext& context, Parts parts);

  const Pinout& pinout() const { return pinout_; }
  const CyclePlanner& planner() const { return *planner_; }

  bool is_annotated() const { return !sinks_.empty(); }
  void label(TrackId track, std::string_view text);
  /// Names the net that gave this row's result, for a view of the row to open on.
  void nominate_cause(NetId net);

  /// Starts the next row of results, and gives its position from 0.
  std::size_t begin_step();
  /// Runs a cycle up to its sample, and gives the circuit's outputs.
  std::span<const Value> open_cycle(const Cycle& cycle, const CycleTiming& timing, Time next_lead);
  /// Runs the rest of it. The run's last cycle is left to come to rest, so that no fault escapes.
  void close_cycle(bool is_last);

 private:
  const Netlist& netlist_;
  Engine& engine_;
  Pinout pinout_;
  std::unique_ptr<CyclePlanner> planner_;
  std::unique_ptr<InnerChecks> inner_;
  CycleDriver driver_;
  Scoreboard scoreboard_;
  std::vector<TraceSink*> sinks_;
  std::size_t steps_begun_ = 0;
  std::string during_;
  Time step_start_{};
  CycleTimes times_;
};

/// Throws if a run that takes `so_far` and then `count` times `each` would pass the limit.
Time checked_run_length(Time so_far, std::size_t count, Time each);

}  // namespace frogsim
