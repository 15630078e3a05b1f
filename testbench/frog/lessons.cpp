#include "testbench/frog/lessons.h"

namespace frogsim::frog {
namespace {

std::string belief_of(const reference::Verdict& verdict) {
  if (verdict.undecided) return "unknown";
  if (verdict.alarm > verdict.appetite) return "danger";
  return verdict.appetite >= kHalf ? "good food" : "bad food";
}

std::string truth_of(const reference::Tastes& tastes) {
  if (!tastes.pain.is_zero()) return "danger";
  return tastes.good >= tastes.bad ? "good food" : "bad food";
}

Cell source_of(const reference::Verdict& verdict) {
  if (verdict.undecided) return {};
  return verdict.level == 0 ? "other regions" : "level " + std::to_string(verdict.level);
}

}  // namespace

Lessons::Lessons(const World& world)
    : world_(world), tallies_(world.stimuli.size(), std::vector<Tally>(world.region_count())) {}

void Lessons::record(Encounter encounter, Decision decision) {
  Tally& tally = tallies_[encounter.stimulus][encounter.region];
  ++tally.seen;
  if (decision == Decision::kFeed || decision == Decision::kStung) ++tally.tried;
}

Table Lessons::table(reference::Filter memory) const {
  using enum Column::Type;
  Table table{"learned",
              "What FROG has learned",
              {{"stimulus", kText},
               {"region", kCount},
               {"seen", kCount},
               {"tried", kCount},
               Column::rounded("miuout"),
               Column::rounded("alarm"),
               {"known_from", kText},
               {"belief", kText},
               {"truth", kText}},
              {}};
  for (std::size_t s = 0; s < world_.stimuli.size(); ++s) {
    const Stimulus& stimulus = world_.stimuli[s];
    for (std::size_t region = 0; region < world_.region_count(); ++region) {
      if (stimulus.probability[region].is_zero()) continue;
      const reference::Verdict verdict = memory.read(region, stimulus.visuals);
      const Tally& tally = tallies_[s][region];
      table.rows.push_back({stimulus.name, count_cell(region + 1), count_cell(tally.seen),
                            count_cell(tally.tried), verdict.appetite, verdict.alarm,
                            source_of(verdict), belief_of(verdict), truth_of(stimulus.tastes)});
    }
  }
  return table;
}

}  // namespace frogsim::frog
