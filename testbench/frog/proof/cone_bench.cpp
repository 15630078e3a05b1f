#include "testbench/frog/proof/cone_bench.h"

#include <algorithm>

#include "modules/core/oscillation.h"
#include "src/run/cycles/script_bench.h"
#include "src/run/fast_engine.h"
#include "testbench/frog/checking/chain_scoreboard.h"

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

bool ConeBench::passes(const Scenes& scenes, LastChanges* last_changes) const {
  FastEngine engine{netlist_, delays_.actual};
  Findings findings;
  const BenchContext context{netlist_, delays_, engine, findings, find_};
  reference::Chain model = *site_.probe.model;
  model.shorten(length_);
  const Script script = script_for(scenes);
  auto scene = scenes.begin();
  const auto predict = [&](std::span<const Value> /*inputs*/) {
    present(model, *scene);
    return std::vector<Value>{};
  };
  auto planner = std::make_unique<WholeCircuitsEdges>(subject_, context);
  LastChangeSink sink;
  sink.rise = planner->lead_in() + subject_.timing.lead();
  const std::unique_ptr<Testbench> bench =
      script_bench(context, script, predict,
                   {pinout_, std::move(planner),
                    std::make_unique<ChainScoreboard>(context, reference::Chains{&model},
                                                      subject_.blueprint.compares_e())});
  if (last_changes != nullptr) engine.add_sink(sink);
  try {
    for (;
         scene != scenes.end() && !findings.has_failed() && !subject_.context.monitor.should_stop();
         ++scene) {
      if (last_changes != nullptr) {
        sink.times = &last_changes->in(scene->region == site_.region, scene->is_write);
        sink.sample =
            sink.rise + subject_.sample(!std::ranges::all_of(scene->tastes, &Value::is_zero));
      }
      bench->step();
      sink.rise += subject_.timing.on + subject_.timing.off;
    }
  } catch (const Oscillation&) {
    return false;
  }
  return !findings.has_failed();
}

}  // namespace frogsim::frog
