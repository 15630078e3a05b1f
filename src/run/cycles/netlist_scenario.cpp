#include "src/run/cycles/netlist_scenario.h"

#include <algorithm>
#include <random>
#include <stdexcept>
#include <systemc>

#include "src/netlist/bench/netlist_file.h"
#include "src/netlist/graph.h"
#include "src/run/cycles/flip_flop_checks.h"
#include "src/run/cycles/script_bench.h"
#include "src/support/memory.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

constexpr std::int64_t kDefaultVectors = 100;
constexpr std::int64_t kMostRandomValues = 50'000'000;

/// `name_of` gives the full name that an output goes by.
Pinout pinout_of(const Netlist& netlist, auto name_of) {
  Pinout pinout{.has_reference = !netlist.has_foreign_parts() && has_untimed_function(netlist),
                .is_from_netlist = true,
                .is_clocked = netlist.clock().has_value()};
  for (const Port& port : netlist.ports().inputs) {
    const std::string name{local_name(netlist, port.name)};
    if (port.net != netlist.clock()) pinout.inputs.push_back({name, name});
  }
  std::vector<Port> outputs = netlist.ports().outputs;
  const auto others = std::stable_partition(outputs.begin(), outputs.end(), [&](const Port& port) {
    return name_of(port) == netlist[port.net].name && netlist[port.net].is_input();
  });
  pinout.feedthroughs = static_cast<std::size_t>(others - outputs.begin());
  for (const Port& port : outputs) {
    const std::string name{local_name(netlist, name_of(port))};
    pinout.outputs.push_back({name, name});
  }
  return pinout;
}

Script random_vectors(const Pinout& pinout, std::size_t count, std::uint64_t seed) {
  require_memory(count * (sizeof(ScriptRow) + pinout.inputs.size() * sizeof(Value)),
                 "so long a run of random vectors", "lower vectors.count");
  std::mt19937_64 random{seed};
  std::vector<Value> values(count * pinout.inputs.size());
  for (Value& value : values) value = Value::of(random() % 2 == 1);
  return {pinout, std::vector<ScriptRow>(count), std::move(values)};
}

Script random_vectors(const Pinout& pinout, Settings& settings) {
  const std::int64_t most =
      kMostRandomValues / std::max<std::int64_t>(std::ssize(pinout.inputs), 1);
  const auto count = settings.get(
      "vectors.count", [&](std::string_view text) { return parse_whole(text, 1, most); });
  return random_vectors(pinout, static_cast<std::size_t>(count.value_or(kDefaultVectors)),
                        settings.get("vectors.seed", parse_seed).value_or(1));
}

Reference outputs_of(std::shared_ptr<UntimedCircuit> circuit, const Netlist& netlist,
                     const Pinout& pinout) {
  if (!circuit) return [](std::span<const Value> /*inputs*/) { return std::vector<Value>{}; };
  std::vector<NetId> outputs;
  for (const Pin& pin : pinout.outputs) outputs.push_back(netlist.pin(pin.port));
  return [circuit = std::move(circuit), outputs](std::span<const Value> inputs) {
    circuit->next_row(inputs);
    std::vector<Value> results(outputs.size());
    for (std::size_t i = 0; i < outputs.size(); ++i) results[i] = (*circuit)[outputs[i]];
    return results;
  };
}

ScriptFormat format_of(const Netlist& netlist, const Pinout& pinout) {
  ScriptFormat format{pinout};
  if (const auto clock = netlist.clock()) format.clock = local_name(netlist, netlist[*clock].name);
  return format;
}

class NetlistScenario final : public Scenario {
 public:
  NetlistScenario(const Netlist& netlist, const Pinout& pinout, Reference reference,
                  const std::optional<TextFile>& input, Settings& settings)
      : pinout_(pinout),
        script_(input ? Script::read(*input, format_of(netlist, pinout))
                      : random_vectors(pinout, settings)),
        reference_(std::move(reference)) {}

  const Script* script() const override { return &script_; }

