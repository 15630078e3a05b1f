#include "src/experiments/worst_corner.h"

#include <fmt/format.h>

#include "src/experiments/batch/shrink.h"
#include "src/experiments/ruling.h"
#include "src/experiments/yield.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

// Spreads are counted in notches of 0.1%.
constexpr int kNotchesPerOne = 1000;
constexpr int kFirstTried = 80;
constexpr int kWidestTried = 950;

Value spread_of(int notches) {
  return Value::from_steps(std::int64_t{notches} * Value::kStepsPerOne / kNotchesPerOne);
}

double percent_of(int notches) { return 100.0 * notches / kNotchesPerOne; }

/// The first notch after `below` at which `is_beyond`, or one past the widest. It climbs toward
/// that, since a spread that is far too wide has the most races to follow.
int first_beyond(int below, auto is_beyond) {
  int above = std::min(below + kFirstTried, kWidestTried);
  while (!is_beyond(above)) {
    if (above == kWidestTried) return above + 1;
    below = std::exchange(above, std::min(above + kFirstTried, kWidestTried));
  }
  while (above - below > 1) {
    const int middle = (above + below) / 2;
    (is_beyond(middle) ? above : below) = middle;
  }
  return above;
}

Table corner_table(std::span<const std::string> corner) {
  constexpr std::string_view kPrefix = "corner.";
  Table table{"corner",
              "The failing corner; all other delays are typical",
              text_columns({"element", "delay"}),
              {}};
  for (const std::string& assignment : corner) {
    const std::size_t equals = assignment.rfind('=');
    const std::string place = assignment.substr(equals + 1);
    if (place == "typ") continue;
    const std::size_t start = assignment.starts_with(kPrefix) ? kPrefix.size() : 0;
    table.rows.push_back({assignment.substr(start, equals - start),
                          place == "min" ? "fast" : (place == "max" ? "slow" : place)});
  }
  return table;
}

void describe(Answer& answer, const Ruling& ruling, int notches, Value allowed) {
  ruling.confirm_on_systemc();
  const bool is_within = spread_of(notches) <= allowed;
  const std::string command = command_for("run", ruling.witness, {"--vcd", "corner.vcd"});
  answer.tables = {corner_table(ruling.corner)};
  answer.ok = !is_within;
  answer.conclusion += fmt::format(
      "It fails from a spread of {}, which is {} the {} allowed, with {} at {}. To replay "
      "it:\n{}\n",
      percent_text(spread_of(notches)), is_within ? "within" : "beyond", percent_text(allowed),
      ruling.result.kind, ruling.result.element, command);
  answer.facts.insert(answer.facts.end(), {{"failing_corners", count_cell(is_within ? 1 : 0)},
                                           {"fails_from_percent", percent_of(notches)},
                                           {"kind", ruling.result.kind},
                                           {"element", ruling.result.element},
                                           {"replay", command}});
}

}  // namespace

Answer worst_corner(const Design& given, const std::filesystem::path& save_in, Monitor& monitor) {
  const Design design = with_a_spread(given);
  Settings settings = Simulation{design, fastest_engine_for(design)}.settings();
  const Value allowed = settings.get("delay.spread", parse_percentage).value_or(kZero);
  const Coverage coverage = design.job().input ? Coverage::kOwnInput : Coverage::kAllTiming;
  const auto at = [&](int notches) {
    return with_settings(design, {"delay.spread=" + percent_text(spread_of(notches))});
  };

  if (delay_table_of(at(0)).tolerance.most == delay_table_of(at(kWidestTried)).tolerance.most) {
    throw UserError(
        "--worst varies delay.spread, but every delay has bounds or a spread of its own; use "
        "verify or margins");
  }

  const int unproved = first_beyond(-1, [&](int notches) {
    return monitor.should_stop() || !holds(Dies::all_of(at(notches)), coverage, monitor);
  });
  std::optional<Ruling> ruling;
  std::string gap;
  const auto is_refuted = [&](int notches) {
    Ruling next = rule_on(Dies::all_of(at(notches)), coverage, monitor);
    if (next.result.kind == kUndecided && gap.empty()) gap = next.result.element;
    if (next.result.passes() || next.result.kind == kUndecided) return monitor.should_stop();
    ruling = std::move(next);
    return true;
  };
  const int refuted = unproved > kWidestTried || is_refuted(unproved)
                          ? unproved
                          : first_beyond(unproved, is_refuted);

  Answer answer{.title = "Worst corner of " + design.name(), .is_measurement = true};
  if (monitor.should_stop()) return {.title = answer.title, .conclusion = "INTERRUPTED\n"};
  if (unproved > 0) {
    answer.conclusion = fmt::format("Its timing is proved up to a spread of {}{}.\n",
                                    percent_text(spread_of(unproved - 1)),
                                    unproved > kWidestTried ? ", the widest that is tried" : "");
    answer.facts = {{"proved_to_percent", percent_of(unproved - 1)}};
  }
  if (!ruling) {
    answer.facts.emplace_back("failing_corners", count_cell(0));
  } else {
    if (!design.job().input && ruling->witness.job().input) {
      TextFile script = shrink(ruling->witness, ruling->result.kind, monitor);
      script.name = (save_in / "corner.csv").string();
      ruling->witness = ruling->witness.with_input(script);
      ruling->result = result_of(ruling->witness, fastest_engine_for(design));
      answer.files.push_back(std::move(script));
    }
    describe(answer, *ruling, refuted, allowed);
  }
  if (refuted > unproved) {
    const std::string what =
        fmt::format("at a spread of {}, {}", percent_text(spread_of(unproved)), gap);
    if (answer.ok && spread_of(unproved) <= allowed) {
      answer.leave_undecided({"doubt", {}, {}, what, "run verify at that spread"});
    } else {
      answer.conclusion += fmt::format("The exact edge is not known: {}.\n", what);
    }
  }
  admit_gaps(answer, design);
  return answer;
}

}  // namespace frogsim
