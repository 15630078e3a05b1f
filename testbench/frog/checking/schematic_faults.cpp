#include "testbench/frog/checking/schematic_faults.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>

#include "src/support/text.h"

namespace frogsim::frog {
namespace {

constexpr const char* kWriteClearVisuals = "write visuals of 0.05 or more";

bool matches_idle(Value visual) { return reference::is_near(visual, kZero); }

/// Each fault is named only if the input could meet it, and the element also showed its symptoms.
class Symptoms {
 public:
  Symptoms(const Evidence& evidence, std::size_t position)
      : evidence_(evidence),
        position_(position),
        model_(evidence.chain.model->elements()[position]),
        probe_(evidence.chain.elements[position]),
        seen_(evidence.observed[position]),
        visuals_(std::span{model_.after.visuals}.first(probe_.mem2.size())) {}

  std::optional<Finding> fault() const {
    if (!model_.after.is_set()) return nbhood_held();
    if (std::ranges::any_of(visuals_, &Value::is_zero)) {
      return model_.act == reference::Act::kFirstWrite ? zero_visual() : missing_visual();
    }
    if (model_.is_written() && model_.after.learned.is_zero()) return product_truncated();
    if (model_.act == reference::Act::kThirdTaste) return third_taste();
    return faint_visuals();
  }

 private:
  Finding named(std::string_view kind, OptionalNet witness, const std::string& what,
                std::string advice) const {
    const Time rise = evidence_.activity.at(witness).first_rise;
    const bool is_excused = !evidence_.chain.model->repairs().has(kind);
    return {.kind = kind,
            .time = rise == kNever ? evidence_.times.sample : rise,
            .element = probe_.name,
            .what = what + (is_excused ? ". This is a fault of the schematic itself."
                                       : ". This wiring claims to repair that."),
            .advice = is_excused ? std::move(advice) : "mend the repair, or drop it from @repairs",
            .is_known_fault = is_excused,
            .net = witness};
  }

  bool took_the_pattern() const {
    return seen_.stored.taste == model_.after.taste && seen_.stored.visuals == model_.after.visuals;
  }
  bool did_not_step() const { return seen_.stored.steps == model_.before.steps; }

  /// What came of it further down the chain.
  std::string spill() const {
    std::size_t count = 0;
    for (std::size_t i = position_ + 1; i < evidence_.observed.size(); ++i) {
      if (evidence_.observed[i].stored.is_set() &&
          !evidence_.chain.model->elements()[i].after.is_set())
        ++count;
    }
    if (count > 0)
      return fmt::format(", and NBHOOD passed on, so that {} took the write too",
                         counted(count, "later element"));
    return seen_.e > model_.e ? ", and NBHOOD passed on" : "";
  }

  std::optional<Finding> nbhood_held() const {
    if (!evidence_.times.enable_was_held || !seen_.stored.is_set() ||
        !nbhood_may_have_come(evidence_, position_))
      return std::nullopt;
    return named("nbhood-held", probe_.mem3,
                 "NBHOOD was held at 1, so it had already passed down the chain, and this element "
                 "took a write that was not its own" +
                     spill(),
                 "return NBHOOD to 0 between cycles: nbhood = 1, not hold");
  }

  std::optional<Finding> zero_visual() const {
    if (!took_the_pattern() || !did_not_step()) return std::nullopt;
    return named(
        "zero-visual", probe_.mem3,
        "a visual of 0 cannot set a MEM, so it took the taste without that visual, T did not step" +
            spill(),
        "write visuals of 0.05 or more, and keep A up for as long as B");
  }

  std::optional<Finding> missing_visual() const {
    const bool latched = seen_.stored.visuals != model_.before.visuals;
    const bool failed_to_match = model_.is_written() ? did_not_step() : seen_.d < model_.d;
    if (!latched && !failed_to_match) return std::nullopt;
    return named("zero-visual", probe_.mem3,
                 fmt::format("it held a taste but lacked a visual, so it {}",
                             latched ? "latched the one that this cycle showed"
                                     : "could not match" + spill()),
                 "write visuals of 0.05 or more, and keep A up for as long as B");
  }

  std::optional<Finding> product_truncated() const {
    if (!took_the_pattern() || !did_not_step()) return std::nullopt;
    return named("product-truncated", probe_.mem3,
                 "the product of visual and taste truncates to 0, so T did not step" + spill(),
                 kWriteClearVisuals);
  }

  std::optional<Finding> third_taste() const {
    const bool was_refused =
        seen_.stored == model_.before && evidence_.activity.at(probe_.t).rises == 0;
    if (!was_refused) return std::nullopt;
    return named(
        "third-taste", probe_.d,
        fmt::format(
            "it holds the tastes {} and {} and has no room for a third, so T did not step{}{}",
            to_string(model_.after.taste), to_string(model_.after.second_taste),
            seen_.d.is_zero() ? "" : ", D fired", spill()),
        "give a pattern at most two tastes");
  }

  std::optional<Finding> faint_visuals() const {
    if (!took_the_pattern() || std::ranges::none_of(visuals_, matches_idle)) return std::nullopt;
    const bool took_a_taste = seen_.stored.second_taste != model_.after.second_taste &&
                              model_.after.second_taste.is_zero();
    const bool stepped = seen_.stored.steps > model_.after.steps ||
                         (!model_.is_written() && seen_.stored.learned != model_.after.learned);
    std::vector<std::string_view> effects;
    if (!seen_.idle_d.is_zero()) effects.emplace_back("D stayed on between reads");
    if (took_a_taste) effects.emplace_back("block 5 stored a stray taste");
    if (stepped) effects.emplace_back("T took a stray step");
    const bool are_all_faint = std::ranges::all_of(visuals_, matches_idle);
    if (effects.empty() ||
        (!are_all_faint && (model_.is_written() || seen_.stored == model_.after)))
      return std::nullopt;
    return named(
        "faint-visuals", are_all_faint ? probe_.d : probe_.mem5,
        fmt::format("{}: {}",
                    are_all_faint ? "every visual it holds is below 0.05, so idle inputs match"
                                  : "it holds a visual below 0.05, which an idle input matches, so "
                                    "it matched while the inputs were moving",
                    fmt::join(effects, ", and ")),
        kWriteClearVisuals);
  }

  const Evidence& evidence_;
  std::size_t position_;
  const reference::TStar& model_;
  const TStarProbe& probe_;
  const Observed& seen_;
  std::span<const Value> visuals_;
};

}  // namespace

std::optional<Finding> schematic_fault(const Evidence& evidence, std::size_t position) {
  return Symptoms{evidence, position}.fault();
}

}  // namespace frogsim::frog
