#include "src/report/storyboard.h"

#include <algorithm>
#include <utility>

#include "src/netlist/graph.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostScenes = 12;
constexpr std::size_t kMostFailures = 100;
constexpr std::size_t kMostInputsTraced = 8;
/// So that a short script is there whole.
constexpr int kStepsEitherSide = 20;

Time mean_step(const Outcome& outcome) {
  const auto steps = static_cast<Time::rep>(std::max<std::size_t>(outcome.steps, 1));
  return std::max<Time>(1ns, outcome.simulated / steps);
}

/// The net with the most elements between it and the inputs.
NetId deepest_net(const Netlist& netlist) {
  PerNet<std::size_t> depth(netlist.size());
  for (const NetId net : signal_order(netlist)) {
    for (const NetId input : netlist[net].inputs)
      depth[net] = std::max(depth[net], depth[input] + 1);
  }
  return std::ranges::max(netlist.ids(), {}, [&](NetId net) { return depth[net]; });
}

class Planner {
 public:
  Planner(Simulation& finished, const Nominations& nominations)
      : netlist_(finished.netlist()),
        testbench_(finished.testbench()),
        outcome_(finished.outcome()),
        nominations_(nominations),
        step_(mean_step(outcome_)),
        highlight_(nominations.best
                       ? *nominations.best
                       : Highlight{deepest_net(netlist_), {Time{}, step_ * kStepsEitherSide}}),
        board_{Gallery{netlist_}} {}

  Storyboard plan() && {
    list_stops();
    // The first of each kind goes first, so that one common fault cannot use up the scenes.
    std::set<std::string_view> kinds;
    for (Stop& stop : board_.stops) {
      if (stop.finding == nullptr || kinds.insert(stop.finding->kind).second) give_scene(stop);
    }
    for (Stop& stop : board_.stops) {
      if (!stop.scene) give_scene(stop);
    }
    return std::move(board_);
  }

 private:
  void list_stops() {
    const std::vector<Finding>& failures = outcome_.findings.failures();
    const std::size_t listed = std::min(failures.size(), kMostFailures);
    board_.unlisted_failures = failures.size() - listed;
    for (const Finding& failure : std::span{failures}.first(listed)) add_stop(failure, true);
    board_.stops.push_back({nullptr, false, highlight_.net, highlight_.span.from, highlight_.span});
    for (const Finding& note : outcome_.findings.notes()) add_stop(note, false);
  }

  void add_stop(const Finding& finding, bool is_failure) {
    const NetId net = finding.net.value_or(netlist_.find(finding.element).value_or(highlight_.net));
    board_.stops.push_back({&finding, is_failure, net, finding.time,
                            Window{finding.time - step_ / 4, finding.time + step_ / 4}});
  }

  /// A testbench arranges its view only around a net that it nominated, so this finds the one that
  /// is nearest in the hierarchy.
  NetId focus_for(NetId net) const {
    const auto shared_letters = [&](NetId other) {
      const std::string& name = netlist_[net].name;
      return std::ranges::mismatch(name, netlist_[other].name).in1 - name.begin();
    };
    NetId focus = highlight_.net;
    for (const NetId candidate : nominations_.nets) {
      if (shared_letters(candidate) > shared_letters(focus)) focus = candidate;
    }
    return focus;
  }

  TraceGroup pins_of(NetId element) const {
    const Net& net = netlist_[element];
    TraceGroup group{"at " + net.name, {}};
    for (const NetId input :
         std::span{net.inputs}.first(std::min(net.inputs.size(), kMostInputsTraced)))
      group.traces.push_back({input, std::string{leaf_of(netlist_[input].name)}});
    group.traces.push_back({element, std::string{leaf_of(net.name)}, Colour::kOrange});
    return group;
  }

  void give_scene(Stop& stop) {
    for (const Stop& other : board_.stops) {
      if (other.scene && other.net == stop.net &&
          board_.scenes[*other.scene].recording.window().holds(stop.time)) {
        stop.scene = other.scene;
        return;
      }
    }
    if (board_.scenes.size() == kMostScenes) return;
    stop.scene = board_.scenes.size();
    board_.scenes.push_back(scene_for(stop));
  }

  Scene scene_for(const Stop& stop) {
    Gallery::Selection drawings = board_.gallery.around(stop.net);
    std::vector<TraceGroup> groups = testbench_.view(focus_for(stop.net));
    if (stop.finding != nullptr) groups.insert(groups.begin(), pins_of(stop.net));

    std::vector<NetId> nets;
    std::vector<std::size_t> shown = drawings.parts;
    if (drawings.overview) shown.push_back(*drawings.overview);
    for (const std::size_t drawing : shown)
      std::ranges::copy(board_.gallery.drawings()[drawing].nets, std::back_inserter(nets));
    for (const TraceGroup& group : groups) {
      for (const TraceGroup::Trace& trace : group.traces) nets.push_back(trace.net);
    }
    const Time reach = step_ * kStepsEitherSide;
    const Window window{std::max(Time{}, stop.time - reach),
                        std::clamp(outcome_.simulated, stop.time, stop.time + reach)};
    return {std::move(drawings), std::move(groups), Recording{netlist_, nets, window, stop.time}};
  }

  const Netlist& netlist_;
  const Testbench& testbench_;
  const Outcome& outcome_;
  const Nominations& nominations_;
  Time step_;  ///< The mean length of a cycle or trial.
  Highlight highlight_;
  Storyboard board_;
};

}  // namespace

Storyboard plan_storyboard(Simulation& finished, const Nominations& nominations) {
  return Planner{finished, nominations}.plan();
}

}  // namespace frogsim
