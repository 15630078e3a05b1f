#pragma once

// FROG and its parts. Each says how to build it, what its pins are, and what to
// expect of it.

#include <memory>

#include "modules/frog/frog.h"
#include "modules/frog/tstar_wiring.h"
#include "src/run/cycles/script_bench.h"
#include "src/support/memory.h"
#include "testbench/frog/blueprint.h"
#include "testbench/frog/reference/memory.h"
#include "testbench/frog/stimulus/edge_planner.h"
#include "testbench/frog/stimulus/script_format.h"

namespace frogsim::frog {

using Inputs = std::span<const Value>;
using Outputs = std::vector<Value>;
using Module = std::unique_ptr<sc_core::sc_module>;

inline constexpr std::size_t kMostTStars = 40'000;
inline constexpr std::size_t kMemoriesPerPlane = 3;
inline constexpr std::size_t kMiuLevels = 4;

/// A template may make each T*-element much larger. This is room for the most of Figure 2.3's.
inline constexpr std::size_t kMostPins = 160 * kMostTStars;

inline void require_room_for(std::size_t tstars, const Shape& shape) {
  constexpr std::string_view kAdvice = "lower chain.length, or use fewer visuals or regions";
  const std::size_t pins =
      shape.tstar_wirings ? shape.tstar_wirings->at(shape.visuals - 1).pin_count : 1;
  if (const std::size_t most = std::min(kMostTStars, kMostPins / pins); tstars > most) {
    throw UserError("this circuit would have {} T*-elements, and the limit is {}{}; {}", tstars,
                    most, most < kMostTStars ? " of this size" : "", kAdvice);
  }
  // Measured for Figure 2.3. A larger template is taken to need as much for each pin.
  const std::size_t bytes_each = std::max((85 + 9 * shape.visuals) * kKilobyte, 850 * pins);
  require_memory(tstars * bytes_each, fmt::format("a circuit of {} T*-elements", tstars), kAdvice);
}

inline void require_buildable(const Shape& shape, std::size_t memories) {
  require_room_for(memories * ((std::size_t{1} << shape.visuals) - 1) * shape.chain_length, shape);
}

inline Outputs outputs_of(const reference::Judgement& judgement) {
  return {judgement.appetite, judgement.alarm, Value::of(judgement.undecided)};
}

/// Presents inputs that are laid out as memory_inputs() has them.
auto present(auto& model, Inputs in) {
  return model.present(in.first(in.size() - 2), in[in.size() - 2], in.back() == kOne);
}

struct TStarCircuit {
  static constexpr const char* kName = "tstar";
  static Depth depth(const Shape& /*shape*/) { return {1}; }
  static constexpr bool kHasChains = false;

  static Module build(const Shape& shape) { return std::make_unique<TStar>(kName, shape); }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape.visuals, {"B"}, /*has_ops=*/true);
    pinout.inputs.back().port = "C";
    pinout.outputs = {{"D", "out"}, {"E", "e"}};
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    auto model = std::make_shared<reference::Chain>(kName, shape.visuals, 1);
    model->elements()[0].name = kName;
    return {[model](Inputs in) {
              return Outputs{present(*model, in), model->elements()[0].e};
            },
            {model.get()}};
  }
};

struct ChainCircuit {
  static constexpr const char* kName = "chain";
  static Depth depth(const Shape& shape) { return {shape.chain_length}; }
  static constexpr bool kHasChains = true;

  static Module build(const Shape& shape) {
    require_room_for(shape.chain_length, shape);
    return std::make_unique<Chain>(kName, shape);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape.visuals, {"B"}, /*has_ops=*/true);
    add_pins(pinout.outputs, {"OUT"});
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    auto model = std::make_shared<reference::Chain>(kName, shape.visuals, shape.chain_length);
    return {[model](Inputs in) { return Outputs{present(*model, in)}; }, {model.get()}};
  }
};

struct MemoryCircuit {
  static constexpr const char* kName = "memory";
  static Depth depth(const Shape& shape) { return {shape.chain_length}; }
  static constexpr bool kHasChains = true;

  static Module build(const Shape& shape) {
    require_buildable(shape, 1);
    return std::make_unique<Memory>(kName, shape);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape.visuals, {"B"}, /*has_ops=*/true);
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
  static Depth depth(const Shape& /*shape*/) { return {.mis_levels = 1}; }
  static constexpr bool kHasChains = false;

