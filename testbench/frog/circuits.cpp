#include "testbench/frog/circuits.h"

#include <array>
#include <memory>

#include "modules/frog/frog.h"
#include "src/formats/quantities.h"
#include "testbench/common/examples.h"
#include "testbench/frog/script_bench.h"
#include "testbench/frog/suites.h"
#include "testbench/frog/world_bench.h"

namespace frogsim::frog {
namespace {

using Inputs = std::span<const Value>;
using Outputs = std::vector<Value>;
using Module = std::unique_ptr<sc_core::sc_module>;

constexpr std::int64_t kLongestChain = 10'000;
constexpr std::size_t kMostTStars = 40'000;
constexpr std::size_t kMemoriesPerPlane = 3;
constexpr std::size_t kMiuLevels = 4;

std::size_t read_chain_length(Settings& settings) {
  const auto length = settings.get(
      "chain.length", [](std::string_view text) { return parse_whole(text, 1, kLongestChain); });
  return length ? static_cast<std::size_t>(*length) : Shape{}.chain_length;
}

void require_buildable(const Shape& shape, std::size_t memories) {
  const std::size_t count = memories * ((std::size_t{1} << shape.visuals) - 1) * shape.chain_length;
  if (count <= kMostTStars) return;
  throw UserError(
      "this circuit would have {} T*-elements, and the limit is {}; lower chain.length, or use "
      "fewer visuals or regions",
      count, kMostTStars);
}

reference::Sizes sizes_of(const Shape& shape) {
  return {shape.visuals, shape.chain_length, shape.decay_step};
}

Outputs outputs_of(const reference::Verdict& verdict) {
  return {verdict.appetite, verdict.alarm, Value::of(verdict.undecided)};
}

/// A1..AN, then the tastes, then NBHOOD.
Pinout memory_inputs(const Shape& shape, std::initializer_list<std::string> tastes = {"B"}) {
  Pinout pinout{.chain_length = shape.chain_length};
  add_numbered(pinout.inputs, "A", shape.visuals);
  add_pins(pinout.inputs, tastes, Role::kB);
  add_pins(pinout.inputs, {"NBHOOD"}, Role::kNbhood);
  return pinout;
}

/// Presents inputs that are laid out as memory_inputs() has them.
auto present(auto& model, Inputs in) {
  return model.present(in.first(in.size() - 2), in[in.size() - 2], in.back() == kOne);
}

// Each circuit that takes a script says how to build it, what its pins are, and what to expect.

struct TStarCircuit {
  static constexpr const char* kName = "tstar";
  static constexpr bool kHasOp = true;
  static constexpr bool kHasChains = false;

  static Module build(const Shape& shape) { return std::make_unique<TStar>(kName, shape.visuals); }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs({.visuals = shape.visuals, .chain_length = 1});
    pinout.inputs.back() = {"C", "nbhood", Role::kNbhood};
    pinout.outputs = {{"D", "out"}, {"E", "e"}};
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    auto model = std::make_shared<reference::Chain>(kName, shape.visuals, 1, kZero);
    model->elements()[0].name = kName;
    return {[model](Inputs in) {
              return Outputs{present(*model, in), model->elements()[0].e};
            },
            {model.get()}};
  }
};

struct ChainCircuit {
  static constexpr const char* kName = "chain";
  static constexpr bool kHasOp = true;
  static constexpr bool kHasChains = true;

  static Module build(const Shape& shape) { return std::make_unique<Chain>(kName, shape); }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape);
    add_pins(pinout.outputs, {"OUT"});
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    auto model =
        std::make_shared<reference::Chain>(kName, shape.visuals, shape.chain_length, kZero);
    return {[model](Inputs in) { return Outputs{present(*model, in)}; }, {model.get()}};
  }
};

struct MemoryCircuit {
  static constexpr const char* kName = "memory";
  static constexpr bool kHasOp = true;
  static constexpr bool kHasChains = true;

  static Module build(const Shape& shape) {
    require_buildable(shape, 1);
    return std::make_unique<Memory>(kName, shape);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape);
    add_numbered(pinout.outputs, "LEVEL", shape.visuals);
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    auto model = std::make_shared<reference::Memory>(kName, sizes_of(shape));
    const auto predict = [model](Inputs in) {
      const Inputs levels = present(*model, in);
      return Outputs{levels.begin(), levels.end()};
    };
    return {predict, chains_of(*model)};
  }
};

struct MisCircuit {
  static constexpr const char* kName = "mis";
  static constexpr bool kHasOp = false;
  static constexpr bool kHasChains = false;

  static Module build(const Shape& /*shape*/) { return std::make_unique<Mis>(kName); }
  static Pinout pinout(const Shape& /*shape*/) {
    Pinout pinout{.mis_levels = 1};
    add_pins(pinout.inputs, {"G", "B", "P"});
    add_pins(pinout.outputs, {"OUT", "ALARM", "NODEC"});
    return pinout;
  }
  static Oracle oracle(const Shape& /*shape*/) {
    return {[](Inputs in) { return outputs_of(reference::weigh(in[0], in[1], in[2])); }, {}};
  }
};

struct MiuCircuit {
  static constexpr const char* kName = "miu";
  static constexpr bool kHasOp = false;
  static constexpr bool kHasChains = false;

