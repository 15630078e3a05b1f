#include "testbench/frog/vectors.h"

#include <random>
#include <set>
#include <stdexcept>
#include <systemc>

#include "src/formats/netlist_file.h"
#include "src/formats/quantities.h"
#include "src/netlist/graph.h"
#include "testbench/frog/script_bench.h"

namespace frogsim::frog {
namespace {

constexpr std::int64_t kDefaultVectors = 100;
constexpr std::int64_t kMostRandomValues = 50'000'000;

Pinout pinout_of(const Netlist& netlist) {
  Pinout pinout;
  std::set<std::string> columns;
  for (const Port& port : netlist.ports().inputs) {
    const std::string name{local_name(netlist, port.name)};
    if (!columns.insert(lower_case(name)).second) {
      throw UserError(
          "{}: two inputs named {} differ only in letter case, which a script's header ignores; "
          "rename one",
          netlist.top(), in_quotes(name));
    }
    pinout.inputs.push_back({name, name});
  }
  for (const Port& port : netlist.ports().outputs) {
    const std::string name{local_name(netlist, netlist[port.net].name)};
    // Results already have a column for every input.
    if (!netlist[port.net].is_input()) pinout.outputs.push_back({name, name});
  }
  return pinout;
}

Script random_vectors(const Pinout& pinout, Settings& settings) {
  const std::int64_t most = kMostRandomValues / std::ssize(pinout.inputs);
  const auto count = settings.get(
      "vectors.count", [&](std::string_view text) { return parse_whole(text, 1, most); });
  std::mt19937_64 random{settings.get("vectors.seed", parse_seed).value_or(1)};
  std::vector<Value> values(static_cast<std::size_t>(count.value_or(kDefaultVectors)) *
                            pinout.inputs.size());
  for (Value& value : values) value = Value::of(random() % 2 == 1);
  return {pinout, std::move(values)};
}

Oracle untimed_function(const Netlist& netlist, const Pinout& pinout) {
  if (!is_combinational(netlist))
    return {[](std::span<const Value> /*inputs*/) { return std::vector<Value>{}; }, {}};
  std::vector<NetId> outputs;
  for (const Pin& pin : pinout.outputs) outputs.push_back(netlist.pin(pin.port));
  auto predict = [&netlist, outputs, order = signal_order(netlist),
                  values = PerNet<Value>(netlist.size())](std::span<const Value> inputs) mutable {
    for (std::size_t i = 0; i < inputs.size(); ++i)
      values[netlist.ports().inputs[i].net] = inputs[i];
    ElementState none;
    for (const NetId id : order) {
      const Net& net = netlist[id];
      if (!net.is_input())
        values[id] = apply(net.rule, none, net.inputs.size(),
                           [&](std::size_t pin) { return values[net.inputs[pin]]; });
    }
    std::vector<Value> results;
    results.reserve(outputs.size());
    for (const NetId output : outputs) results.push_back(values[output]);
    return results;
  };
  return {std::move(predict), {}};
}

class Vectors final : public Scenario {
 public:
  explicit Vectors(Script script) : script_(std::move(script)) {}

  std::unique_ptr<sc_core::sc_module> build() const override {
    throw std::logic_error("a netlist file builds its own circuit");
  }
  std::unique_ptr<Testbench> testbench(const Rig& rig, Settings& settings) const override {
    if (!is_combinational(rig.netlist)) {
      rig.findings.note("unchecked", [&] {
        return Finding{{},
                       {},
                       rig.netlist.top(),
                       "the outputs go unchecked, since loops or memory leave no function to "
                       "compare with; each cycle only has to settle",
                       {},
                       kBeforeTheRun};
      });
    }
    return script_bench(rig, script_, untimed_function(rig.netlist, script_.pinout()), settings);
  }

 private:
  Script script_;
};

}  // namespace

std::unique_ptr<Scenario> load_vectors(const Netlist& netlist, const std::optional<TextFile>& input,
                                       Settings& settings) {
  const Pinout pinout = pinout_of(netlist);
  if (!input) return std::make_unique<Vectors>(random_vectors(pinout, settings));
  return std::make_unique<Vectors>(
      Script{*input, {.pinout = [&](std::size_t /*visuals*/) { return Pinout{pinout}; }}});
}

}  // namespace frogsim::frog
