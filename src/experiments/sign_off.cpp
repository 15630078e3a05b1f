#include "src/experiments/sign_off.h"

#include <fmt/format.h>

#include <algorithm>

#include "src/config/toml_writer.h"
#include "src/experiments/datasheet.h"
#include "src/experiments/proportions.h"
#include "src/experiments/ruling.h"
#include "src/experiments/verify.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

/// Numbers the times that have three significant digits, in order and with their sign.
Time round_time(int number) {
  constexpr int kPerDecade = 900;
  Time::rep scale = number < 0 ? -1 : 1;
  for (number = std::abs(number); number >= 1000; number -= kPerDecade) scale *= 10;
  return Time{number * scale};
}

/// The first of them that is at least as far from 0.
int number_of(Time time) {
  int number = 0;
  while (round_time(number) < std::min(std::chrono::abs(time), kLongestSetting)) ++number;
  return time < Time::zero() ? -number : number;
}

/// Makes every key ample, and then takes each in turn to its limit.
class Search {
 public:
  enum class Start : std::uint8_t { kAmple, kAsGiven };

  Search(Design design, Value guard, Start start, Monitor& monitor)
      : design_(std::move(design)), guard_(guard), monitor_(monitor) {
    // Each is sized on those before it.
    for (std::size_t i = 0; i < knobs().size(); ++i) {
      const Limit knob = knobs()[i];
      const bool stays = start == Start::kAsGiven && knob.key.starts_with("delay.");
      chosen_.emplace_back(
          knob.key, knob.is_least() ? number_of(stays ? knob.current : 4 * knob.generous) : 0);
      proportions_.emplace_back(design_, knob.key);
      knobs_.push_back(knob);
    }
  }

  /// False if it is not proved even with every key ample.
  bool run() {
    monitor_.begin(knobs_.size(), "key");
    for (std::size_t i = 0; i < knobs_.size(); ++i) {
      if (!knobs_[i].is_least() && !centre(i)) return false;
    }
    if (!is_proved()) return false;
    for (std::size_t i = 0; i < knobs_.size(); ++i) {
      if (knobs_[i].is_least()) chosen_[i].second = edge(i, chosen_[i].second, 0);
      monitor_.advance();
    }
    return true;
  }

  std::vector<std::string> assignments() const {
    std::vector<std::string> all;
    for (std::size_t i = 0; i < chosen_.size(); ++i)
      all.push_back(chosen_[i].first + '=' + proportions_[i].text(round_time(chosen_[i].second)));
    return all;
  }

  Design design() const { return with_settings(design_, assignments(), "--write-config"); }

 private:
  std::vector<Limit> knobs() const {
    const auto limits_of = [](const Design& design) {
      return Simulation{design, fastest_engine_for(design)}.testbench().limits();
    };
    std::vector<Limit> limits = limits_of(
        require_valid(design()) ? design()
                                : with_settings(design(), {"cycle.on=1s", "cycle.off=1s"}));
    std::erase_if(limits, [](const Limit& limit) { return !limit.completes_key; });
    return limits;
  }

  bool is_proved() const {
    Dies dies = Dies::of(design());
    dies.tolerance = dies.tolerance.widened(guard_);
    return !monitor_.should_stop() && holds(dies, Coverage::kAllTiming, monitor_);
  }

  bool holds_at(std::size_t knob, int number) {
    chosen_[knob].second = number;
    return is_proved();
  }

  int edge(std::size_t knob, int passing, int failing) {
    while (std::abs(passing - failing) > 1) {
      const int middle = (passing + failing) / 2;
      (holds_at(knob, middle) ? passing : failing) = middle;
    }
    return passing;
  }

  /// For a key with two limits. Where there is no second it stays at the first, as any later costs
  /// idle time.
  bool centre(std::size_t knob) {
    constexpr int kFinest = 5000;
    const Time low = knobs_[knob].generous;
    const Time high = knobs_[knob].hopeless;
    const Time middle = (low + high) / 2;
    std::vector<Time> tries{knobs_[knob].current, middle};
    for (Time offset = (high - low) / kFinest + kPicosecond; offset < high - middle;
         offset += offset / 4 + kPicosecond)
      tries.insert(tries.end(), {middle + offset, middle - offset});
    const auto inside =
        std::ranges::find_if(tries, [&](Time time) { return holds_at(knob, number_of(time)); });
    if (inside == tries.end()) {
      chosen_[knob].second = number_of(tries.front());
      return false;
    }
    const Time least = round_time(edge(knob, number_of(*inside), number_of(low)));
    const Time most = round_time(edge(knob, number_of(*inside), number_of(high)));
    const bool is_open_ended = number_of(most) + 1 >= number_of(high);
    const int centre = number_of(is_open_ended ? std::max(least, middle) : (least + most) / 2);
    if (!holds_at(knob, centre)) chosen_[knob].second = number_of(*inside);
    return true;
  }

  Design design_;
  Value guard_;
  Monitor& monitor_;
  std::vector<Limit> knobs_;
  std::vector<Proportions> proportions_;
  std::vector<std::pair<std::string, int>> chosen_;
};

}  // namespace

Answer sign_off(const Design& design, const std::string& file, std::optional<Value> guard,
                Monitor& monitor) {
  const DelayTable table = delay_table_of(design);
  const Value band = guard.value_or(Value::hundredths(table.is_open() ? 2 : 10));
  const std::string claim =
      fmt::format("{}, and a guard band of {}", table.coverage(), percent_text(band));
  std::optional<Search> search{std::in_place, design, band, Search::Start::kAmple, monitor};
  bool was_found = search->run();
  // Where such a key overrides mu, that cannot keep up with an ample tau.
  const auto overrides = [&](const char* prefix) {
    return !design.settings().keys_under(prefix).empty();
  };
  if (!was_found && std::ranges::any_of(std::array{"rise.", "fall.", "instance."}, overrides))
    was_found = search.emplace(design, band, Search::Start::kAsGiven, monitor).run();
  Answer answer{.title = "Datasheet of " + design.name(), .conclusion = "INTERRUPTED\n"};
  if (monitor.should_stop()) return answer;

  const Answer verdict = verify(search->design(), {}, monitor);
  if (!was_found || !verdict.ok || verdict.is_undecided) {
    answer.ok = verdict.ok && verdict.is_undecided;
    answer.is_undecided = answer.ok;
    answer.conclusion =
        fmt::format("Nothing was written: no settings were proved {}. {}\n{}\n", claim,
                    verdict.ok && !verdict.is_undecided ? "These hold without it, so lower --guard:"
                                                        : "To see what stands in the way:",
                    command_for("verify", search->design()));
    return answer;
  }

  answer = datasheet(search->design(), monitor);
  if (monitor.should_stop()) return answer;
  const std::string lines = config_text(search->assignments());
  answer.conclusion += fmt::format("\n{} has these, which are proved {}:\n{}", file, claim, lines);
  answer.files.push_back(
      {file, fmt::format("# Proved by frogsim margins {}.\n# Give the same delays with it.\n{}",
                         claim, lines)});
  return answer;
}

}  // namespace frogsim
