#include "testbench/frog/world_bench.h"

#include <algorithm>
#include <utility>

#include "src/run/cycles/cycle_bench.h"
#include "src/support/text.h"
#include "testbench/frog/bench_parts.h"
#include "testbench/frog/printouts/learning_summary.h"
#include "testbench/frog/printouts/reasons.h"
#include "testbench/frog/stimulus/script_format.h"

namespace frogsim::frog {
namespace {

constexpr TrackId kDecisionTrack{2};

// Positions among the output pins. The decision lines are in the order of Decision.
constexpr std::size_t kMiuout = 0;
constexpr std::size_t kAlarm = 1;
constexpr std::size_t kFeed = 3;
constexpr std::size_t kFirstDecisionLine = 4;
constexpr std::size_t kDecisionLines = 5;

/// All that the machine is shown in one cycle.
struct Scene {
  std::span<const Value> visuals;
  std::size_t region = 0;
  std::optional<reference::Tastes> tastes;  ///< None in a read.
  Body body;
};

Pinout frog_pinout(const World& world) {
  Pinout pinout = memory_inputs(world.visual_count(), {"GOOD", "BAD", "PAIN"}, /*has_ops=*/false);
  add_pins(pinout.inputs, {"STROBE"}, {.edges = kStrobeEdges});
  add_pins(pinout.inputs, {"HUNGER", "FATIGUE", "HERE"}, {.edges = kContextEdges});
  add_numbered(pinout.inputs, "REGION", world.region_count(), {.edges = kContextEdges});
  add_pins(pinout.outputs,
           {"MIUOUTF", "ALARMF", "NODECF", "FEED", "FLEE", "WARY", "IGNORE", "EAT", "TIRED"});
  return pinout;
}

std::vector<Value> inputs_for(const Scene& scene, std::size_t regions) {
  const reference::Tastes tastes = scene.tastes.value_or(reference::Tastes{});
  std::vector<Value> inputs{scene.visuals.begin(), scene.visuals.end()};
  inputs.insert(inputs.end(),
                {tastes.good, tastes.bad, tastes.pain, Value::of(scene.tastes.has_value()),
                 Value::of(!scene.tastes), scene.body.hunger, scene.body.fatigue,
                 Value::of(scene.region == scene.body.location)});
  for (std::size_t r = 0; r < regions; ++r) inputs.push_back(Value::of(r == scene.region));
  return inputs;
}

std::vector<Value> predict(reference::Filter& memory, const Scene& scene) {
  const reference::Judgement judgement =
      scene.tastes ? memory.write(scene.region, scene.visuals, *scene.tastes)
                   : memory.read(scene.region, scene.visuals);
  if (!scene.tastes) memory.age(scene.region);
  std::vector<Value> outputs =
      reference::decide(judgement, scene.visuals, scene.body.hunger, scene.body.fatigue,
                        scene.region == scene.body.location);
  outputs.insert(outputs.begin(),
                 {judgement.appetite, judgement.alarm, Value::of(judgement.undecided)});
  return outputs;
}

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
  WorldBench(const BenchContext& context, const World& world, std::size_t chain_length,
             std::unique_ptr<reference::Filter> memory, Settings& settings)
      : CycleBench(context,
                   bench_parts(context, frog_pinout(world), {chain_length, world.visual_count()},
                               chains_of(*memory), settings)),
        world_(world),
        memory_(std::move(memory)),
        timing_(planner().common_timing()),
        latest_end_(checked_run_length(planner().lead_in() + planner().time_to_rest(),
                                       2 * world.trials, timing_.on + timing_.off)),
        encounters_(world),
        learning_(world),
        reasons_(context.netlist, context.engine, world.region_count(), world.visual_count()) {}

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
    add_output_columns(columns, pinout().added_outputs);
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

    Scene scene{stimulus.visuals, encounter.region, std::nullopt, body_};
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

    if (decision == Decision::kFeed) scene.tastes = stimulus.tastes;
    if (decision == Decision::kStung) scene.tastes = {kZero, kZero, stimulus.tastes.pain};
    if (scene.tastes) {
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
    const std::vector<Value> inputs = inputs_for(scene, world_.region_count());
    const std::vector<Value> expected = predict(*memory_, scene);
    return open_cycle({scene.tastes ? "WRITE" : "READ", inputs, expected}, timing_, timing_.lead());
  }

  const World& world_;
  std::unique_ptr<reference::Filter> memory_;
  CycleTiming timing_;
  Time latest_end_;
  Encounters encounters_;
  LearningSummary learning_;
  Reasons reasons_;
  Body body_;
};

}  // namespace

std::unique_ptr<Testbench> world_bench(const BenchContext& context, const World& world,
                                       const reference::Sizes& sizes, Settings& settings) {
  auto memory = std::make_unique<reference::Filter>(context.netlist.top() + ".filter", sizes,
                                                    world.region_count());
  return std::make_unique<WorldBench>(context, world, sizes.chain_length, std::move(memory),
                                      settings);
}

}  // namespace frogsim::frog
