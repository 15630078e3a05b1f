// Registers FROG's circuits, and loads each with its input.

#include <fmt/format.h>

#include "src/config/release.h"
#include "src/run/cycles/script_bench.h"
#include "src/run/templated.h"
#include "src/support/quantities.h"
#include "src/support/text.h"
#include "testbench/examples/embedded.h"
#include "testbench/frog/bench_parts.h"
#include "testbench/frog/checking/finding_kinds.h"
#include "testbench/frog/duts.h"
#include "testbench/frog/proof/proof.h"
#include "testbench/frog/template/tstar_choice.h"
#include "testbench/frog/world_bench.h"

namespace frogsim::frog {
namespace {

std::size_t read_chain_length(Settings& settings) {
  constexpr std::int64_t kLongestChain = 10'000;
  const auto length = settings.get(
      "chain.length", [](std::string_view text) { return parse_whole(text, 1, kLongestChain); });
  return length ? static_cast<std::size_t>(*length) : Shape{}.chain_length;
}

/// All of the whole machine's shape but its numbers of visuals and regions.
Shape read_machine_shape(Settings& settings) {
  const auto ageing = one_of<Ageing>({{"all", Ageing::kAll}, {"own", Ageing::kOwn}});
  const auto rounds = one_of<bool>({{"exact", false}, {"rounded", true}});
  return {.chain_length = read_chain_length(settings),
          .decay_step = settings.get("world.decay", parse_value).value_or(kZero),
          .ageing = settings.get("world.ageing", ageing).value_or(Ageing::kAll),
          .rounds_t_step = settings.get("world.t_step", rounds).value_or(false)};
}

/// How many inputs a netlist has in the bank STEM1, STEM2...
std::size_t count_inputs(const Netlist& netlist, const char* stem) {
  std::size_t count = 0;
  while (netlist.find(fmt::format("{}.{}{}", netlist.top(), stem, count + 1))) ++count;
  return count;
}

std::size_t within_visuals(std::ptrdiff_t count) {
  return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(count, 1, reference::kMostVisuals));
}

/// An export's N, by its inputs' names. If those were changed, it is what its `other` inputs leave.
std::size_t visuals_of(const Netlist& netlist, std::size_t others) {
  const std::size_t named = count_inputs(netlist, "A");
  return within_visuals(
      static_cast<std::ptrdiff_t>(named > 0 ? named : netlist.ports().inputs.size() - others));
}

/// The same for the whole machine. Each region has a T for each chain position, which tells how
/// inputs without names divide into visuals and regions.
void fit_to_export(Shape& shape, const Netlist& netlist) {
  shape.regions = count_inputs(netlist, "REGION");
  if (shape.regions == 0) {
    const auto either = std::ssize(netlist.ports().inputs) - FrogCircuit::kFirstRegion;
    const auto tstars = std::ranges::count(netlist.nets(), Kind::kTransmittance,
                                           [](const Net& net) { return net.rule.kind; });
    const std::ptrdiff_t visuals = std::ranges::min(std::array{1, 2, 3, 4, 5, 6}, {}, [&](int n) {
      const auto each = static_cast<std::ptrdiff_t>(kMemoriesPerPlane * shape.chain_length);
      return std::abs(each * (either - n) * ((1 << n) - 1) - tstars);
    });
    shape.regions = static_cast<std::size_t>(std::max<std::ptrdiff_t>(either - visuals, 1));
  }
  shape.visuals = visuals_of(netlist, FrogCircuit::kFirstRegion + shape.regions);
}

/// What all of FROG's scenarios share.
class FrogScenario : public Scenario, public Templated {
 public:
  /// Reads the `tstar.` settings, if the circuit has T*-elements.
  void choose_tstar(Settings& settings, bool is_for_export) {
    if (!blueprint_.has_chains()) return;
    tstar_ = TStarChoice::read(settings, is_for_export);
    if (tstar_.source) blueprint_.shape.tstar_wirings = {tstar_.source, &tstar_.source->wirings};
    blueprint_.repairs = tstar_.repairs;
    blueprint_.has_own_tstar = tstar_.is_users;
  }

  std::string template_text() const final {
    if (tstar_.source) return tstar_.source->file.text;
    return blueprint_.has_chains() ? template_of_modules() : "";
  }
  Table template_edits() const final {
    return tstar_.source ? edits_in(*tstar_.source) : Table{"edits", {}, {}, {}};
  }
  Module build() const final { return build_(blueprint_.shape); }
  Proof prove(const ProofContext& context) const final { return frog::prove(blueprint_, context); }
  std::vector<TextFile> suite() const final { return suite_for(blueprint_); }
  std::vector<std::string> finding_kinds() const final {
    return {kFindingKinds.begin(), kFindingKinds.end()};
  }

  std::vector<std::string> shape() const final {
    const Shape& shape = blueprint_.shape;
    std::vector<std::string> settings = tstar_.assignments();
    if (shape.chain_length > 0)
      settings.push_back("chain.length=" + std::to_string(shape.chain_length));
    if (!blueprint_.has_filter()) return settings;
    settings.insert(settings.end(),
                    {"world.decay=" + to_string(shape.decay_step),
                     shape.ageing == Ageing::kAll ? "world.ageing=all" : "world.ageing=own",
                     shape.rounds_t_step ? "world.t_step=rounded" : "world.t_step=exact"});
    return settings;
  }

