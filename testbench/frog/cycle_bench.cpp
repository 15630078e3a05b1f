#include "testbench/frog/cycle_bench.h"

#include <utility>

#include "src/formats/quantities.h"
#include "testbench/frog/dump.h"
#include "testbench/frog/view.h"

namespace frogsim::frog {

CycleBench::CycleBench(const Rig& rig, Pinout pinout, const reference::Chains& chains,
                       Settings& settings)
    : netlist_(rig.netlist),
      engine_(rig.engine),
      pinout_(std::move(pinout)),
      planner_(pinout_, rig.netlist, rig.delays, settings),
      driver_(rig.engine, rig.netlist, pinout_),
      scoreboard_(rig, pinout_, chains) {}

Table CycleBench::dump() const { return dump_tstars(scoreboard_.chains(), engine_); }

std::vector<TraceGroup> CycleBench::view(std::optional<NetId> focus) const {
  return lay_out_view(netlist_, pinout_, scoreboard_.chains(), focus);
}

void CycleBench::label(TrackId track, std::string_view text) {
  if (is_annotated()) annotations_->label(track, engine_.now(), text);
}

std::size_t CycleBench::begin_step() {
  if (steps_begun_ == 0) {
    label(kPhaseTrack, "IDLE");
    engine_.advance_to(planner_.lead_in());
  }
  step_start_ = engine_.now();
  return steps_begun_++;
}

std::span<const Value> CycleBench::open_cycle(const Cycle& cycle, const CycleTiming& timing,
                                              Time next_lead) {
  label(kPhaseTrack, cycle.phase);
  times_ = driver_.open(cycle.inputs, cycle.hold_nbhood, timing, next_lead);
  label(kPhaseTrack, "IDLE");
  return scoreboard_.sample(times_, cycle.expected);
}

void CycleBench::close_cycle(bool is_last) {
  driver_.close(times_.end);
  if (is_last && engine_.is_busy()) {
    times_.end += planner_.time_to_rest();
    engine_.advance_to(times_.end);
  }
  scoreboard_.close(times_, fmt::format("{} {}", step_noun(), steps_begun_),
                    {step_start_, times_.end}, annotations_);
}

Time checked_run_length(Time so_far, std::size_t count, Time each) {
  const auto repeats = static_cast<Time::rep>(count);
  if (repeats > (kLongestRun - so_far) / each) {
    throw UserError(
        "the run would pass the limit of {} s of simulated time; shorten the run, its cycles or "
        "its delays",
        kLongestRun / std::chrono::seconds{1});
  }
  return so_far + repeats * each;
}

}  // namespace frogsim::frog
