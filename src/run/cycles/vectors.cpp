#include "src/run/cycles/vectors.h"

#include <random>
#include <set>
#include <stdexcept>
#include <systemc>

#include "src/netlist/bench/netlist_file.h"
#include "src/netlist/graph.h"
#include "src/run/cycles/script_bench.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

constexpr std::int64_t kDefaultVectors = 100;
constexpr std::int64_t kMostRandomValues = 50'000'000;

/// `name_of` gives the full name that an output goes by.
Pinout pinout_of(const Netlist& netlist, auto name_of) {
  Pinout pinout{.has_reference = !netlist.has_foreign_parts() && is_combinational(netlist),
                .is_from_netlist = true};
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
    const std::string name{local_name(netlist, name_of(port))};
    // Results already have a column for every input.
    if (name_of(port) != netlist[port.net].name || !netlist[port.net].is_input())
      pinout.outputs.push_back({name, name});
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
  return {pinout, std::vector<ScriptRow>(values.size() / pinout.inputs.size()), std::move(values)};
}

Reference untimed_function(const Netlist& netlist, const Pinout& pinout) {
  if (!pinout.has_reference)
    return [](std::span<const Value> /*inputs*/) { return std::vector<Value>{}; };
  std::vector<NetId> outputs;
  for (const Pin& pin : pinout.outputs) outputs.push_back(netlist.pin(pin.port));
  return [&netlist, outputs, order = signal_order(netlist),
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
}

class Vectors final : public Scenario {
 public:
  Vectors(const Pinout& pinout, Reference reference, const std::optional<TextFile>& input,
          Settings& settings)
      : script_(input ? Script::read(*input, {pinout}) : random_vectors(pinout, settings)),
        reference_(std::move(reference)) {}

  std::unique_ptr<sc_core::sc_module> build() const override {
    throw std::logic_error("vectors are a testbench alone, and build no circuit");
  }
  std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                       Settings& settings) const override {
    return script_bench(context, script_,
                        reference_ ? reference_ : untimed_function(context.netlist, script_.pinout),
                        {script_.pinout, std::make_unique<CyclePlanner>(context.netlist,
                                                                        context.delays, settings)});
  }

 private:
  Script script_;
  Reference reference_;
};

}  // namespace

std::unique_ptr<Scenario> load_vectors(const Netlist& netlist, const std::optional<TextFile>& input,
                                       Settings& settings) {
  const Pinout pinout =
      pinout_of(netlist, [&](const Port& port) { return netlist[port.net].name; });
  return std::make_unique<Vectors>(pinout, nullptr, input, settings);
}

std::unique_ptr<Scenario> load_own_vectors(const Netlist& netlist, const Reference& reference,
                                           const std::optional<TextFile>& input,
                                           Settings& settings) {
  Pinout pinout = pinout_of(netlist, [](const Port& port) { return port.name; });
  if (pinout.inputs.empty() || pinout.outputs.empty())
    throw UserError("{} needs at least one In and one Out as its ports", netlist.top());
  if (!reference) return std::make_unique<Vectors>(pinout, nullptr, input, settings);

  pinout.has_reference = pinout.may_run_freely = true;
  const auto checked = [reference = reference,
                        count = pinout.outputs.size()](std::span<const Value> inputs) {
    std::vector<Value> outputs = reference(inputs);
    if (outputs.size() == count) return outputs;
    throw UserError("the reference gave {} for {}; give one for each",
                    counted(outputs.size(), "value"), counted(count, "output"));
  };
  return std::make_unique<Vectors>(pinout, checked, input, settings);
}

}  // namespace frogsim
