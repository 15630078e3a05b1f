#include "testbench/frog/cycle_bench.h"

#include <algorithm>
#include <utility>

#include "src/formats/quantities.h"
#include "testbench/frog/dump.h"
#include "testbench/frog/view.h"

namespace frogsim::frog {
namespace {

/// An edited netlist, or one exported at another size, may lack the pins that the input expects.
Pinout fitted(Pinout pinout, const Netlist& netlist) {
  constexpr const char* kAdvice =
      "give it an input of the size that it was exported with, and keep its INPUT and OUTPUT lines";
  const auto require = [&](const Pin& pin, bool is_input) {
    const auto net = netlist.find(netlist.top() + '.' + pin.port);
    if (net && (!is_input || netlist[*net].is_input())) return;
    throw UserError("the netlist has no {} {}; {}", is_input ? "input" : "output", pin.port,
                    kAdvice);
  };
  for (const Pin& pin : pinout.inputs) require(pin, /*is_input=*/true);
  for (const Pin& pin : pinout.outputs) require(pin, /*is_input=*/false);
  for (const Port& port : netlist.ports().inputs) {
    if (netlist.ports().inputs.size() == pinout.inputs.size() ||
        std::ranges::count(pinout.inputs, leaf_of(port.name), &Pin::port) > 0)
      continue;
    throw UserError("nothing would drive the netlist's input {}; {}", leaf_of(port.name), kAdvice);
  }
  return pinout;
}

}  // namespace

CycleBench::CycleBench(const Rig& rig, Pinout pinout, const reference::Chains& chains,
                       Settings& settings)
    : netlist_(rig.netlist),
      engine_(rig.engine),
      pinout_(fitted(std::move(pinout), rig.netlist)),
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
  if (is_last) times_.end = std::max(times_.end, times_.sample + planner_.time_to_rest() / 2);
  driver_.close(times_.end);
  scoreboard_.close(times_,
                    step_noun().append(1, ' ').append(fmt::format_int{steps_begun_}.c_str()),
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
