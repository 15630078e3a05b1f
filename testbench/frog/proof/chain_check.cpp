#include "testbench/frog/proof/chain_check.h"

#include <fmt/format.h>

#include <atomic>
#include <map>
#include <set>

#include "src/support/text.h"
#include "src/support/workers.h"
#include "testbench/frog/proof/state_search.h"
#include "testbench/frog/proof/tours.h"

namespace frogsim::frog {
namespace {

/// Later positions repeat these, unless they were edited.
constexpr std::size_t kPositionsSearched = 3;
constexpr std::size_t kRandomScripts = 1000;

/// The same scenes, with NBHOOD left up wherever it rises, and up already as each write begins.
Scenes with_nbhood_held(const Scenes& scenes) {
  Scenes held;
  for (const Scene& scene : scenes) {
    if (scene.is_write && (held.empty() || !held.back().holds_nbhood))
      held.push_back({.nbhood = true, .holds_nbhood = true, .region = scene.region});
    held.emplace_back(scene).holds_nbhood = scene.nbhood;
  }
  return held;
}

/// Puts one chain to the test, and gives the first script that it fails.
class Trial {
 public:
  Trial(const Subject& subject, const ChainCone& chain) : subject_(subject), chain_(chain) {
    for (const Edit& edit : subject.context.edits) {
      if (const auto position = edit.now ? chain.first_to_read(*edit.now) : std::nullopt)
        edited_.insert(*position);
    }
  }

  std::optional<Scenes> tour(std::optional<LastChanges>& last_changes) const {
    LastChanges seen{bench_.netlist().size(), -subject_.timing.lead()};
    for (const Scenes& scenes : tours_of(site(), subject_.blueprint)) {
      if (!bench_.passes(scenes, &seen)) return scenes;
    }
    last_changes = std::move(seen);
    return std::nullopt;
  }

  std::optional<Scenes> search(std::atomic<std::size_t>& states,
                               std::atomic<std::size_t>& transitions) const {
    std::set<std::size_t> positions = edited_;
    for (std::size_t i = 0; i < std::min(site().length(), kPositionsSearched); ++i)
      positions.insert(i);
    for (const std::size_t position : positions) {
      // The next element is there to take what this one passes on.
      const ConeBench bench{subject_,
                            {subject_.context.netlist, subject_.cuts, site(),
                             std::min(position + 2, site().length())}};
      std::vector<std::optional<Scenes>> failing(search_pattern_count(site()));
      const auto first = find_first(failing.size(), monitor(), [&](std::size_t number) {
        const SearchSize size = search_states(site(), position, number, [&](const Scenes& scenes) {
          failing[number] = failure_in(bench, scenes);
          return !failing[number] && !monitor().should_stop();
        });
        states += size.states;
        transitions += size.transitions;
        return failing[number].has_value();
      });
      if (first) return failing[*first];
    }
    return std::nullopt;
  }

  /// An edit may tie an element to its neighbours, or to pins that the search holds still.
  std::optional<Scenes> try_at_random() const {
    const auto script = [&](std::size_t seed) {
      return random_scenes(subject_.blueprint, site().region, seed);
    };
    const bool is_edited = !edited_.empty() || subject_.blueprint.has_own_tstar;
    const auto first = find_first(is_edited ? kRandomScripts : 0, monitor(), [&](std::size_t seed) {
      return failure_in(bench_, script(seed)).has_value();
    });
    return first ? failure_in(bench_, script(*first)) : std::nullopt;
  }

 private:
  std::optional<Scenes> failure_in(const ConeBench& bench, const Scenes& scenes) const {
    if (!bench.passes(scenes)) return scenes;
    if (!subject_.blueprint.repairs.has(reference::Fault::kNbhoodHeld)) return std::nullopt;
    Scenes held = with_nbhood_held(scenes);
    return bench.passes(held) ? std::nullopt : std::optional{std::move(held)};
  }
  const ChainSite& site() const { return chain_.site(); }
  Monitor& monitor() const { return subject_.context.monitor; }

