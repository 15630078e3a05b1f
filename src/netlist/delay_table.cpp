#include "src/netlist/delay_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <variant>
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

GivenDelay parse_delay(std::string_view text) {
  if (text.find(':') == std::string_view::npos) return {spread_around(parse_duration(text), kZero)};
  const std::vector<std::string_view> parts = split(text, ':');
  if (parts.size() != 3) throw UserError("give one time, or MIN:TYP:MAX such as 1.5us:3us:5us");
  const Range<Time> range{parse_duration(parts[0]), parse_duration(parts[1]),
                          parse_duration(parts[2])};
  if (range.least > range.typical || range.typical > range.most)
    throw UserError("{} is out of order; give MIN:TYP:MAX, such as 1.5us:3us:5us", in_quotes(text));
  return {range, /*has_bounds=*/true};
}

Value parse_spread(std::string_view text) {
  const Value fraction = parse_percentage(text);
  if (fraction == kOne) throw UserError("that would let a delay be 0; give less than 100%");
  return fraction;
}

Corner parse_corner(std::string_view text) {
  return one_of<Corner>({kCornerNames.begin(), kCornerNames.end()})(text);
}

/// Where one element is pinned: at a corner or a time, or at RISE/FALL.
using Pins = std::array<std::variant<Corner, Time>, 2>;

Pins parse_pins(std::string_view text) {
  const auto pin = [](std::string_view part) -> Pins::value_type {
    if (part.find_first_of("0123456789") == std::string_view::npos) return parse_corner(part);
    return parse_duration(part);
  };
  const std::size_t slash = text.find('/');
  return {pin(text.substr(0, slash)), pin(text.substr(slash + 1))};
}

/// The settings PREFIX.KIND, for each delay key.
template <typename T>
class ByKind {
 public:
  using Parse = T (*)(std::string_view);

  ByKind(std::string prefix, Parse parse, const Netlist& netlist, Settings& settings)
      : prefix_(std::move(prefix)), parse_(parse), netlist_(netlist), settings_(settings) {
    const auto gates = settings.get(prefix_ + "gates", parse);
    // Every kind may be set, present or not, so that one config file can serve all circuits.
    for (const Kind kind : kGateKinds) {
      for (const std::string& key : names_of(kind, prefix_)) settings.get(key, parse);
      const Settings::Entry* own = settings.latest_of(names_of(kind, prefix_));
      by_key_[key_of(kind)] = own != nullptr ? Settings::parse_entry(*own, parse) : gates;
    }
  }

  const std::optional<T>& of(const Net& net) {
    const auto [entry, is_new] = by_key_.try_emplace(net.delay_key);
    if (!is_new) return entry->second;
    const std::string key = prefix_ + net.delay_key;
    if (const auto origin = settings_.origin_of(key);
        origin && settings_.was_asked_for(key) && !names_an_absent_kind(net.delay_key, netlist_))
      throw UserError("{}: {} would also time the DELAY {}; give that another key", *origin, key,
                      net.name);
    return entry->second = settings_.get(key, parse_);
  }

 private:
  std::string prefix_;
  Parse parse_;
  const Netlist& netlist_;
  Settings& settings_;
  std::map<std::string_view, std::optional<T>> by_key_;
};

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

