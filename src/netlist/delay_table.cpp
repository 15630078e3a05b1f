#include "src/netlist/delay_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "src/support/name_index.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

/// A kind's key, and the names that .bench files have for it.
std::vector<std::string> names_of(Kind kind, const std::string& prefix) {
  std::vector<std::string> names{prefix + std::string{key_of(kind)}};
  if (kind == Kind::kMinimum) names.push_back(prefix + "AND");
  if (kind == Kind::kMaximum) names.push_back(prefix + "OR");
  if (kind == Kind::kBuffer) names.push_back(prefix + "BUF");
  if (kind == Kind::kComplement) names.insert(names.end(), {prefix + "NOT", prefix + "INV"});
  return names;
}

bool names_an_absent_kind(std::string_view key, const Netlist& netlist) {
  return std::ranges::any_of(kGateKinds, [&](Kind kind) {
    return std::ranges::count(names_of(kind, ""), upper_case(key)) > 0 &&
           std::ranges::none_of(netlist.nets(),
                                [&](const Net& net) { return net.rule.kind == kind; });
  });
}

void set_by_kind(DelayTable& table, const Netlist& netlist, Settings& settings) {
  const auto model =
      settings.get("delay.model", one_of<DelayModel>({{"inertial", DelayModel::kInertial},
                                                      {"transport", DelayModel::kTransport}}));
  const auto gates = settings.get("delay.gates", parse_duration);
  std::map<std::string_view, std::optional<Time>> by_key;
  // Every kind may be set, present or not, so that one config file can serve all circuits.
  for (const Kind kind : kGateKinds) {
    for (const std::string& key : names_of(kind, "delay.")) settings.get(key, parse_duration);
    const Settings::Entry* own = settings.latest_of(names_of(kind, "delay."));
    by_key[key_of(kind)] = own != nullptr ? Settings::parse_entry(*own, parse_duration) : gates;
  }
  for (const Net& net : netlist.nets()) {
    DelaySpec& delay = table.nominal.emplace_back(net.built_with);
    if (net.inputs.empty()) continue;
    const auto [entry, is_new] = by_key.try_emplace(net.delay_key);
    if (is_new) {
      const std::string key = "delay." + net.delay_key;
      if (const auto origin = settings.origin_of(key);
          origin && settings.was_asked_for(key) && !names_an_absent_kind(net.delay_key, netlist))
        throw UserError("{}: {} would also time the DELAY {}; give that another key", *origin, key,
                        net.name);
      entry->second = settings.get(key, parse_duration);
    }
    delay.time = entry->second.value_or(delay.time);
    if (net.rule.kind != Kind::kDelay) delay.model = model.value_or(delay.model);
  }
}

/// The elements that a setting names: by a pattern, or else by their kind.
NameIndex::Selection select_elements(const Netlist& netlist, NameIndex& index,
                                     std::string_view pattern) {
  if (const auto net = netlist.find(pattern);
      net && netlist[*net].name == pattern && !netlist[*net].is_input())
    return {{frogsim::index(*net)}, std::numeric_limits<std::size_t>::max()};
  NameIndex::Selection selection = index.select(pattern);
  std::erase_if(selection.positions, [&](std::size_t i) { return netlist[net_at(i)].is_input(); });
  if (!selection.positions.empty()) return selection;
  constexpr std::size_t kAboveAnyStars = 200;
  for (const NetId net : netlist.ids()) {
    if (!netlist[net].is_input() &&
        (std::ranges::count(names_of(netlist[net].rule.kind, ""), upper_case(pattern)) > 0 ||
         netlist[net].delay_key == lower_case(pattern)))
      selection.positions.push_back(frogsim::index(net));
  }
  return {selection.positions, kAboveAnyStars};
}

/// Calls `apply(net, value)` for each element that a `PREFIX."GLOB"` setting matches, with the
/// value of the most specific. Of equals the later source wins, but one file may not hold two.
void for_each_match(std::string_view prefix, const Netlist& netlist, Settings& settings, auto parse,
                    auto apply) {
  const std::vector<const Settings::Entry*> entries = settings.under(prefix);
  if (entries.empty()) return;
  struct Claim {
    const Settings::Entry* entry = nullptr;
    const Settings::Entry* rival = nullptr;
    std::size_t specificity = 0;
    decltype(parse("")) value{};
  };
  std::vector<std::string_view> names;
  for (const Net& net : netlist.nets()) names.emplace_back(net.name);
  NameIndex index{std::move(names)};
  PerNet<Claim> claims(netlist.size());
  for (const Settings::Entry* entry : entries) {
    const auto value = Settings::parse_entry(*entry, parse);
    const std::string_view pattern = std::string_view{entry->key}.substr(prefix.size());
    const auto [positions, specificity] = select_elements(netlist, index, pattern);
    for (const std::size_t position : positions) {
      Claim& claim = claims[net_at(position)];
      if (claim.entry != nullptr && claim.specificity > specificity) continue;
      const bool ties = claim.entry != nullptr && claim.specificity == specificity &&
                        entry->shares_a_file_with(*claim.entry);
      if (!ties || claim.value != value)
        claim = {entry, ties ? claim.entry : nullptr, specificity, value};
    }
    if (!positions.empty()) continue;
    if (!settings.tolerates_unused()) {
      if (!index.select(pattern).positions.empty())
        throw UserError(
            "{}: that names only inputs, which have no delay; move their edges with the cycle "
            "settings",
            entry->where());
      located([&] { return entry->origin; }, [&] { index.fail_to_match(pattern, "element"); });
    }
    settings.pass_over(*entry);
  }
  for (const NetId net : netlist.ids()) {
    const Claim& claim = claims[net];
    if (claim.rival != nullptr) {
      throw UserError(
          "{} and {} are equally specific, and disagree on {}; spell one out further, or add a "
          "pattern for what they share",
          claim.rival->where(), claim.entry->where(), netlist[net].name);
    }
    if (claim.entry != nullptr) apply(net, claim.value);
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
      draws ? DelaySampler{netlist, table.nominal, table.spread}.draw(table.seed) : table.nominal;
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
