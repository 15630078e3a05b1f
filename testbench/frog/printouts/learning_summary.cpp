#include "testbench/frog/printouts/learning_summary.h"

namespace frogsim::frog {
namespace {

std::string belief_of(const reference::Judgement& judgement) {
  if (judgement.undecided) return "unknown";
  if (judgement.alarm > judgement.appetite) return "danger";
  return judgement.appetite >= kHalf ? "good food" : "bad food";
}

std::string truth_of(const reference::Tastes& tastes) {
  if (!tastes.pain.is_zero()) return "danger";
  return tastes.good >= tastes.bad ? "good food" : "bad food";
}

Cell source_of(const reference::Judgement& judgement) {
  if (judgement.undecided) return {};
  return judgement.level == 0 ? "other regions" : "level " + std::to_string(judgement.level);
}

}  // namespace

LearningSummary::LearningSummary(const World& world)
    : world_(world), counts_(world.stimuli.size(), std::vector<Counts>(world.region_count())) {}

void LearningSummary::record(Encounter encounter, Decision decision) {
  Counts& counts = counts_[encounter.stimulus][encounter.region];
  ++counts.seen;
  if (decision == Decision::kFeed || decision == Decision::kStung) ++counts.tried;
}

Table LearningSummary::table(reference::Filter memory) const {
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
      const reference::Judgement judgement = memory.read(region, stimulus.visuals);
      const Counts& counts = counts_[s][region];
      table.rows.push_back({stimulus.name, count_cell(region + 1), count_cell(counts.seen),
                            count_cell(counts.tried), judgement.appetite, judgement.alarm,
                            source_of(judgement), belief_of(judgement), truth_of(stimulus.tastes)});
    }
  }
  return table;
}

}  // namespace frogsim::frog
