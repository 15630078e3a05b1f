#include "testbench/common/delay_table.h"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "src/formats/glob.h"
#include "src/formats/quantities.h"
#include "src/formats/text.h"

namespace frogsim {
namespace {

DelayModel parse_model(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (word == "inertial") return DelayModel::kInertial;
  if (word == "transport") return DelayModel::kTransport;
  throw UserError("{} is not a delay model; use inertial or transport", in_quotes(text));
}

void set_by_kind(DelayTable& table, const Netlist& netlist, Settings& settings) {
  const auto model = settings.get("delay.model", parse_model);
  const auto gates = settings.get("delay.gates", parse_duration);
  std::map<std::string_view, std::optional<Time>> by_key;
  // Every kind may be set, present or not, so that one config file can serve all circuits.
  for (const Kind kind : kGateKinds) {
    const auto own = settings.get(fmt::format("delay.{}", key_of(kind)), parse_duration);
    by_key[key_of(kind)] = own ? own : gates;
  }

  for (const Net& net : netlist.nets()) {
    Lag& lag = table.nominal.emplace_back(net.built_with);
    if (net.is_input()) continue;
    const auto [entry, is_new] = by_key.try_emplace(net.delay_key);
    if (is_new) entry->second = settings.get("delay." + net.delay_key, parse_duration);
    lag.time = entry->second.value_or(lag.time);
    if (net.rule.kind != Kind::kDelay) lag.model = model.value_or(lag.model);
  }
}

void set_matching(Delays& delays, const Netlist& netlist, const Glob& glob, Time time,
                  bool must_match) {
  std::vector<std::string_view> others;
  bool matched = false;
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    if (net.is_input()) continue;
    if (glob.matches(net.name)) {
      delays[id].time = time;
      matched = true;
    } else if (!matched) {
      others.push_back(net.name);
    }
  }
  if (must_match && !matched) glob.fail_to_match("element", others);
}

void set_by_instance(Delays& delays, const Netlist& netlist, Settings& settings) {
  constexpr std::string_view kPrefix = "instance.";
  const auto glob_of = [&](const Settings::Entry* entry) {
    return Glob{entry->key.substr(kPrefix.size())};
  };
  std::vector<const Settings::Entry*> entries = settings.under(kPrefix);
  std::ranges::stable_sort(entries, {},
                           [&](const auto* entry) { return glob_of(entry).specificity(); });
  for (const Settings::Entry* entry : entries) {
    const Time time = Settings::parse_entry(*entry, parse_duration);
    located(
        [&] { return entry->origin; },
        [&] { set_matching(delays, netlist, glob_of(entry), time, !settings.tolerates_unused()); });
  }
}

/// A draw that depends on the seed and the element's name alone. So an element keeps its delay when
/// the circuit around it is edited, and on every platform. FNV-1a, then SplitMix64's finaliser.
std::uint64_t draw_for(std::string_view name, std::uint64_t seed) {
  const auto mix = [](std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  };
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char letter : name)
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
  return mix(hash + mix(seed + 0x9E3779B97F4A7C15U));
}

void apply_spread(Delays& delays, const Netlist& netlist, Value spread, std::uint64_t seed) {
  for (const NetId id : netlist.ids()) {
    Time& time = delays[id].time;
    // In two parts, since a second in picoseconds times a spread in steps would overflow.
    const Time reach = time / Value::kStepsPerOne * spread.steps() +
                       time % Value::kStepsPerOne * spread.steps() / Value::kStepsPerOne;
    const auto choices = static_cast<std::uint64_t>(2 * reach.count() + 1);
    time += Time{static_cast<Time::rep>(draw_for(netlist[id].name, seed) % choices)} - reach;
  }
}

}  // namespace

DelayTable DelayTable::from(const Netlist& netlist, Settings& settings) {
  DelayTable table;
  set_by_kind(table, netlist, settings);
  set_by_instance(table.nominal, netlist, settings);
  const Value spread = settings.get("delay.spread", parse_percentage).value_or(kZero);
  const std::uint64_t seed = settings.get("seed", parse_seed).value_or(1);
  table.actual = table.nominal;
  if (!spread.is_zero()) apply_spread(table.actual, netlist, spread, seed);
  return table;
}

}  // namespace frogsim
