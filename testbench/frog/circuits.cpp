
#include <array>
#include <memory>

#include "src/support/quantities.h"
#include "testbench/examples/embedded.h"
#include "testbench/frog/bench_parts.h"
#include "testbench/frog/duts.h"
#include "testbench/frog/stimulus/script_format.h"
#include "testbench/frog/suites/checks.h"
#include "testbench/frog/world_bench.h"

namespace frogsim::frog {
namespace {

std::size_t read_chain_length(Settings& settings) {
  constexpr std::int64_t kLongestChain = 10'000;
  const auto length = settings.get(
      "chain.length", [](std::string_view text) { return parse_whole(text, 1, kLongestChain); });
  return length ? static_cast<std::size_t>(*length) : Shape{}.chain_length;
}

/// How many inputs a netlist has in the bank STEM1, STEM2...
std::size_t count_inputs(const Netlist& netlist, const char* stem) {
  std::size_t count = 0;
  while (netlist.find(fmt::format("{}.{}{}", netlist.top(), stem, count + 1))) ++count;
  return count;
}

std::size_t visuals_of(const Netlist& netlist) {
  return std::clamp<std::size_t>(count_inputs(netlist, "A"), 1, reference::kMostVisuals);
}

template <typename Dut>
class Scripted final : public Scenario {
 public:
  Scripted(const std::optional<TextFile>& input, Settings& settings, const Netlist* exported)
      : shape_{.chain_length = Dut::kHasChains ? read_chain_length(settings) : 0},
        script_(Script::read(input ? *input : built_in_example(std::string{Dut::kName} + ".csv"),
                             format())) {
    if (!input && exported != nullptr && count_of_visuals(script_.pinout) > 0)
      script_ = with_visuals(script_, Dut::pinout({visuals_of(*exported), shape_.chain_length}));
    shape_.visuals = count_of_visuals(script_.pinout);
  }

  Module build() const override { return Dut::build(shape_); }
  std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                       Settings& settings) const override {
    const Oracle oracle = Dut::oracle(shape_);
    return script_bench(
        context, script_, oracle.predict,
        bench_parts(context, script_.pinout, Dut::depth(shape_), oracle.chains, settings));
  }
  std::vector<Check> checks(Variety variety) const override {
    return suite_for(Dut::kName, sizes_of(shape_), variety);
  }
  std::vector<std::string> shape() const override {
    if (!Dut::kHasChains) return {};
    return {"chain.length=" + std::to_string(shape_.chain_length)};
  }

 private:
  ScriptFormat format() const {
    return script_format([this](std::size_t visuals) {
      return Dut::pinout({visuals, shape_.chain_length});
    });
  }

  Shape shape_;
  Script script_;
};

class Living final : public Scenario {
 public:
  Living(const std::optional<TextFile>& input, Settings& settings, const Netlist* exported) {
    if (exported != nullptr) {
      // An export says how it was built. One that does not is from 0.2.0, which knew only this way.
      Settings earlier;
      for (const char* assignment : {"world.ageing=own", "world.t_step=exact"})
        earlier.assign(assignment, "built-in default");
      settings.put_under(earlier);
    }
    world_ = World::read(input ? *input : built_in_example("1973.toml"), settings);
    if (!input && exported != nullptr)
      world_.fit(visuals_of(*exported),
                 std::max<std::size_t>(count_inputs(*exported, "REGION"), 1));
    shape_ = {world_.visual_count(), read_chain_length(settings), world_.decay_step, world_.ageing,
              world_.rounds_t_step};
  }

  Module build() const override {
    require_buildable(shape_, kMemoriesPerPlane * world_.region_count());
    return std::make_unique<Frog>("frog", shape_, world_.region_count());
  }
  std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                       Settings& settings) const override {
    return world_bench(context, world_, sizes_of(shape_), settings);
  }
  std::vector<Check> checks(Variety variety) const override {
    return suite_for("frog", sizes_of(shape_), variety);
  }
  std::vector<std::string> shape() const override {
    return {"chain.length=" + std::to_string(shape_.chain_length),
            "world.decay=" + to_string(shape_.decay_step),
            shape_.ageing == Ageing::kAll ? "world.ageing=all" : "world.ageing=own",
            shape_.rounds_t_step ? "world.t_step=rounded" : "world.t_step=exact"};
  }

 private:
  World world_;
  Shape shape_;
};

template <typename Kind>
std::unique_ptr<Scenario> load(const std::optional<TextFile>& input, Settings& settings,
                               const Netlist* exported) {
  return std::make_unique<Kind>(input, settings, exported);
}

template <typename Dut>
constexpr Circuit kScripted{Dut::kName, load<Scripted<Dut>>};

[[maybe_unused]] const auto kRegistration = known_circuits().insert(
    known_circuits().end(),
    {kScripted<TStarCircuit>, kScripted<ChainCircuit>, kScripted<MemoryCircuit>,
     kScripted<MisCircuit>, kScripted<MiuCircuit>, kScripted<PlaneCircuit>,
     kScripted<DecisionCircuit>, Circuit{"frog", load<Living>}});

}  // namespace

}  // namespace frogsim::frog
