#include "src/experiments/worst_corner.h"

#include <algorithm>
#include <random>

#include "src/experiments/batch/shrink.h"
#include "src/experiments/batch/variant_runner.h"
#include "src/experiments/yield.h"
#include "src/netlist/graph.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

constexpr Value kNotch = Value::from_steps(Value::kStepsPerOne / 1000);
constexpr Value kWidestTried = Value::hundredths(95);
constexpr int kRandomTries = 80;
constexpr int kMostPasses = 4;
constexpr std::size_t kNetsNearFailure = 120;

struct Choice {
  NetId net;
  Corner corner;
};

/// Some elements at the ends of their spread, the rest nominal, and a spread at which that fails.
struct Candidate {
  std::vector<Choice> choices{};
  Value spread{};
  RunResult failure{};
};

// Most corners of a small spread pass, and a pass says nothing of how close it was. So each climb
// starts from a failure at a wide spread, and flips elements for as long as that lets it narrow.
class Search {
 public:
  Search(const Design& design, DelayTable table, Monitor& monitor)
      : netlist_(design.netlist()),
        table_(std::move(table)),
        runner_(design, table_.nominal),
        monitor_(monitor) {}

  RunResult judge(const std::vector<Choice>& choices, Value spread) const {
    return runner_.judge(delays_at(choices, spread));
  }

  bool fails(const std::vector<Choice>& choices, Value spread) const {
    return runner_.fails(delays_at(choices, spread));
  }

  Candidate climb(std::uint64_t restart) const {
    Candidate best{.failure = judge({}, kZero)};
    if (!best.failure.passes()) return best;
    std::seed_seq seeds{table_.seed, restart};
    std::mt19937_64 random{seeds};
    best = random_failure(random);
    if (best.failure.passes()) return best;

    focus(best);
    narrow(best);
    for (int pass = 0; pass < kMostPasses && best.choices.size() <= kNetsNearFailure; ++pass) {
      const Value before = best.spread;
      for (std::size_t i = 0; i < best.choices.size() && !monitor_.should_stop(); ++i)
        try_flipping(best, i);
      if (pass > 0 && best.spread == before) break;
    }
    best.failure = judge(best.choices, best.spread);
    return best;
  }

 private:
  Delays delays_at(const std::vector<Choice>& choices, Value spread) const {
    Delays delays = table_.nominal;
    for (const auto& [net, corner] : choices)
      delays[net].time = Spread{spread}.at(corner, delays[net].time);
    return delays;
  }

  Candidate random_failure(std::mt19937_64& random) const {
    const Value least = std::min(table_.spread.fraction, kWidestTried);
    Candidate candidate;
    for (int attempt = 0;
         attempt < kRandomTries && candidate.failure.passes() && !monitor_.should_stop();
         ++attempt) {
      candidate.choices.clear();
      for (const NetId net : netlist_.ids()) {
        if (!netlist_[net].is_input())
          candidate.choices.push_back({net, random() % 2 == 0 ? Corner::kMin : Corner::kMax});
      }
      candidate.spread = least + Value::from_steps(std::int64_t{(kWidestTried - least).steps()} *
                                                   attempt / kRandomTries);
      candidate.failure = judge(candidate.choices, candidate.spread);
    }
    return candidate;
  }

  /// Keeps only the choices near the failure, or failing that, those that it needs.
  void focus(Candidate& candidate) const {
    if (candidate.choices.size() <= kNetsNearFailure) return;
    const auto still_fails = [&](const std::vector<Choice>& choices) {
      return !monitor_.should_stop() && fails(choices, candidate.spread);
    };
    if (const auto failed = netlist_.find(candidate.failure.element)) {
      const std::vector<NetId> near = nets_upstream(netlist_, *failed, kNetsNearFailure);
      std::vector<Choice> fewer = candidate.choices;
      std::erase_if(
          fewer, [&](const Choice& choice) { return std::ranges::count(near, choice.net) == 0; });
      if (still_fails(fewer)) candidate.choices = std::move(fewer);
    }
    if (candidate.choices.size() > kNetsNearFailure)
      candidate.choices = without_needless(candidate.choices, still_fails);
  }

