// The 1973 run, out of the gate-level circuit.

#include <map>

#include "src/config/csv_reader.h"
#include "src/results/table.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

Report replay(const Arguments& assignments = {}) {
  return report_of(Sandbox{}, Arguments{"run", "frog"} + set(assignments));
}

template <typename Test>
std::vector<int> trials_where(const Report& report, Test test) {
  std::vector<int> trials;
  for (const Record& row : report["rows"]) {
    if (test(row)) trials.push_back(std::stoi(row.at("trial")));
  }
  return trials;
}

/// The rows of a file in tests/data.
std::vector<Arguments> printed(const std::string& name) {
  std::vector<Arguments> rows;
  const auto never = [](const auto& /*text*/) { return false; };
  read_csv(read_text_file(FROGSIM_SOURCE_DIR "/tests/data/" + name), {{"page"}, never, never},
           [&](const CsvRow& row) {
             if (row.line > 1) rows.push_back(row.cells);
           });
  return rows;
}

TEST(Replay, IsWithinAHundredthOfAppendixAAndEqualAfterRoundingIn118Cells) {
  const Report report = replay();
  EXPECT_EQ(report.status, 0);
  int equal = 0;
  for (const Arguments& cell : printed("appendix-a.csv")) {
    const std::string& column = cell[2];
    const std::string& ours = report["rows"].at(std::stoul(cell[1]) - 1).at(column);
    if (column == "decision" || column == "location") {
      EXPECT_EQ(ours, cell[3]) << "trial " << cell[1];
      ++equal;
    } else {
      const Value gap = parse_value(ours) - parse_value(cell[3]);
      EXPECT_LE(std::max(gap, kZero - gap), 0.01_v) << "trial " << cell[1];
      equal += parse_value(fixed_text(parse_value(ours), 2)) == parse_value(cell[3]) ? 1 : 0;
    }
  }
  EXPECT_EQ(printed("appendix-a.csv").size(), 124);
  EXPECT_EQ(equal, 118);
}

int digits_of_appendix_c(const Arguments& assignments) {
  std::map<std::string, std::map<std::string, std::string>> outputs;  // By trial and element.
  int matches = 0;
  for (const Arguments& digit : printed("appendix-c.csv")) {
    auto& dump = outputs[digit[1]];
    if (dump.empty()) {
      const Report report =
          report_of(Sandbox{}, Arguments{"run", "frog", "--dump"} +
                                   set(assignments + Arguments{"world.trials=" + digit[1]}));
      for (const Record& row : report["dump"])
        dump[row.at("element")] = fixed_text(parse_value(row.at("output")), Value::kDecimals);
    }
    // "3 or 5" is a glyph that the scan does not resolve.
    if (digit[4].find(dump.at(digit[2]).at(1 + std::stoul(digit[3]))) != std::string::npos)
      ++matches;
  }
  return matches;
}

TEST(Replay, GivesEveryDigitOfAppendixC) {
  EXPECT_EQ(printed("appendix-c.csv").size(), 203);
  EXPECT_EQ(digits_of_appendix_c({}), 203);
  for (const char* other_rule : {"world.decay=0", "world.t_step=exact", "world.ageing=own"})
    EXPECT_LT(digits_of_appendix_c({other_rule}), 200) << other_rule;
}

TEST(Replay, GivesThePrimaryReasonOfEachDecision) {
  const Report report = replay();
  std::set<std::string> reasons;
  for (const Record& row : report["rows"]) {
    const std::string& reason = row.at("reason");
    const Value value = parse_value(row.at("reason_value"));
    const bool is_from_memory = reason.starts_with("region");
    reasons.insert(is_from_memory ? reason.substr(9, 2) : reason);
    if (!is_from_memory) {
      EXPECT_EQ(value, parse_value(row.at(reason)));
    } else if (reason.find("PM") != std::string::npos) {
      EXPECT_EQ(value, parse_value(row.at("alarm")));
    } else {
      EXPECT_EQ(reason.find("GTM") != std::string::npos ? value : kOne - value,
                parse_value(row.at("miuout")));
    }
    if (is_from_memory) {
      EXPECT_EQ(row.at("asked"), reason.starts_with("region " + row.at("region")) ? "own" : "all");
    }
  }
  EXPECT_THAT(reasons, ElementsAre("BT", "GT", "PM", "fatigue", "hunger"));
  EXPECT_EQ(report["rows"][0].at("innate"), "0.8");
  EXPECT_EQ(report["rows"][0].at("asked"), "all");
}