  const Subject& subject_;
  const ChainCone& chain_;
  ConeBench bench_{subject_, chain_};
  std::set<std::size_t> edited_;
};

std::vector<NetId> elements_of(const LikeChains& group) {
  std::vector<NetId> elements;
  for (const ChainCone& chain : group.chains)
    std::ranges::copy(chain.cone().elements(), std::back_inserter(elements));
  return elements;
}

}  // namespace

std::vector<LikeChains> group_chains(const Subject& subject) {
  std::vector<LikeChains> groups;
  std::map<ChainCone::Signature, std::size_t> group_of;
  for (const ChainSite& site : subject.sites) {
    ChainCone chain{subject.context.netlist, subject.cuts, site, site.length()};
    ChainCone::Signature signature = chain.wiring(subject.blueprint, subject.pins);
    std::ranges::copy(chain.cone().signature(subject.context.tolerance),
                      std::back_inserter(signature));
    const auto [entry, is_new] = group_of.try_emplace(std::move(signature), groups.size());
    if (is_new) groups.emplace_back();
    groups[entry->second].chains.push_back(std::move(chain));
  }
  return groups;
}

Check check_chains(const Subject& subject, std::span<LikeChains> groups) {
  std::set<ChainCone::Signature> wirings;
  std::vector<char> is_first_so_wired;
  for (const LikeChains& group : groups)
    is_first_so_wired.push_back(
        subject.context.goal == ProofContext::Goal::kEverything &&
                wirings.insert(group.chains[0].wiring(subject.blueprint, subject.pins)).second
            ? 1
            : 0);

  std::atomic<std::size_t> states = 0;
  std::atomic<std::size_t> transitions = 0;
  std::vector<std::optional<Doubt>> doubts(groups.size());
  Monitor& monitor = subject.context.monitor;
  monitor.begin(groups.size(), "chain");
  for_each_index(groups.size(), monitor, [&](std::size_t i) {
    const ChainCone& chain = groups[i].chains[0];
    const auto doubt = [&](NetId place, std::string what, std::string advice, const Scenes& lead) {
      doubts[i] = {place, std::move(what), std::move(advice), elements_of(groups[i]),
                   script_of(lead, subject.blueprint).text()};
      groups[i].last_changes.reset();
    };
    if (const auto other = chain.entanglement()) {
      return doubt(*other, "is read by another chain, whose states cannot then be searched",
                   "keep chains apart", tours_of(chain.site(), subject.blueprint)[0]);
    }
    const Trial trial{subject, chain};
    std::optional<Scenes> failing = trial.tour(groups[i].last_changes);
    if (!failing && is_first_so_wired[i] != 0) failing = trial.search(states, transitions);
    if (!failing && is_first_so_wired[i] != 0) failing = trial.try_at_random();
    if (failing) {
      doubt(
          chain.cone().members().front().net,
          "is in a chain that fails alone, on inputs that the rest of the circuit did not give it",
          subject.context.edits.empty() ? "leave out any waive. or force. setting"
                                        : "undo the edits in front of it",
          *failing);
    } else if (const auto reader = chain.shortcut()) {
      doubt(*reader,
            "depends on another T*-element otherwise than through NBHOOD, which no search covers",
            "wire each element to its own nets, and to the E before it",
            tours_of(chain.site(), subject.blueprint)[0]);
    } else if (const auto hidden = chain.hidden_state()) {
      doubt(*hidden, "may hold state that the reference model has not, which no search can cover",
            "remove that memory or loop", tours_of(chain.site(), subject.blueprint)[0]);
    }
    monitor.advance();
  });

  const std::size_t length = subject.blueprint.depth.chain_length;
  Check check{.name = "element-states",
              .strength = Check::Strength::kTried,
              .subject = counted(subject.sites.size() * length, "T*-element"),
              .claim = "each T*-element stores, answers and passes NBHOOD as section 2.2 says",
              .cases = fmt::format("{} of {}", counted(subject.sites.size(), "chain"),
                                   counted(groups.size(), "kind"))};
  if (subject.blueprint.repairs.any()) check.claim += ", with its repairs";
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::ranges::copy(elements_of(groups[i]), std::back_inserter(check.elements));
    if (doubts[i]) check.doubts.push_back(std::move(*doubts[i]));
  }
  if (check.doubts.empty())
    check.cases += fmt::format("; {} states, {} transitions", states.load(), transitions.load());
  return check;
}

}  // namespace frogsim::frog
