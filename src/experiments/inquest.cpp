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

std::optional<Counterexample> replayed(const Design& design) {
  const RunResult result = quick_result(design);
  if (result.passes() || design.netlist().has_foreign_parts()) return std::nullopt;
  confirm_on_systemc(design, result);
  return Counterexample{design,
                        Simulation{design, EngineKind::kFast}.run_to_first_failure().value()};
}

std::optional<Counterexample> cut_down(const Design& design, Monitor& monitor) {
  const RunResult result = quick_result(design);
  if (result.passes()) return std::nullopt;
  return replayed(design.with_input(shrink(design, result.kind, monitor)));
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

Inquest::Inquest(const Dies& dies, bool with_own_input, Monitor& monitor)
    : design_(dies.typical), monitor_(monitor) {
  const Design& design = design_;
  if (design.correspondence() != nullptr) edits_ = design.correspondence()->edits();
  proof_ = design.scenario().prove({design.netlist(), delay_table_of(design), design.finder(),
                                    edits_, design.settings(), monitor, dies.tolerance});
  if (with_own_input && !dies.tolerance.is_exact()) {
    Check& check = proof_.checks.emplace_back(
        Check{.name = "own-races",
              .strength = Check::Strength::kTried,
              .subject = {},
              .claim = "no delays within the tolerance make that input fail",
              .cases = "all delays"});
    if (auto doubt = doubt_in_own_input(dies, /*wants_corner=*/true, monitor))
      check.doubts.push_back(std::move(*doubt));
  }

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
  const Design cornered = with_settings(design_, doubt.corner);
  const auto first_failure = [&]() -> std::optional<Counterexample> {
    if (doubt.lead) {
      if (auto found = cut_down(cornered.with_input(*doubt.lead), monitor_)) return found;
    }
    if (!doubt.corner.empty() && quick_result(design_).passes()) {
      if (auto found = replayed(cornered)) return found;
    }
    const auto [hunted, is_new] = hunted_.try_emplace(doubt.corner);
    if (!is_new) return hunted->second;
    const Hunt& hunt = proof_.hunt;
    monitor_.begin(hunt.count, "script");
    const auto first = find_first(hunt.count, monitor_, [&](std::size_t i) {
      monitor_.advance();
      return !quick_result(cornered.with_input(hunt.script(i))).passes();
    });
    if (first) hunted->second = cut_down(cornered.with_input(hunt.script(*first)), monitor_);
    return hunted->second;
  };
  std::optional<Counterexample> found = first_failure();
  if (found) found->corner = doubt.corner;
  return found;
}

}  // namespace frogsim
