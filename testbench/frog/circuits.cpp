#include "testbench/frog/circuits.h"

#include <array>
#include <memory>

#include "src/formats/quantities.h"
#include "testbench/common/examples.h"
#include "testbench/frog/subjects.h"
#include "testbench/frog/suites.h"
#include "testbench/frog/world_bench.h"

namespace frogsim::frog {
namespace {

std::size_t read_chain_length(Settings& settings) {
  constexpr std::int64_t kLongestChain = 10'000;
  const auto length = settings.get(
      "chain.length", [](std::string_view text) { return parse_whole(text, 1, kLongestChain); });
  return length ? static_cast<std::size_t>(*length) : Shape{}.chain_length;
}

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