TEST(Replay, GivesTheKnownCounts) {
  using Counts = std::map<std::string, int>;
  const Report report = replay();
  Counts decisions;
  Counts encounters;
  for (const Record& row : report["rows"]) {
    ++decisions[row.at("decision")];
    ++encounters[row.at("stimulus") + row.at("region")];
  }
  EXPECT_EQ(
      decisions,
      (Counts{
          {"ignore", 114}, {"feed", 95}, {"wary", 20}, {"stung", 11}, {"tired", 6}, {"flee", 4}}));
  EXPECT_EQ(encounters, (Counts{{"fly1", 24},
                                {"fly2", 12},
                                {"fly3", 13},
                                {"grasshopper1", 12},
                                {"grasshopper3", 23},
                                {"grasshopper4", 12},
                                {"scorpion3", 19},
                                {"honeybee1", 26},
                                {"honeybee2", 34},
                                {"ladybug2", 18},
                                {"ladybug4", 22},
                                {"beetle2", 24},
                                {"beetle4", 11}}));
}

TEST(Replay, MakesTheMistakesOfSection52) {
  const Report report = replay();
  const auto mistaken = [&](const char* stimulus, const char* region,
                            const char* decision = nullptr) {
    return trials_where(report, [&](const Record& row) {
      return row.at("stimulus") == stimulus && row.at("region") == region &&
             parse_value(row.at("miuout")) >= kHalf &&
             (decision == nullptr || row.at("decision") == decision);
    });
  };
  EXPECT_THAT(mistaken("honeybee", "1"), ElementsAre(67, 73, 99, 117, 127, 150));
  EXPECT_EQ(mistaken("honeybee", "1", "feed").size(), 5);
  // Section 5.2 tells of those from 214 on. At 69 and 74 the advice came from other regions.
  EXPECT_THAT(mistaken("ladybug", "4", "feed"), ElementsAre(69, 74, 224, 229, 250));
  EXPECT_THAT(mistaken("ladybug", "4", "ignore"), ElementsAre(214, 225));
  EXPECT_THAT(mistaken("ladybug", "4"), ElementsAre(69, 74, 214, 224, 225, 229, 250));
  for (const std::size_t trial : {214U, 225U})
    EXPECT_EQ(report["rows"][trial - 1].at("hunger"), "0.45");
}

TEST(Replay, DecidesAsItWouldWithoutDecay) {
  const Report plain = replay({"world.decay=0"});
  EXPECT_EQ(plain.fields.at("elements"), "21492");
  EXPECT_EQ(replay().column("rows", "decision"), plain.column("rows", "decision"));
}

TEST(Replay, HoldsForTwentySeedsAtATenPercentSpread) {
  const Report nominal = replay();
  std::set<std::string> change_counts;
  for (int seed = 1; seed <= 20; ++seed) {
    const Report report = replay({"delay.spread=10%", "seed=" + std::to_string(seed)});
    EXPECT_EQ(report.status, 0) << "seed " << seed;
    EXPECT_TRUE(report["rows"] == nominal["rows"]) << "seed " << seed;
    change_counts.insert(report.fields.at("changes"));
  }
  EXPECT_GT(change_counts.size(), 10) << "the seeds should give different machines";
}

TEST(Replay, HoldsWithTransportGatesAndAtOtherTimeScales) {
  const Report nominal = replay();
  for (const Arguments& delays : {Arguments{"delay.model=transport"}, Arguments{"delay.gates=1ps"},
                                  Arguments{"delay.gates=0"},
                                  Arguments{"delay.gates=1ms", "delay.tau=8ms", "delay.mu=30ms"}}) {
    const Report report = replay(delays);
    EXPECT_EQ(report.status, 0) << delays[0];
    EXPECT_TRUE(report.untimed_rows() == nominal.untimed_rows()) << delays[0];
  }
}

TEST(Replay, SaysWhatWasLearnedAndDumpsEveryTStar) {
  const Report report = report_of(Sandbox{}, {"run", "frog", "--dump"});
  EXPECT_EQ(report["dump"].size(), 540);
  EXPECT_EQ(report["dump"][0].at("t_stored"), "0.72");
  std::map<std::string, std::string> beliefs;
  for (const Record& row : report["learned"])
    beliefs[row.at("stimulus") + row.at("region")] = row.at("belief");
  EXPECT_EQ(beliefs.at("honeybee1"), "bad food");
  EXPECT_EQ(beliefs.at("ladybug4"), "good food");
  EXPECT_EQ(beliefs.at("scorpion3"), "danger");
}

}  // namespace
}  // namespace frogsim::test
