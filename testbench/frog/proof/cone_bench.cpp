#include "testbench/frog/proof/cone_bench.h"

#include <algorithm>

#include "modules/core/oscillation.h"
#include "src/analysis/races/races.h"
#include "src/run/cycles/script_bench.h"
#include "src/run/fast_engine.h"
#include "testbench/frog/checking/chain_scoreboard.h"
#include "testbench/frog/duts.h"

namespace frogsim::frog {
namespace {

Cone with_all_inputs(Cone cone, std::span<const NetId> pins) {
  for (const NetId pin : pins) cone.add(pin);
  return cone;
}

/// Gives a part of a circuit the edges that were planned for the whole.
class WholeCircuitsEdges final : public CyclePlanner {
 public:
  WholeCircuitsEdges(const Subject& subject, const BenchContext& context, Settings none = {})
      : CyclePlanner(context.netlist, context.delays, none, {}), subject_(subject) {}

 private:
  Time time_to_settle() const override { return subject_.time_to_rest / 2; }
  CycleTiming plan(const CycleSettings& /*given*/) const override { return subject_.timing; }

  const Subject& subject_;
};

struct LastChangeSink final : ChangeSink {
  PerNet<Time>* times = nullptr;
  Time rise{}, sample{};

  void consume(std::span<const Change> changes) override {
    for (const Change& change : changes) {
      if (change.time <= sample)
        (*times)[change.net] = std::max((*times)[change.net], change.time - rise);
    }
  }
};

}  // namespace

ConeBench::ConeBench(const Subject& subject, const ChainCone& chain)
    : subject_(subject),
      site_(chain.site()),
      length_(chain.length()),
      cone_(with_all_inputs(chain.cone(), subject.pins)),
      netlist_(cone_.netlist()),
      find_([this](std::string_view name) {
        const std::optional<NetId> net = subject_.context.find(name);
        return net ? cone_.position_of(*net) : std::nullopt;
      }),
      pinout_{subject.blueprint.pinout.inputs} {
  delays_.nominal = delays_.actual = cone_.delays(subject.context.delays.actual);
  const auto port_of = [&](NetId net) {
    return std::string{local_name(netlist_, netlist_[net].name)};
  };
  for (std::size_t i = 0; i < subject.pins.size(); ++i)
    pinout_.inputs[i].port = port_of(cone_.position_of(subject.pins[i]).value());
  // As an output, E is compared even after NBHOOD has fallen, which a chain's scoreboard omits.
  if (const OptionalNet e = site_.probe.elements[0].e;
      e && subject.blueprint.name == TStarCircuit::kName)
    pinout_.outputs = {{port_of(cone_.position_of(*e).value())}};
  for (const NetId net : netlist_.ids()) {
    if (!cone_.members()[net].is_cut) continue;
    pinout_.inputs.push_back({.port = port_of(net), .edges = kContextEdges});
    cut_is_in_use_line_.push_back(chain.is_in_use_line(cone_.members()[net].net));
  }
}

Script ConeBench::script_for(const Scenes& scenes) const {
  Script script{.pinout = {.inputs = std::vector<Pin>(pinout_.inputs.size())}};
  script.rows.reserve(scenes.size());
  script.values.reserve(scenes.size() * pinout_.inputs.size());
  for (const Scene& scene : scenes) {
    script.rows.push_back({.holds_enable = scene.holds_nbhood});
    add_inputs(script.values, scene, subject_.blueprint);
    for (const bool is_in_use_line : cut_is_in_use_line_)
      script.values.push_back(Value::of(is_in_use_line || scene.is_stumped));
  }
  return script;
}

void ConeBench::present(reference::Chain& model, const Scene& scene) const {
  const bool is_own = scene.region == site_.region;
  const Pattern seen = site_.seen_in(scene);
  if (is_own || (!scene.is_write && scene.is_stumped))
    model.present(std::span{seen}.first(site_.visuals.size()), scene.tastes.at(site_.memory),
                  is_own && scene.nbhood);
  const Shape& shape = subject_.blueprint.shape;
  if (scene.is_write || !shape.decays()) return;
  if (shape.ageing == Ageing::kAll) {
    model.age(std::vector<char>(length_, 1));
  } else if (is_own) {
    model.age(std::nullopt);
  }
}

/// One run of some scenes.
class ConeBench::Play {
 public:
  Play(const ConeBench& bench, Engine& engine, const Scenes& scenes)
      : context_{bench.netlist_, bench.delays_, engine, findings_, bench.find_},
        model_(*bench.site_.probe.model),
        script_(bench.script_for(scenes)) {
    model_.shorten(bench.length_);
    auto predict = [this, &bench, scene = scenes.begin()](std::span<const Value>) mutable {
      bench.present(model_, *scene++);
      return std::vector<Value>(bench.pinout_.outputs.size(), model_.elements()[0].e);
    };
    auto planner = std::make_unique<WholeCircuitsEdges>(bench.subject_, context_);
    first_rise = planner->lead_in() + bench.subject_.timing.lead();
    testbench =
        script_bench(context_, script_, predict,
                     {bench.pinout_, std::move(planner),
                      std::make_unique<ChainScoreboard>(
                          context_, probe_chains(bench.netlist_, bench.find_, {&model_}, findings_),
                          bench.subject_.blueprint.compares_e())});
  }

