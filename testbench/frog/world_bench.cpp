#include "testbench/frog/world_bench.h"

#include <algorithm>
#include <utility>

#include "src/run/cycles/cycle_bench.h"
#include "src/support/text.h"
#include "testbench/frog/bench_parts.h"
#include "testbench/frog/duts.h"
#include "testbench/frog/printouts/learning_summary.h"
#include "testbench/frog/printouts/reasons.h"
#include "testbench/frog/stimulus/scene.h"

namespace frogsim::frog {
namespace {

constexpr TrackId kDecisionTrack{2};

// Positions among the output pins. The decision lines are in the order of Decision.
constexpr std::size_t kMiuout = 0;
constexpr std::size_t kAlarm = 1;
constexpr std::size_t kFeed = 3;
constexpr std::size_t kFirstDecisionLine = 4;
constexpr std::size_t kDecisionLines = 5;

Decision decision_from(std::span<const Value> outputs, const Stimulus& stimulus) {
  const auto lines = outputs.subspan(kFirstDecisionLine, kDecisionLines);
  const auto raised = std::ranges::find(lines, kOne);
  if (raised == lines.end()) return Decision::kNone;
  const auto decision = static_cast<Decision>(raised - lines.begin());
  return decision == Decision::kFeed && !stimulus.tastes.pain.is_zero() ? Decision::kStung
                                                                        : decision;
}

class WorldBench final : public CycleBench {
 public:
  WorldBench(const BenchContext& context, const World& world, const Blueprint& blueprint,
             std::shared_ptr<reference::Filter> memory, Settings& settings)
      : CycleBench(context, bench_parts(context, blueprint, chains_of(*memory), settings)),
        world_(world),
        blueprint_(blueprint),
        memory_(std::move(memory)),
        timing_(planner().common_timing()),
        latest_end_(checked_run_length(planner().lead_in() + planner().time_to_rest(),
                                       2 * world.trials, timing_.on + timing_.off)),
        encounters_(world),
        learning_(world),
        reasons_(context, world.region_count(), world.visual_count()) {}

  std::string step_noun() const override { return "trial"; }
  std::size_t step_count() const override { return world_.trials; }
  Time latest_end() const override { return latest_end_; }
  std::vector<std::string> tracks() const override { return {"phase", "stimulus", "decision"}; }
  std::vector<Table> summary() const override { return {learning_.table(*memory_)}; }

  std::vector<Column> columns() const override {
    using enum Column::Type;
    std::size_t widest_name = 0;
    for (const Stimulus& stimulus : world_.stimuli)
      widest_name = std::max(widest_name, display_width(stimulus.name));
    std::vector<Column> columns{{"trial", kCount, std::to_string(step_count()).size()},
                                {"stimulus", kText, widest_name},
                                {"region", kCount},
                                {"location", kCount},
                                {"hunger", kValue, kHundredthsWidth},
                                {"fatigue", kValue, kHundredthsWidth},
                                Column::rounded("miuout"),
                                Column::rounded("alarm"),
                                Column::rounded("feed"),
                                {"decision", kText}};
    Reasons::add_columns(columns, world_.region_count());
    add_output_columns(columns, pinout(), pinout().added_outputs);
    return columns;
  }

  Row step() override {
    const std::size_t trial = begin_step() + 1;
    const bool is_last = trial == step_count();
    const Encounter encounter = encounters_.next();
    const Stimulus& stimulus = world_.stimuli[encounter.stimulus];
    if (is_annotated()) {
      label(kStimulusTrack,
            fmt::format("trial {}: {} in region {}", trial, stimulus.name, encounter.region + 1));
      label(kDecisionTrack, "-");
    }

    Scene scene{.region = encounter.region,
                .hunger = body_.hunger,
                .fatigue = body_.fatigue,
                .is_here = encounter.region == body_.location};
    std::ranges::copy(stimulus.visuals, scene.visuals.begin());
    const std::span<const Value> outputs = show(scene);
    const Decision decision = decision_from(outputs, stimulus);
    Row row{count_cell(trial),
            stimulus.name,
            count_cell(encounter.region + 1),
            count_cell(body_.location + 1),
            body_.hunger,
            body_.fatigue,
            outputs[kMiuout],
            outputs[kAlarm],
            outputs[kFeed],
            std::string{name_of(decision)}};
    if (const auto memory = reasons_.add_cells(row, decision); memory && is_annotated()) {
      if (const OptionalNet answer = reasons_.answer_behind(*memory)) nominate_cause(*answer);
    }
    row.insert(row.end(), outputs.begin() + kFirstDecisionLine + kDecisionLines, outputs.end());
    label(kDecisionTrack, name_of(decision));

    if (decision == Decision::kFeed || decision == Decision::kStung) {
      const auto [good, bad, pain] = stimulus.tastes;
      scene.tastes = pain.is_zero() ? std::array{good, bad, kZero} : std::array{kZero, kZero, pain};
      scene.is_write = scene.nbhood = true;
      close_cycle(/*is_last=*/false);
      show(scene);
    }
    close_cycle(is_last);
    body_.live_through(decision, stimulus, encounter.region);
    learning_.record(encounter, decision);
    return row;
  }

 private:
  std::span<const Value> show(const Scene& scene) {
    std::vector<Value> inputs;
    add_inputs(inputs, scene, blueprint_);
    const std::vector<Value> expected =
        FrogCircuit::predict(*memory_, world_.visual_count(), inputs);
    return open_cycle({scene.is_write ? "WRITE" : "READ", inputs, expected}, timing_,
                      timing_.lead());
  }

  const World& world_;
  const Blueprint& blueprint_;
  std::shared_ptr<reference::Filter> memory_;
  CycleTiming timing_;
  Time latest_end_;
  Encounters encounters_;
  LearningSummary learning_;
  Reasons reasons_;
  Body body_;
};

}  // namespace

std::unique_ptr<Testbench> world_bench(const BenchContext& context, const World& world,
                                       const Blueprint& blueprint, Settings& settings) {
  std::shared_ptr<reference::Filter> memory = FrogCircuit::model(blueprint.shape);
  blueprint.repair(chains_of(*memory));
  return std::make_unique<WorldBench>(context, world, blueprint, std::move(memory), settings);
}

}  // namespace frogsim::frog