  static Module build(const Shape& /*shape*/) { return std::make_unique<Miu>(kName, kMiuLevels); }
  static Pinout pinout(const Shape& /*shape*/) {
    Pinout pinout{.mis_levels = kMiuLevels};
    for (const char* stem : {"G", "B", "P"}) add_numbered(pinout.inputs, stem, kMiuLevels);
    add_pins(pinout.outputs, {"MIUOUT", "ALARMOUT", "NODEC4"});
    return pinout;
  }
  static Oracle oracle(const Shape& /*shape*/) {
    const auto predict = [](Inputs in) {
      return outputs_of(reference::integrate(
          in.first(kMiuLevels), in.subspan(kMiuLevels, kMiuLevels), in.last(kMiuLevels)));
    };
    return {predict, {}};
  }
};

struct PlaneCircuit {
  static constexpr const char* kName = "plane";
  static constexpr bool kHasOp = false;
  static constexpr bool kHasChains = true;

  static Module build(const Shape& shape) {
    require_buildable(shape, kMemoriesPerPlane);
    return std::make_unique<Plane>(kName, shape);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape, {"GOOD", "BAD", "PAIN"});
    pinout.mis_levels = shape.visuals;
    add_pins(pinout.outputs, {"MIUOUT", "ALARMOUT", "NODEC4"});
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    auto model = std::make_shared<reference::Plane>(kName, sizes_of(shape));
    const auto predict = [model, n = shape.visuals](Inputs in) {
      return outputs_of(
          model->present(in.first(n), {in[n], in[n + 1], in[n + 2]}, in.back() == kOne));
    };
    return {predict, chains_of(*model)};
  }
};

struct DecisionCircuit {
  static constexpr const char* kName = "du";
  static constexpr bool kHasOp = false;
  static constexpr bool kHasChains = false;

  static Module build(const Shape& shape) {
    return std::make_unique<DecisionUnit>(kName, shape.visuals);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout;
    add_numbered(pinout.inputs, "A", shape.visuals);
    add_pins(pinout.inputs, {"MIUOUTF", "ALARMF", "NODECF", "HUNGER", "FATIGUE", "HERE"});
    for (Pin& pin : pinout.inputs) pin.is_flag = pin.port == "NODECF" || pin.port == "HERE";
    add_pins(pinout.outputs, {"FEED", "FLEE", "WARY", "IGNORE", "EAT", "TIRED"});
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    const auto predict = [n = shape.visuals](Inputs in) {
      return reference::decide({in[n], in[n + 1], in[n + 2] == kOne}, in.first(n), in[n + 3],
                               in[n + 4], in[n + 5] == kOne);
    };
    return {predict, {}};
  }
};

template <typename Subject>
class Scripted final : public Scenario {
 public:
  Scripted(const std::optional<TextFile>& input, Settings& settings)
      : shape_{.chain_length = Subject::kHasChains ? read_chain_length(settings) : 0},
        script_(input ? *input : built_in_example(std::string{Subject::kName} + ".csv"),
                {Subject::kHasOp, /*has_visuals=*/true, [this](std::size_t visuals) {
                   return Subject::pinout({visuals, shape_.chain_length});
                 }}) {
    shape_.visuals = script_.visual_count();
  }

  Module build() const override { return Subject::build(shape_); }
  std::unique_ptr<Testbench> testbench(const Rig& rig, Settings& settings) const override {
    return script_bench(rig, script_, Subject::oracle(shape_), settings);
  }
  std::vector<Check> checks(Variety variety) const override {
    return suite_for(Subject::kName, sizes_of(shape_), variety);
  }
  std::vector<std::string> shape() const override {
    if (!Subject::kHasChains) return {};
    return {"chain.length=" + std::to_string(shape_.chain_length)};
  }

 private:
  Shape shape_;
  Script script_;
};

class Living final : public Scenario {
 public:
  Living(const std::optional<TextFile>& input, Settings& settings)
      : world_(World::read(input ? *input : built_in_example("1973.toml"), settings)),
        shape_{world_.visual_count(), read_chain_length(settings), world_.decay_step} {}

  Module build() const override {
    require_buildable(shape_, kMemoriesPerPlane * world_.region_count());
    return std::make_unique<Frog>("frog", shape_, world_.region_count());
  }
  std::unique_ptr<Testbench> testbench(const Rig& rig, Settings& settings) const override {
    return world_bench(rig, world_, shape_.chain_length, settings);
  }
  std::vector<Check> checks(Variety variety) const override {
    return suite_for("frog", sizes_of(shape_), variety);
  }
  std::vector<std::string> shape() const override {
    return {"chain.length=" + std::to_string(shape_.chain_length),
            "world.decay=" + to_string(shape_.decay_step)};
  }

 private:
  World world_;
  Shape shape_;
};

template <typename Kind>
std::unique_ptr<Scenario> load(const std::optional<TextFile>& input, Settings& settings) {
  return std::make_unique<Kind>(input, settings);
}

template <typename Subject>
constexpr Circuit kScripted{Subject::kName, load<Scripted<Subject>>};

}  // namespace

std::span<const Circuit> circuits() {
  static constexpr std::array kCircuits{kScripted<TStarCircuit>,    kScripted<ChainCircuit>,
                                        kScripted<MemoryCircuit>,   kScripted<MisCircuit>,
                                        kScripted<MiuCircuit>,      kScripted<PlaneCircuit>,
                                        kScripted<DecisionCircuit>, Circuit{"frog", load<Living>}};
  return kCircuits;
}

}  // namespace frogsim::frog
