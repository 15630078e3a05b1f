#include "testbench/frog/schematic_faults.h"

#include <fmt/core.h>

#include <algorithm>

namespace frogsim::frog {

std::optional<Finding> schematic_fault(const Evidence& evidence, std::size_t position) {
  const reference::TStar& model = evidence.chain.model->elements()[position];
  const TStarProbe& probe = evidence.chain.elements[position];
  const Observed& seen = evidence.observed[position];
  const CycleTimes& times = evidence.times;
  const auto visuals = std::span{model.after.visuals}.first(probe.mem2.size());
  const auto fault = [&](std::string_view kind, Probe witness, std::string what,
                         std::string advice) {
    const Time rise = evidence.activity.at(witness).first_rise;
    return Finding{.kind = kind,
                   .time = rise == kNever ? times.sample : rise,
                   .element = probe.name,
                   .what = std::move(what) + ". This is a fault of the schematic itself.",
                   .advice = std::move(advice),
                   .is_known_fault = true,
                   .net = witness};
  };

  if (!model.after.is_set()) {
    if (!times.nbhood_was_held || !seen.stored.is_set()) return std::nullopt;
    return fault("nbhood-held", probe.mem3,
                 "NBHOOD was held at 1, so it had already passed down the chain and every empty "
                 "element took the write",
                 "return NBHOOD to 0 between cycles: nbhood = 1, not hold");
  }
  if (std::ranges::any_of(visuals, &Value::is_zero)) {
    return fault("zero-visual", probe.mem3,
                 model.act == reference::Act::kFirstWrite
                     ? "a visual of 0 cannot set a MEM, so nothing stopped NBHOOD and every empty "
                       "element took the taste without that visual"
                     : "it holds a taste but lacks a visual, so it cannot match, and it latches "
                       "the next visual it sees, even in a read",
                 "write visuals of 0.05 or more, and keep A up for as long as B");
  }
  if (model.is_written() && model.after.learned.is_zero()) {
    return fault("product-truncated", probe.mem3,
                 "the product of visual and taste truncates to 0, so T did not step, nothing "
                 "stopped NBHOOD and the chain filled",
                 "write visuals of 0.05 or more");
  }
  if (model.act == reference::Act::kThirdTaste) {
    return fault(
        "third-taste", probe.d,
        fmt::format("it holds the tastes {} and {} and has no room for a third, so T did not step, "
                    "D fired, and NBHOOD passed on for the next empty element to store a duplicate",
                    to_string(model.after.taste), to_string(model.after.second_taste)),
        "give a pattern at most two tastes");
  }
  const auto matches_idle = [](Value visual) { return reference::is_near(visual, kZero); };
  if (std::ranges::all_of(visuals, matches_idle)) {
    return fault("faint-visuals", probe.d,
                 "every visual it holds is below 0.05, so idle inputs match: D stays on between "
                 "reads, and block 5 can store a copy of the taste",
                 "write visuals of 0.05 or more");
  }
  if (std::ranges::any_of(visuals, matches_idle) && !model.is_written() &&
      seen.stored != model.after) {
    return fault("faint-visuals", probe.mem5,
                 "it holds a visual below 0.05, which an idle input matches, so it matched another "
                 "pattern while the inputs were moving and took part of that write",
                 "write visuals of 0.05 or more");
  }
  return std::nullopt;
}

}  // namespace frogsim::frog