  void narrow(Candidate& candidate) const {
    int passing = 0;
    int failing = (candidate.spread + kNotch - Value::from_steps(1)).steps() / kNotch.steps();
    // One notch down first: after most flips that passes, and then there is nothing to bisect.
    for (int tried = failing - 1; failing - passing > 1; tried = (passing + failing) / 2) {
      const Value spread = Value::from_steps(std::int64_t{tried} * kNotch.steps());
      (fails(candidate.choices, spread) ? failing : passing) = tried;
      if (failing == tried) candidate.spread = spread;
    }
  }

  /// A flip that does no harm is kept too, since some gains need two.
  void try_flipping(Candidate& candidate, std::size_t i) const {
    Corner& corner = candidate.choices[i].corner;
    const Corner before =
        std::exchange(corner, corner == Corner::kMin ? Corner::kMax : Corner::kMin);
    if (fails(candidate.choices, candidate.spread)) {
      narrow(candidate);
    } else {
      corner = before;
    }
  }

  const Netlist& netlist_;
  DelayTable table_;
  VariantRunner runner_;
  Monitor& monitor_;
};

void describe(Answer& answer, const Design& design, const Search& search, Candidate worst,
              Value allowed) {
  const bool is_within = worst.spread <= allowed;
  worst.choices = without_needless(worst.choices, [&](const std::vector<Choice>& fewer) {
    return search.fails(fewer, worst.spread);
  });
  const RunResult failure = search.judge(worst.choices, worst.spread);

  Table table{"corner",
              "The worst corner found; all other delays are nominal",
              text_columns({"element", "delay"}),
              {}};
  std::vector<std::string> assignments{"delay.spread=" + percent_text(worst.spread),
                                       "delay.corner=typ"};
  for (const auto& [net, corner] : worst.choices) {
    const std::string& name = design.netlist()[net].name;
    table.rows.push_back({name, corner == Corner::kMin ? "fast" : "slow"});
    assignments.push_back(
        fmt::format("corner.{}={}", name, corner == Corner::kMin ? "min" : "max"));
  }
  const Design cornered = with_settings(design, assignments);
  confirm_on_systemc(cornered, failure);

  const std::string command = command_for("run", cornered, {"--vcd", "corner.vcd"});
  answer.tables = {std::move(table)};
  answer.ok = !is_within;
  answer.conclusion = fmt::format(
      "It fails from a spread of {}, which is {} the {} allowed, with {} at {}. To replay "
      "it:\n{}\n",
      percent_text(worst.spread), is_within ? "within" : "beyond", percent_text(allowed),
      failure.kind, failure.element, command);
  answer.facts = {{"failing_corners", count_cell(is_within ? 1 : 0)},
                  {"fails_from_percent", 100.0 * worst.spread.steps() / Value::kStepsPerOne},
                  {"kind", failure.kind},
                  {"element", failure.element},
                  {"replay", command}};
}

}  // namespace

Answer worst_corner(const Design& given, std::size_t restarts, const Execution& execution) {
  const Design design = with_a_spread(given);
  const DelayTable table = Simulation{design, fastest_engine_for(design)}.delay_table();
  const Search search{design, table, execution.monitor};

  // A climb's result carries its spread, in steps, in place of a time. The best is climbed again.
  BatchResults batch{restarts, 1, design, "worst", execution};
  batch.run([&](std::size_t restart, std::uint64_t /*sample*/) {
    const Candidate found = search.climb(restart);
    return RunResult{found.failure.kind, {}, Time{found.spread.steps()}};
  });
  const auto best =
      std::ranges::min_element(batch.points(), {}, [](const PointResults& point_results) {
        return point_results.failures.empty() ? kNever : point_results.first_result().time;
      });

  Answer answer{.title = "Worst corner of " + design.name(), .is_measurement = true};
  if (best->failures.empty()) {
    answer.conclusion = fmt::format("No failing corner was found, at any spread up to {}.\n",
                                    percent_text(kWidestTried));
    answer.facts = {{"failing_corners", count_cell(0)}};
  } else {
    Monitor unstoppable;
    const Search final_search{design, table, unstoppable};
    describe(answer, design, final_search,
             final_search.climb(static_cast<std::size_t>(best - batch.points().begin())),
             table.spread.fraction);
  }
  batch.sign_as_part(answer);
  admit_gaps(answer, design);
  return answer;
}

}  // namespace frogsim
