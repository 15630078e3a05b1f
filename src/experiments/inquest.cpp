#include "src/experiments/inquest.h"

#include <algorithm>
#include <set>

#include "src/experiments/batch/run_result.h"
#include "src/experiments/batch/shrink.h"
#include "src/experiments/own_checks.h"
#include "src/netlist/graph.h"
#include "src/support/workers.h"

namespace frogsim {
namespace {

RunResult quick_result(const Design& design) {
  return result_of(design, fastest_engine_for(design));
}

std::optional<Counterexample> cut_down(const Design& design, Monitor& monitor) {
  const RunResult result = quick_result(design);
  if (result.passes()) return std::nullopt;
  Design shortest = design.with_input(shrink(design, result.kind, monitor));
  confirm_on_systemc(shortest, quick_result(shortest));
  const Finding finding =
      Simulation{shortest, fastest_engine_for(design)}.run_to_first_failure().value();
  return Counterexample{std::move(shortest), finding};
}

std::optional<NetId> place_of(const Edit& edit, const Correspondence& correspondence) {
  const Netlist& original = correspondence.original();
  std::optional<NetId> place = edit.now;
  std::set<NetId> seen;
  for (NetId net = edit.was.value_or(NetId{}); !place && seen.insert(net).second;) {
    const std::span<const NetId> readers = original.wiring().readers[net];
    if (!readers.empty()) place = correspondence.find(original[net = readers.front()].name);
  }
  return place;
}

}  // namespace

Inquest::Inquest(const Design& design, Monitor& monitor) : design_(design), monitor_(monitor) {
  if (design.correspondence() != nullptr) edits_ = design.correspondence()->edits();
  const DelayTable delays = Simulation{design, fastest_engine_for(design)}.delay_table();
  proof_ = design.scenario().prove(
      {design.netlist(), delays, design.finder(), edits_, design.settings(), monitor});

  if (design.has_forces_or_checks()) {
    if (auto own = check_beyond_proof(Simulation{design, fastest_engine_for(design)}, proof_.hunt))
      proof_.checks.push_back(std::move(*own));
  }

  std::set<const Edit*> shown_wrong;
  for (const Check& check : proof_.checks) {
    std::set<const Edit*> doubted;
    bool has_failed = false;
    for (const Doubt& doubt : check.doubts) {
      Result result{&check, &doubt, edits_among(doubt.elements)};
      const auto are_all_in = [&](const std::set<const Edit*>& known) {
        return std::ranges::all_of(result.edits,
                                   [&](const Edit* edit) { return known.contains(edit); });
      };
      const bool repeats = result.edits.empty()
                               ? has_failed
                               : are_all_in(shown_wrong) || (!doubt.lead && are_all_in(doubted));
      if (repeats || monitor.should_stop()) continue;
      result.counterexample = refute(doubt);
      has_failed = has_failed || result.counterexample;
      (result.counterexample ? shown_wrong : doubted)
          .insert(result.edits.begin(), result.edits.end());
      results_.push_back(std::move(result));
    }
  }
}

std::vector<const Edit*> Inquest::edits_among(std::span<const NetId> elements) const {
  PerNet<bool> is_among(edits_.empty() ? 0 : design_.netlist().size());
  for (const NetId net : elements) {
    if (!edits_.empty()) is_among[net] = true;
  }
  std::vector<const Edit*> found;
  for (const Edit& edit : edits_) {
    const std::optional<NetId> place = place_of(edit, *design_.correspondence());
    if (place && is_among[*place]) found.push_back(&edit);
  }
  return found;
}

std::optional<Counterexample> Inquest::refute(const Doubt& doubt) {
  if (doubt.lead) {
    if (auto found = cut_down(design_.with_input(*doubt.lead), monitor_)) return found;
  }
  if (!hunted_) {
    const Hunt& hunt = proof_.hunt;
    monitor_.begin(hunt.count, "script");
    const auto first = find_first(hunt.count, monitor_, [&](std::size_t i) {
      monitor_.advance();
      return !quick_result(design_.with_input(hunt.script(i))).passes();
    });
    hunted_ = first ? cut_down(design_.with_input(hunt.script(*first)), monitor_) : std::nullopt;
  }
  return *hunted_;
}

}  // namespace frogsim