  bool has_failed() const { return findings_.has_failed(); }

 private:
  Findings findings_;
  BenchContext context_;
  reference::Chain model_;
  Script script_;

 public:
  Time first_rise{};
  std::unique_ptr<Testbench> testbench;
};

Time ConeBench::sample_in(const Scene& scene) const {
  return subject_.sample(!std::ranges::all_of(scene.tastes, &Value::is_zero));
}

bool ConeBench::passes(const Scenes& scenes, LastChanges* last_changes) const {
  FastEngine engine{netlist_, delays_.actual};
  Play play{*this, engine, scenes};
  LastChangeSink sink;
  sink.rise = play.first_rise;
  if (last_changes != nullptr) engine.add_sink(sink);
  try {
    for (const Scene& scene : scenes) {
      if (play.has_failed() || subject_.context.monitor.should_stop()) break;
      if (last_changes != nullptr) {
        sink.times = &last_changes->in(scene.region == site_.region, scene.is_write);
        sink.sample = sink.rise + sample_in(scene);
      }
      play.testbench->step();
      sink.rise += subject_.timing.on + subject_.timing.off;
    }
  } catch (const Oscillation&) {
    return false;
  }
  return !play.has_failed();
}

std::optional<Doubt> ConeBench::doubt_over_tolerance(const Scenes& scenes,
                                                     LastChanges& last_changes,
                                                     bool wants_corner) const {
  StimulusRecorder recorder{netlist_, delays_.actual};
  Play play{*this, recorder, scenes};
  recorder.start(*play.testbench);
  for (std::size_t i = 0; i < scenes.size(); ++i) play.testbench->step();
  const Stimulus stimulus = recorder.finish(*play.testbench);

  const Tolerance tolerance = cone_.tolerance(subject_.context.tolerance);
  const Races races{netlist_, tolerance, stimulus, subject_.context.monitor};
  if (std::optional<Doubt> doubt = races.doubt(wants_corner, subject_.context.monitor)) {
    doubt->place = cone_.members()[doubt->place].net;
    return doubt;
  }
  const Time period = subject_.timing.on + subject_.timing.off;
  const auto rise = [&](std::size_t i) { return play.first_rise + static_cast<int>(i) * period; };
  races.for_each_last_change([&](NetId net, Time start, Time last) {
    // It bears on the first sample after its start.
    auto i = static_cast<std::size_t>(std::max<Time::rep>((start - play.first_rise) / period, 0));
    while (i < scenes.size() && rise(i) + sample_in(scenes[i]) <= start) ++i;
    if (i >= scenes.size()) return;
    Time& time = last_changes.in(scenes[i].region == site_.region, scenes[i].is_write)[net];
    time = std::max(time, last - rise(i));
  });
  return std::nullopt;
}

}  // namespace frogsim::frog
