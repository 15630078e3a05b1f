#include "testbench/common/delay_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "src/formats/glob.h"
#include "src/formats/quantities.h"
#include "src/formats/text.h"

namespace frogsim {
namespace {

/// A parser for one of a few words.
template <typename Choice>
auto one_of(std::vector<std::pair<std::string_view, Choice>> choices) {
  return [choices = std::move(choices)](std::string_view text) {
    std::vector<std::string_view> words;
    for (const auto& [word, choice] : choices) {
      if (word == lower_case(trimmed(text))) return choice;
      words.push_back(word);
    }
    throw UserError("{} is unknown; use {}", in_quotes(text), fmt::join(words, " or "));
  };
}

void set_by_kind(DelayTable& table, const Netlist& netlist, Settings& settings) {
  const auto model =
      settings.get("delay.model", one_of<DelayModel>({{"inertial", DelayModel::kInertial},
                                                      {"transport", DelayModel::kTransport}}));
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

/// Calls `apply(net, value)` for each element that a `PREFIX."GLOB"` setting matches, the most
/// specific last.
void for_each_match(std::string_view prefix, const Netlist& netlist, Settings& settings, auto parse,
                    auto apply) {
  const auto glob_of = [&](const Settings::Entry* entry) {
    return Glob{entry->key.substr(prefix.size())};
  };
  std::vector<const Settings::Entry*> entries = settings.under(prefix);
  std::ranges::stable_sort(entries, {},
                           [&](const auto* entry) { return glob_of(entry).specificity(); });
  for (const Settings::Entry* entry : entries) {
    const auto value = Settings::parse_entry(*entry, parse);
    const Glob glob = glob_of(entry);
    std::vector<std::string_view> others;
    bool matched = false;
    for (const NetId net : netlist.ids()) {
      if (netlist[net].is_input()) continue;
      if (glob.matches(netlist[net].name)) {
        apply(net, value);
        matched = true;
      } else if (!matched) {
        others.push_back(netlist[net].name);
      }
    }
    if (matched) continue;
    if (!settings.tolerates_unused())
      located([&] { return entry->origin; }, [&] { glob.fail_to_match("element", others); });
    settings.pass_over(*entry);
  }
}

}  // namespace

DelayTable DelayTable::from(const Netlist& netlist, Settings& settings, const Delays* given) {
  DelayTable table;
  set_by_kind(table, netlist, settings);
  for_each_match("instance.", netlist, settings, parse_duration,
                 [&](NetId net, Time time) { table.nominal[net].time = time; });

  const auto parse_distribution = one_of<Distribution>(
      {{"uniform", Distribution::kUniform}, {"normal", Distribution::kNormal}});
  table.spread = {
      settings.get("delay.spread", parse_percentage).value_or(kZero),
      settings.get("delay.distribution", parse_distribution).value_or(Distribution::kUniform)};
  table.seed = settings.get("seed", parse_seed).value_or(1);
  const auto parse_corner =
      one_of<Corner>({{"min", Corner::kMin}, {"typ", Corner::kTyp}, {"max", Corner::kMax}});
  const std::optional<Corner> everywhere = settings.get("delay.corner", parse_corner);

  const bool draws = given == nullptr && !everywhere && !table.spread.fraction.is_zero();
  table.actual =
      draws ? DelayDice{netlist, table.nominal, table.spread}.draw(table.seed) : table.nominal;
  const auto place = [&](NetId net, Corner corner) {
    table.actual[net].time = table.spread.at(corner, table.nominal[net].time);
  };
  if (everywhere) {
    for (const NetId net : netlist.ids()) place(net, *everywhere);
  }
  for_each_match("corner.", netlist, settings, parse_corner, place);
  if (given != nullptr) table.actual = *given;
  return table;
}

}  // namespace frogsim
