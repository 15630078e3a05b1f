#include "testbench/art2/acceptance.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "testbench/art2/groupings.h"
#include "testbench/art2/presenter.h"
#include "testbench/art2/records.h"
#include "testbench/kit/lab.h"

namespace frogsim::art2 {
namespace {

using kit::kOurs;
using kit::kSource;
using kit::Lab;
using Results = std::vector<Result>;

constexpr std::array kSearches{"clean", "race"};

/// The user's settings, but for those that the source's experiment fixes.
Conditions conditions_of(const Lab& lab, const Part& part, std::string_view search) {
  return lab
      .setup({fmt::format("art2.search={}", search), fmt::format("art2.rho={}", part.rho),
              fmt::format("art2.theta={}", part.theta), "art2.categories=8"})
      .conditions<Conditions>();
}

Pattern pattern_of(const Part& part, const Record& record) {
  const Inputs& values = part.patterns.at(static_cast<std::size_t>(record.pattern - 'A'));
  return {{record.pattern}, {values.begin(), values.end()}, record.learning == 1};
}

Result result_of(const Record& record) {
  const Vector weights{record.weights.begin(), record.weights.end()};
  return {.winner = record.winner,
          .reset = record.reset == 1,
          .normr = record.normr,
          .scores = {record.scores.begin(), record.scores.end()},
          .up = weights,
          .down = weights};
}

Results recorded(const Part& part, std::size_t steps = kSteps) {
  Results results;
  for (std::size_t i = 0; i < steps; ++i) results.push_back(result_of(part.records.at(i)));
  return results;
}

Results replay(const Lab& lab, const Part& part, std::string_view search) {
  Presenter presenter{conditions_of(lab, part, search).traits};
  Results results;
  for (const Record& record : part.records)
    results.push_back(presenter.present(pattern_of(part, record)));
  return results;
}

/// `results` must start with the `wanted` rows.
void expect_rows(Lab& lab, const std::string& name, const Results& results, const Results& wanted) {
  double matching = 0;
  double gap = 0;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (agree(results[i], wanted[i])) ++matching;
    gap = std::max(gap, largest_gap(results[i], wanted[i]));
  }
  lab.expect(name + ": rows that match", matching, kit::exactly(static_cast<double>(wanted.size())),
             learning(kSource));
  lab.expect(name + ": largest error", gap, kit::between(0, kTolerance), learning(kSource));
}

/// With the two decimals that the source prints.
std::string choice_text(Node winner, double normr) {
  return fmt::format("node {}, normr {:.2f}", winner, normr);
}

void expect_choice(Lab& lab, const std::string& name, const Result& result, Node winner,
                   double normr, kit::Claim claim = learning(kOurs)) {
  // One check, since an unused node has a normr of 1 whether or not any other has learnt.
  lab.expect_text(name, choice_text(result.winner, result.normr), choice_text(winner, normr),
                  claim);
}

void race_records(Lab& lab) {
  expect_rows(lab, "a1 steps 1-9", replay(lab, kA1, "race"), recorded(kA1, 9));
  for (const Part* part : {&kA2, &kB1, &kB2})
    expect_rows(lab, part->name, replay(lab, *part, "race"), recorded(*part));
}

void unexplained_record(Lab& lab) {
  const Record& last = kA1.records.back();
  const Result result = replay(lab, kA1, "race").back();
  expect_choice(lab, "a1 step 10, as recorded", result, last.winner, last.normr,
                learning(kit::kElusive));
  expect_choice(lab, "a1 step 10, as in our prototype", result, 4, 1);
  Presenter presenter{conditions_of(lab, kA1, "race").traits};
  for (std::size_t i = 0; i + 1 < kSteps; ++i)
    presenter.present(pattern_of(kA1, kA1.records.at(i)));
  presenter.exclude({false, false, false, false, true, true, true, true});
  expect_choice(lab, "with unused nodes barred", presenter.present(pattern_of(kA1, last)),
                last.winner, last.normr);
}

/// Recorded nodes 7, 1 and 2 become 1, 2 and 3. Node 3, which is unused, takes the free place.
Results renamed(Results results) {
  constexpr std::array<std::size_t, 8> kNewName{0, 2, 3, 7, 4, 5, 6, 1};
  for (Result& result : results) {
    result.winner = static_cast<Node>(kNewName.at(static_cast<std::size_t>(result.winner)));
    const Vector scores = result.scores;
    for (std::size_t node = 0; node < scores.size(); ++node)
      result.scores[kNewName.at(node)] = scores[node];
  }
  return results;
}

void clean_records(Lab& lab) {
  for (const Part* part : {&kA2, &kB2})
    expect_rows(lab, part->name, replay(lab, *part, "clean"), recorded(*part));
  expect_rows(lab, "b1, renamed", replay(lab, kB1, "clean"), renamed(recorded(kB1)));
  const Results a1 = replay(lab, kA1, "clean");
  expect_rows(lab, "a1 steps 1-8", a1, recorded(kA1, 8));
  for (const std::size_t step : {9U, 10U}) {
    const std::string name = fmt::format("a1 step {}", step);
    expect_choice(lab, name, a1[step - 1], 4, 1);
    lab.expect(name + ": nodes reset", a1[step - 1].barred, kit::exactly(1), learning(kOurs));
    lab.expect(name + ": reset flag", a1[step - 1].reset ? 1 : 0, kit::exactly(1), learning(kOurs));
  }
}

/// "A0 B- ...", where a dash is a null.
std::string winners_of(const Part& part, const Results& results) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < kSteps; ++i) {
    words.push_back(part.records.at(i).pattern + (results[i].outcome == Outcome::kNull
                                                      ? "-"
                                                      : std::to_string(results[i].winner)));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

void expect_learnt_weights(Lab& lab, const std::string& name, const Results& results) {
  double matching = 0;
  for (const std::size_t step : kWeightsOnlySteps) {
    const Result& result = results[step - 1];
    // The source's errors on B, C and D took up nodes, which shifts its winners and scores.
    Result wanted = result_of(kC.records.at(step - 1));
    wanted.winner = result.winner;
    wanted.scores = result.scores;
    if (agree(result, wanted)) ++matching;
  }
  lab.expect(name + ": rows with the recorded weights, normr and reset", matching,
             kit::exactly(kWeightsOnlySteps.size()), learning(kSource));
}

void high_threshold(Lab& lab) {
  Part lenient = kC;
  lenient.rho = 0.85;
  for (const std::string search : kSearches) {
    const Results strict = replay(lab, kC, search);
    lab.expect_text(
        search + ", rho 0.98: winners (- is null)", winners_of(kC, strict),
        search == "clean" ? "A0 B- C- D- E1 F2 A0 B- C- D-" : "A0 B- C- D- E7 F1 A0 B- C- D-",
        learning(kOurs));
    expect_learnt_weights(lab, search + ", rho 0.98", strict);
    const Results results = replay(lab, lenient, search);
    lab.expect_text(search + ", rho 0.85: winners", winners_of(lenient, results),
                    "A0 B- C- D- E0 F1 A0 B- C- D-", learning(kOurs));
    lab.expect(search + ", rho 0.85: normr of E", results[4].normr, kit::within(kTolerance, 0.92),
               learning(kOurs));
  }
}

Groupings groupings_of(const Lab& lab, const Part& part, std::string_view search) {
  Groupings groupings{conditions_of(lab, part, search)};
  const Results results = replay(lab, part, search);
  for (std::size_t i = 0; i < kSteps; ++i)
    groupings.add(pattern_of(part, part.records.at(i)), results[i]);
  return groupings;
}

void three_methods(Lab& lab) {
  using Member = Groupings::Member;
  const std::string binary_groups = "A / B E / C / D F";
  const std::string real_groups = "A B E / C / D F";
  for (const std::string search : kSearches) {
    const Groupings binary = groupings_of(lab, kA2, search);
    const Groupings real = groupings_of(lab, kB2, search);
    lab.expect_text("ART2 " + search + ", binary", binary.text(&Member::art2), binary_groups,
                    learning(kSource));
    lab.expect_text("ART2 " + search + ", real", real.text(&Member::art2), real_groups,
                    learning(kSource));
    // The other two methods do not depend on the search.
    if (search != kSearches.back()) continue;
    lab.expect_text("Leader, binary", binary.text(&Member::leader), binary_groups, kSource);
    lab.expect_text("Leader, real", real.text(&Member::leader), real_groups, kSource);
    lab.expect_text("ART1 with fast learning, binary", binary.text(&Member::art1),
                    "A B / C D F / E");
    lab.skip("ART1 with slow learning, binary", "our ART1 has only fast learning");
  }
}

}  // namespace

std::vector<kit::AcceptanceItem> acceptance() {
  return {{"race", race_records},
          {"40th record", unexplained_record},
          {"clean", clean_records},
          {"theta 0.6", high_threshold},
          {"groupings", three_methods}};
}

}  // namespace frogsim::art2