 protected:
  template <typename Dut>
  FrogScenario(Dut /*dut*/, const Shape& shape)
      : blueprint_(blueprint_of<Dut>(shape)), build_(Dut::build) {}

  Blueprint blueprint_;

 private:
  Module (*build_)(const Shape&);
  TStarChoice tstar_;
};

class Scripted final : public FrogScenario {
 public:
  Scripted(auto dut, const Shape& shape, Script script)
      : FrogScenario(dut, shape), script_(std::move(script)) {}

  const Script* script() const override { return &script_; }

  std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                       Settings& settings) const override {
    const Oracle oracle = blueprint_.oracle();
    return script_bench(context, script_, oracle.predict,
                        bench_parts(context, blueprint_, oracle.chains, settings));
  }

 private:
  Script script_;
};

class Living final : public FrogScenario {
 public:
  Living(const Shape& shape, World world)
      : FrogScenario(FrogCircuit{}, shape), world_(std::move(world)) {}

  std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                       Settings& settings) const override {
    return world_bench(context, world_, blueprint_, settings);
  }

 private:
  World world_;
};

template <typename Dut>
std::unique_ptr<Scenario> load_part(const std::optional<TextFile>& input, Settings& settings,
                                    const Netlist* exported) {
  Shape shape{.chain_length = Dut::kHasChains ? read_chain_length(settings) : 0};
  Script script = Script::read(input ? *input : built_in_example(std::string{Dut::kName} + ".csv"),
                               script_format(Dut::pinout));
  shape.visuals = count_of_visuals(script.pinout);
  if (!input && exported != nullptr && shape.visuals > 0) {
    shape.visuals = visuals_of(*exported, script.pinout.inputs.size() - shape.visuals);
    script = with_visuals(script, Dut::pinout(shape));
  }
  return std::make_unique<Scripted>(Dut{}, shape, std::move(script));
}

void require_one_scene_a_row(const Script& script, std::size_t visuals) {
  using enum FrogCircuit::Input;
  for (std::size_t row = 0; row < script.rows.size(); ++row) {
    const Inputs in = script.inputs(row).subspan(visuals);
    if (std::ranges::count(in.subspan(kFirstRegion), kOne) != 1)
      throw UserError("{}: a stimulus is in one region; put a 1 in just one region column",
                      script.where(row));
    if (in[kStrobe] == kOne && !std::ranges::all_of(in.first(kNbhood), &Value::is_zero))
      throw UserError("{}: a read drives no taste; leave the tastes empty, or make strobe 0",
                      script.where(row));
  }
}

TextFile built_in_world(bool is_as_earlier) {
  TextFile world = built_in_example("1973.toml");
  if (is_as_earlier) {
    const std::size_t decay = world.text.find("\ndecay =");
    world.text.replace(decay, world.text.find("\nseed =") - decay, "\ndecay = 0");
  }
  return world;
}

std::unique_ptr<Scenario> load_frog(const std::optional<TextFile>& input, Settings& settings,
                                    const Netlist* exported) {
  const bool is_as_earlier = is_as_in_earlier_release(settings);
  if (exported != nullptr || is_as_earlier) {
    // An export says how it was built. One that does not is from 0.2.0, which knew only this way.
    Settings earlier;
    for (const char* assignment : {"world.ageing=own", "world.t_step=exact"})
      earlier.assign(assignment, kEarlierDefault);
    settings.put_under(earlier);
  }
  if (input && lower_case(input->name).ends_with(".csv")) {
    Script script = Script::read(*input, script_format(FrogCircuit::pinout));
    Shape shape = read_machine_shape(settings);
    shape.visuals = count_of_visuals(script.pinout);
    shape.regions = script.pinout.inputs.size() - shape.visuals - FrogCircuit::kFirstRegion;
    if (!script.is_timed()) require_one_scene_a_row(script, shape.visuals);
    return std::make_unique<Scripted>(FrogCircuit{}, shape, std::move(script));
  }
  World world = World::read(input ? *input : built_in_world(is_as_earlier), settings);
  Shape shape = read_machine_shape(settings);
  if (!input && exported != nullptr) {
    fit_to_export(shape, *exported);
    world.fit(shape.visuals, shape.regions);
  }
  shape.visuals = world.visual_count();
  shape.regions = world.region_count();
  return std::make_unique<Living>(shape, std::move(world));
}

/// The wiring is chosen last, since a world file may name it.
template <auto kLoad>
std::unique_ptr<Scenario> load(const std::optional<TextFile>& input, Settings& settings,
                               const Netlist* exported) {
  std::unique_ptr<Scenario> scenario = kLoad(input, settings, exported);
  dynamic_cast<FrogScenario&>(*scenario).choose_tstar(settings, exported != nullptr);
  return scenario;
}

template <typename Dut>
constexpr Circuit kPart{Dut::kName, load<load_part<Dut>>};

[[maybe_unused]] const auto kRegistration = known_circuits().insert(
    known_circuits().end(), {kPart<TStarCircuit>, kPart<ChainCircuit>, kPart<MemoryCircuit>,
                             kPart<MisCircuit>, kPart<MiuCircuit>, kPart<PlaneCircuit>,
                             kPart<DecisionCircuit>, Circuit{FrogCircuit::kName, load<load_frog>}});

}  // namespace
}  // namespace frogsim::frog
