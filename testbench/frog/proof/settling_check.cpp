#include "testbench/frog/proof/settling_check.h"

#include <fmt/format.h>

#include "src/analysis/proof/settle_bound.h"
#include "src/netlist/graph.h"
#include "testbench/frog/duts.h"

namespace frogsim::frog {
namespace {

/// When the inputs and the chains hold still, in a read or a write of one region.
void set_sources(PerNet<Arrival>& arrivals, const Subject& subject, std::span<LikeChains> groups,
                 std::size_t region, bool is_write) {
  std::ranges::fill(arrivals, Arrival{Time::min()});
  for (LikeChains& group : groups) {
    for (const ChainCone& chain : group.chains) {
      const PerNet<Time>& times =
          group.last_changes.value().in(chain.site().region == region, is_write);
      const PerNet<Cone::Member>& members = chain.cone().members();
      for (NetId i{}; index(i) < members.size(); i = net_at(index(i) + 1))
        arrivals[members[i].net].time = std::max(arrivals[members[i].net].time, times[i]);
    }
  }
  const std::size_t first_region = subject.pins.size() - subject.blueprint.shape.regions;
  for (std::size_t i = 0; i < subject.pins.size(); ++i) {
    // NBHOOD may be let go before the sample, and then that is its last change.
    const auto [rise, fall] = subject.timing[subject.blueprint.pinout.inputs[i].edges];
    const Time drop = subject.timing.on + fall;
    const bool drops_first =
        subject.blueprint.pinout.inputs[i].is_enable && drop < subject.sample(is_write);
    arrivals[subject.pins[i]] = {drops_first ? drop : rise,
                                 i >= first_region && i != first_region + region};
  }
}

PerNet<bool> sources_of(const Subject& subject, std::span<const LikeChains> groups) {
  PerNet<bool> is_source(subject.context.netlist.size());
  for (const NetId pin : subject.pins) is_source[pin] = true;
  for (const LikeChains& group : groups) {
    for (const ChainCone& chain : group.chains) {
      for (const NetId element : chain.cone().elements()) is_source[element] = true;
    }
  }
  return is_source;
}

/// A moment by which a net must hold still, and the setting that moves it.
struct Due {
  NetId net;
  Time time;
  const char *moment, *key;
};

std::vector<Due> dues_of(const Subject& subject, bool is_write) {
  const Blueprint& blueprint = subject.blueprint;
  const Time sample = subject.sample(is_write);
  std::vector<Due> dues;
  dues.reserve(blueprint.pinout.outputs.size());
  for (const Pin& pin : blueprint.pinout.outputs)
    dues.push_back({subject.context.find(blueprint.name + '.' + pin.port).value(), sample,
                    "the sample", "cycle.on"});
  if (is_write) return dues;
  for (const NetId net : subject.cuts.strobed_nets())
    dues.push_back({net, subject.timing[kStrobeEdges].rise, "the strobe", "cycle.strobe"});
  for (const ChainSite& site : subject.sites) {
    for (const TStarProbe& element : site.probe.elements) {
      if (element.decay)
        dues.push_back({subject.context.netlist[*element.decay].inputs[1], sample,
                        "the end of the read", "cycle.on"});
    }
  }
  return dues;
}

}  // namespace

Check check_settling(const Subject& subject, std::span<LikeChains> groups) {
  const Netlist& netlist = subject.context.netlist;
  const PerNet<bool> is_source = sources_of(subject, groups);
  const SettleBound bound{netlist, is_source};
  Check check{.name = "settling",
              .strength = Check::Strength::kProved,
              .subject = "that this settles in time",
              .claim = "the logic has settled by the sample, and holds no loop"};
  if (const auto loop = bound.loop()) {
    check.doubts = {
        {*loop, "lies on a loop, and so may never settle", "break the loop", bound.elements()}};
    return check;
  }

  const Tolerance& tolerance = subject.context.tolerance;
  const Delays slowest = tolerance.at(Corner::kMax);
  Time least_slack = kNever;
  PerNet<Arrival> arrivals(netlist.size());
  const auto require = [&](const Due& due) {
    const auto [net, deadline, moment, key] = due;
    const Time slack = deadline - arrivals[net].time;
    if (slack < std::exchange(least_slack, std::min(least_slack, slack)) && slack < Time::zero()) {
      check.doubts = {
          {net,
           fmt::format("may move until {} into the cycle, by its longest path, and {} comes at {}",
                       to_string(arrivals[net].time), moment, to_string(deadline)),
           fmt::format("raise {} by {}", key, to_string(-slack)),
           nets_upstream(netlist, net, netlist.size())}};
      if (!tolerance.is_exact()) check.doubts[0].corner = {"delay.corner=max"};
    }
  };
  for (std::size_t region = 0; region < std::max<std::size_t>(subject.blueprint.shape.regions, 1);
       ++region) {
    for (const bool is_write : {false, true}) {
      set_sources(arrivals, subject, groups, region, is_write);
      bound.propagate(arrivals, slowest);
      std::ranges::for_each(dues_of(subject, is_write), require);
    }
  }
  check.cases = "all values; slack " + to_string(least_slack);
  return check;
}

}  // namespace frogsim::frog