void refuse_unless_on_loan(const Settings::Entry& entry, std::string_view pattern, NameIndex& index,
                           Settings& settings) {
  if (settings.tolerates_unused()) return settings.pass_over(entry);
  if (!index.select(pattern).positions.empty())
    throw UserError(
        "{}: that names only inputs, which have no delay; move their edges with the cycle "
        "settings",
        entry.where());
  located([&] { return entry.origin; }, [&] { index.fail_to_match(pattern, "element"); });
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
    if (positions.empty()) refuse_unless_on_loan(*entry, pattern, index, settings);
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

/// Each element's bounds, before any corner pins it.
class Bounds {
 public:
  Bounds(const Netlist& netlist, Settings& settings) : netlist_(netlist), settings_(settings) {}

  Tolerance read(const InstanceDelays& instances) {
    for (Delays* delays : {&tolerance_.least, &tolerance_.typical, &tolerance_.most})
      delays->resize(netlist_.size());
    for (const NetId id : netlist_.ids()) {
      const Net& net = netlist_[id];
      const GivenDelay built{spread_around(net.built_with.time, kZero)};
      if (net.inputs.empty()) {
        tolerance_.least[id] = tolerance_.typical[id] = tolerance_.most[id] = net.built_with;
        continue;
      }
      const KindSettings& kind = settings_for(net);
      std::optional<GivenDelay> fall = kind.fall;
      if (!fall && !kind.delay && net.built_with.fall)
        fall = {spread_around(*net.built_with.fall, kZero)};
      if (!fall && kind.rise) fall = kind.delay.value_or(built);
      set(id, kind.rise.value_or(kind.delay.value_or(built)), fall);
    }
    for (const auto& [net, given] : instances) set(net, given, {});
    return std::move(tolerance_);
  }

 private:
  struct KindSettings {
    std::optional<GivenDelay> delay, rise, fall;
    Value spread;
  };

  const KindSettings& settings_for(const Net& net) {
    // A DELAY alone has a key of its own, and this is asked for every element of every run.
    std::optional<KindSettings>& known =
        net.rule.kind == Kind::kDelay ? of_delays_[net.delay_key]
                                      : of_kinds_.at(static_cast<std::size_t>(net.rule.kind));
    if (!known)
      known = {delays_.of(net), rises_.of(net), falls_.of(net), spreads_.of(net).value_or(spread_)};
    return *known;
  }

  Range<Time> loaded(NetId id, const GivenDelay& given) {
    const Value spread = settings_for(netlist_[id]).spread;
    const Range<Time> own = given.under(spread);
    if (!per_fanout_) return own;
    const Range<Time> load = per_fanout_->under(spread);
    if (fanouts_.empty()) {
      fanouts_.resize(netlist_.size());
      for (const Net& net : netlist_.nets()) {
        for (const NetId input : net.inputs) ++fanouts_[input];
      }
    }
    const std::int64_t fanout = fanouts_[id];
    if (fanout > 0 && load.most > (2 * kLongestSetting - own.most) / fanout)
      throw UserError("delay.per_fanout gives {} a delay of seconds; lower it", netlist_[id].name);
    return {own.least + fanout * load.least, own.typical + fanout * load.typical,
            own.most + fanout * load.most};
  }

  void set(NetId id, const GivenDelay& rise, const std::optional<GivenDelay>& fall) {
    const Net& net = netlist_[id];
    if (net.inputs.empty()) return;
    const DelayModel built = net.built_with.model;
    const DelayModel model = net.rule.kind == Kind::kDelay ? built : model_.value_or(built);
    const Range<Time> up = loaded(id, rise);
    const std::optional<Range<Time>> down = fall ? std::optional{loaded(id, *fall)} : std::nullopt;
    const auto at = [&](Corner corner) {
      return DelaySpec{up.at(corner), model, down ? std::optional{down->at(corner)} : std::nullopt};
    };
    tolerance_.least[id] = at(Corner::kMin);
    tolerance_.typical[id] = at(Corner::kTyp);
    tolerance_.most[id] = at(Corner::kMax);
  }

  const Netlist& netlist_;
  Settings& settings_;
  std::optional<DelayModel> model_ =
      settings_.get("delay.model", one_of<DelayModel>({{"inertial", DelayModel::kInertial},
                                                       {"transport", DelayModel::kTransport}}));
  Value spread_ = settings_.get("delay.spread", parse_spread).value_or(kZero);
  std::optional<GivenDelay> per_fanout_ = settings_.get("delay.per_fanout", parse_delay);
  ByKind<GivenDelay> delays_{"delay.", parse_delay, netlist_, settings_};
  ByKind<GivenDelay> rises_{"rise.", parse_delay, netlist_, settings_};
  ByKind<GivenDelay> falls_{"fall.", parse_delay, netlist_, settings_};
  ByKind<Value> spreads_{"spread.", parse_spread, netlist_, settings_};
  std::array<std::optional<KindSettings>, static_cast<std::size_t>(Kind::kInput)> of_kinds_;
  std::map<std::string_view, std::optional<KindSettings>> of_delays_;
  PerNet<std::int64_t> fanouts_;
  Tolerance tolerance_;
};

void pin_corners(Tolerance& tolerance, const Netlist& netlist, Settings& settings) {
  const std::optional<Corner> everywhere = settings.get("delay.corner", parse_corner);
  const std::optional<Corner> of_die = settings.get("delay.die_corner", parse_corner);
  if (of_die || everywhere) {
    const Value factor = tolerance.die.at(of_die ? *of_die : *everywhere);
    tolerance.die = {factor, factor, factor};
  }
  const auto pin = [&](NetId net, const Pins& pins) {
    const auto time_at = [&](const Pins::value_type& place, bool rises) {
      const Corner* corner = std::get_if<Corner>(&place);
      return corner != nullptr ? tolerance.of(net, rises).at(*corner) : std::get<Time>(place);
    };
    DelaySpec delay = tolerance.typical[net];
    delay.time = time_at(pins[0], /*rises=*/true);
    if (delay.fall || pins[0] != pins[1]) delay.fall = time_at(pins[1], /*rises=*/false);
    tolerance.least[net] = tolerance.typical[net] = tolerance.most[net] = delay;
  };
  for_each_match("corner.", netlist, settings, parse_pins, pin);
  if (!everywhere) return;
  for (const NetId net : netlist.ids()) pin(net, {*everywhere, *everywhere});
}

}  // namespace

InstanceDelays read_instance_delays(const Netlist& netlist, Settings& settings) {
  InstanceDelays instances;
  for_each_match(kInstancePrefix, netlist, settings, parse_delay,
                 [&](NetId net, const GivenDelay& given) { instances.emplace_back(net, given); });
  return instances;
}

std::string DelayTable::coverage() const {
  if (is_open()) return "for every delay within the tolerance";
  return tolerance.is_exact() ? "with each delay exactly as set"
                              : fmt::format("for the one die of seed {}", seed);
}

DelayTable DelayTable::from(const Netlist& netlist, const InstanceDelays& instances,
                            Settings& settings, const Delays* given) {
  const Value die = settings.get("delay.die", parse_spread).value_or(kZero);
  DelayTable table{.tolerance = Bounds{netlist, settings}.read(instances)};
  Tolerance& tolerance = table.tolerance;
  table.nominal = tolerance.typical;
  tolerance.die = {kOne - die, kOne, kOne + die};
  const auto parse_distribution = one_of<Distribution>(
      {{"uniform", Distribution::kUniform}, {"normal", Distribution::kNormal}});
  tolerance.distribution =
      settings.get("delay.distribution", parse_distribution).value_or(Distribution::kUniform);
  pin_corners(tolerance, netlist, settings);

  const std::optional<std::uint64_t> seed = settings.get("seed", parse_seed);
  table.seed = seed.value_or(1);
  table.is_seeded = seed.has_value();
  if (given != nullptr) {
    table.actual = *given;
  } else {
    table.actual = tolerance.is_exact() ? tolerance.at(Corner::kTyp)
                                        : DelaySampler{netlist, tolerance}.draw(table.seed);
  }
  return table;
}

}  // namespace frogsim
