#include "src/experiments/proportions.h"

#include <fmt/format.h>

#include <cmath>

#include "src/experiments/batch/run_result.h"
#include "src/support/quantities.h"

namespace frogsim {

// Which settings a key overrides is the delay table's business. So this sets the key, and sees
// which elements move, and what bounds they had that no spread gave them.
Proportions::Proportions(const Design& design, const std::string& key) {
  const auto has_bounds = [](const std::string& each) { return each.find(':') != each.npos; };
  if (design.is_built_from(key) ||
      std::ranges::none_of(design.settings().assignments(), has_bounds))
    return;
  if (lower_case(key) == "delay.per_fanout") {
    Settings settings = design.settings();
    if (settings.get(key, [&](std::string_view text) { return has_bounds(std::string{text}); }) ==
        true)
      throw UserError("delay.per_fanout cannot be varied with bounds of its own; give it one time");
    return;
  }
  const Design unloaded = with_settings(design, {"delay.per_fanout=0"});
  const auto tolerance_with = [&](const std::string& text) {
    return delay_table_of(with_settings(unloaded, {key + '=' + text})).tolerance;
  };
  const Tolerance given = delay_table_of(unloaded).tolerance;
  const Tolerance one = tolerance_with("1s");
  const Tolerance other = tolerance_with("0");
  const auto share = [](Time part, Time whole) {
    return static_cast<double>(part.count()) / static_cast<double>(whole.count());
  };
  for (const NetId net : design.netlist().ids()) {
    for (const bool rises : {false, true}) {
      const Range<Time> was = given.of(net, rises);
      const Range<Time> now = one.of(net, rises);
      if (now == other.of(net, rises) || was.typical == Time::zero()) continue;
      const Value spread =
          Value::from_steps((now.most - now.typical) / (now.typical / Value::kStepsPerOne));
      has_bounds_ = has_bounds_ || was != spread_around(was.typical, spread);
      least_ = std::min(least_, share(was.least, was.typical));
      most_ = std::max(most_, share(was.most, was.typical));
    }
  }
}

std::string Proportions::text(Time typical) const {
  if (!has_bounds_) return fitting_text(typical);
  // A bound that is a hair from a whole picosecond is that picosecond.
  constexpr double kHair = 1e-6;
  const auto count = static_cast<double>(typical.count());
  const Time least{std::llround(std::floor(count * least_ + kHair))};
  const Time most{std::llround(std::ceil(count * most_ - kHair))};
  return fmt::format("{}:{}:{}", fitting_text(least), fitting_text(typical),
                     fitting_text(std::min(most, kLongestSetting)));
}

}  // namespace frogsim