  static Module build(const Shape& /*shape*/) { return std::make_unique<Mis>(kName); }
  static Pinout pinout(const Shape& /*shape*/) {
    Pinout pinout;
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
  static Depth depth(const Shape& /*shape*/) { return {.mis_levels = kMiuLevels}; }
  static constexpr bool kHasChains = false;

  static Module build(const Shape& /*shape*/) { return std::make_unique<Miu>(kName, kMiuLevels); }
  static Pinout pinout(const Shape& /*shape*/) {
    Pinout pinout;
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
  static Depth depth(const Shape& shape) { return {shape.chain_length, shape.visuals}; }
  static constexpr bool kHasChains = true;

  static Module build(const Shape& shape) {
    require_buildable(shape, kMemoriesPerPlane);
    return std::make_unique<Plane>(kName, shape);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape.visuals, {"GOOD", "BAD", "PAIN"}, /*has_ops=*/false);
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
  static Depth depth(const Shape& /*shape*/) { return {}; }
  static constexpr bool kHasChains = false;

  static Module build(const Shape& shape) {
    return std::make_unique<DecisionUnit>(kName, shape.visuals);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout;
    add_numbered(pinout.inputs, "A", shape.visuals);
    add_pins(pinout.inputs, {"MIUOUTF", "ALARMF", "NODECF", "HUNGER", "FATIGUE", "HERE"});
    for (Pin& pin : pinout.inputs)
      pin.read = pin.port == "NODECF" || pin.port == "HERE" ? read_flag : nullptr;
    add_pins(pinout.outputs, {"FEED", "FLEE", "WARY", "IGNORE", "EAT", "TIRED"});
    return pinout;
  }
  static Oracle oracle(const Shape& shape) {
    const auto predict = [n = shape.visuals](Inputs in) {
      return reference::decide<Value>({in[n], in[n + 1], in[n + 2] == kOne}, in.first(n), in[n + 3],
                                      in[n + 4], in[n + 5] == kOne);
    };
    return {predict, {}};
  }
};

struct FrogCircuit {
  static constexpr const char* kName = "frog";
  // Where its inputs stand, counted on from the visuals.
  enum Input : std::uint8_t {
    kGood,
    kBad,
    kPain,
    kNbhood,
    kStrobe,
    kHunger,
    kFatigue,
    kHere,
    kFirstRegion
  };

  static Depth depth(const Shape& shape) { return {shape.chain_length, shape.visuals}; }
  static Module build(const Shape& shape) {
    require_buildable(shape, kMemoriesPerPlane * shape.regions);
    return std::make_unique<Frog>(kName, shape);
  }
  static Pinout pinout(const Shape& shape) {
    Pinout pinout = memory_inputs(shape.visuals, {"GOOD", "BAD", "PAIN"}, /*has_ops=*/false);
    add_pins(pinout.inputs, {"STROBE"},
             {.edges = kStrobeEdges, .read = read_flag, .is_strobe = true});
    add_pins(pinout.inputs, {"HUNGER", "FATIGUE"}, {.edges = kContextEdges});
    add_pins(pinout.inputs, {"HERE"}, {.edges = kContextEdges, .read = read_flag});
    add_numbered(pinout.inputs, "REGION", shape.regions,
                 {.edges = kContextEdges, .read = read_flag});
    add_pins(pinout.outputs,
             {"MIUOUTF", "ALARMF", "NODECF", "FEED", "FLEE", "WARY", "IGNORE", "EAT", "TIRED"});
    return pinout;
  }
  static std::shared_ptr<reference::Filter> model(const Shape& shape) {
    return std::make_shared<reference::Filter>("frog.filter", sizes_of(shape), shape.regions);
  }
  static Outputs predict(reference::Filter& memory, std::size_t n, Inputs all) {
    const Inputs visuals = all.first(n);
    const Inputs in = all.subspan(n);
    const Inputs regions = in.subspan(kFirstRegion);
    const auto region =
        static_cast<std::size_t>(std::ranges::find(regions, kOne) - regions.begin());
    const bool is_read = in[kStrobe] == kOne;
    const bool nbhood = in[kNbhood] == kOne;
    const reference::Judgement judgement =
        is_read ? memory.read(region, visuals, nbhood)
                : memory.write(region, visuals, {in[kGood], in[kBad], in[kPain]}, nbhood);
    if (is_read) memory.age(region);
    Outputs outputs = outputs_of(judgement);
    std::ranges::copy(
        reference::decide(judgement, visuals, in[kHunger], in[kFatigue], in[kHere] == kOne),
        std::back_inserter(outputs));
    return outputs;
  }
  static Oracle oracle(const Shape& shape) {
    auto memory = model(shape);
    return {[memory, n = shape.visuals](Inputs in) { return predict(*memory, n, in); },
            chains_of(*memory)};
  }
};

template <typename Dut>
Blueprint blueprint_of(const Shape& shape) {
  return {Dut::kName, shape, Dut::pinout(shape), Dut::depth(shape), Dut::oracle};
}

}  // namespace frogsim::frog
