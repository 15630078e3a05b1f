#include "testbench/frog/cycle_bench.h"

#include <algorithm>
#include <utility>

#include "src/formats/netlist_file.h"
#include "src/formats/quantities.h"
#include "testbench/frog/dump.h"
#include "testbench/frog/view.h"

namespace frogsim::frog {
namespace {

/// An edited netlist, or one exported at another size, may lack the pins that the input expects.
Pinout fitted(Pinout pinout, const Netlist& netlist) {
  constexpr const char* kAdvice =
      "give it an input of the size that it was exported with, and keep its INPUT and OUTPUT lines";
  // Without its @port comments an export has only their order to go by, which the reference checks.
  const std::vector<Port>& outputs = netlist.ports().outputs;
  const auto is_there = [&](const Pin& pin) {
    return std::ranges::count(outputs, netlist.top() + '.' + pin.port, &Port::name) > 0;
  };
  if (!pinout.is_from_netlist && outputs.size() == pinout.outputs.size() &&
      std::ranges::none_of(pinout.outputs, is_there)) {
    for (std::size_t i = 0; i < outputs.size(); ++i)
      pinout.outputs[i].port = leaf_of(outputs[i].name);
  }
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
  for (const Port& port : outputs) {
    const std::string_view name = leaf_of(port.name);
    if (pinout.is_from_netlist || std::ranges::count(pinout.outputs, name, &Pin::port) > 0)
      continue;
    // A port that the file did not name is called after its net.
    const std::string_view net = local_name(netlist, netlist[port.net].name);
    pinout.outputs.push_back(
        {std::string{name}, std::string{name.starts_with(leaf_of(net)) ? net : name}});
    ++pinout.added_outputs;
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

std::string CycleBench::limitation() const {
  if (pinout_.has_reference) return {};
  return fmt::format(
      "each cycle only had to settle, since {} leave no function to compare the outputs with",
      netlist_.has_foreign_parts() ? "its own processes" : "loops or memory");
}

void CycleBench::add_output_columns(std::vector<Column>& columns, std::size_t count) const {
  for (const Pin& pin : std::span{pinout_.outputs}.last(count)) {
    std::string name = pin.column;
    while (!pinout_.is_from_netlist && std::ranges::count(columns, name, &Column::name) > 0)
      name += '_';
    columns.push_back({std::move(name)});
  }
}

Table CycleBench::dump() const { return dump_tstars(scoreboard_.chains(), netlist_, engine_); }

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
  const std::string during =
      step_noun().append(1, ' ').append(fmt::format_int{steps_begun_}.c_str());
  scoreboard_.close(times_, during, {step_start_, times_.end}, annotations_);
  if (is_last && !pinout_.may_run_freely)
    scoreboard_.await_rest(2 * planner_.time_to_rest(), during);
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