  std::unique_ptr<sc_core::sc_module> build() const override {
    throw std::logic_error("vectors are a testbench alone, and build no circuit");
  }
  std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                       Settings& settings) const override {
    const Netlist& netlist = context.netlist;
    const Pinout& pinout = script_.pinout;
    std::shared_ptr<UntimedCircuit> circuit;
    if (!reference_ && pinout.has_reference) circuit = std::make_shared<UntimedCircuit>(netlist);
    CycleBench::Parts parts{pinout, planner(netlist, context.delays, settings)};
    if (pinout.is_clocked) {
      const auto parse = one_of<bool>({{"state", true}, {"outputs", false}});
      const bool checks_state = settings.get("vectors.observe", parse).value_or(true);
      parts.inner = std::make_unique<FlipFlopChecks>(context, checks_state ? circuit : nullptr);
    }
    return script_bench(context, script_,
                        reference_ ? reference_ : outputs_of(circuit, netlist, pinout),
                        std::move(parts), /*is_own_function=*/circuit != nullptr);
  }

  /// A netlist that settles in time has its own function, whatever its inputs.
  Proof prove(const ProofContext& context) const override {
    constexpr std::size_t kHunts = 20;
    if (reference_ || !script_.pinout.has_reference) return {};
    Settings settings = context.settings;
    const Time on = planner(context.netlist, context.delays, settings)->common_timing().on;
    Delays delays = context.tolerance.at(Corner::kMax);
    for (DelaySpec& delay : delays) delay = {delay.settling()};
    for (const Port& input : context.netlist.ports().inputs) delays[input.net] = {};
    // What reaches a flip-flop at the very instant of its clock is too late.
    const Time needed = longest_crossing(context.netlist, delays) +
                        (script_.pinout.is_clocked ? kPicosecond : Time{});
    Check check{.name = "settling",
                .strength = Check::Strength::kProved,
                .subject = "that it settles in time to its own untimed function",
                .claim = "the longest path ends by the sample",
                .cases = "all values; slack " + to_string(on - needed)};
    if (needed > on) {
      check.doubts = {{context.netlist.ports().outputs.at(0).net,
                       fmt::format("or another net may not have settled: the longest path needs {}",
                                   to_string(needed)),
                       "raise cycle.on to that, unless no input can take that path"}};
      if (!context.tolerance.is_exact()) check.doubts[0].corner = {"delay.corner=max"};
    }
    const auto hunt = [this](std::size_t i) {
      return random_vectors(pinout_, kDefaultVectors, i).text();
    };
    return {.checks = {check}, .hunt = {kHunts, hunt}};
  }

 private:
  std::unique_ptr<CyclePlanner> planner(const Netlist& netlist, const DelayTable& delays,
                                        Settings& settings) const {
    if (script_.pinout.is_clocked) return std::make_unique<ClockPlanner>(netlist, delays, settings);
    return std::make_unique<CyclePlanner>(netlist, delays, settings);
  }

  Pinout pinout_;  ///< The script's may have the clock too.
  Script script_;
  Reference reference_;
};

}  // namespace

std::unique_ptr<Scenario> netlist_scenario(const Netlist& netlist,
                                           const std::optional<TextFile>& input,
                                           Settings& settings) {
  const Pinout pinout =
      pinout_of(netlist, [&](const Port& port) { return netlist[port.net].name; });
  return std::make_unique<NetlistScenario>(netlist, pinout, nullptr, input, settings);
}

std::unique_ptr<Scenario> own_circuit_scenario(const Netlist& netlist, const Reference& reference,
                                               const std::optional<TextFile>& input,
                                               Settings& settings) {
  Pinout pinout = pinout_of(netlist, [](const Port& port) { return port.name; });
  if (netlist.ports().inputs.empty() || pinout.outputs.empty())
    throw UserError("{} needs at least one In and one Out as its ports", netlist.top());
  if (!reference)
    return std::make_unique<NetlistScenario>(netlist, pinout, nullptr, input, settings);

  pinout.has_reference = pinout.may_run_freely = true;
  const auto checked = [reference = reference,
                        count = pinout.outputs.size()](std::span<const Value> inputs) {
    std::vector<Value> outputs = reference(inputs);
    if (outputs.size() == count) return outputs;
    throw UserError("the reference gave {} for {}; give one for each",
                    counted(outputs.size(), "value"), counted(count, "output"));
  };
  return std::make_unique<NetlistScenario>(netlist, pinout, checked, input, settings);
}

}  // namespace frogsim
