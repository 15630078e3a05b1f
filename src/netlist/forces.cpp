#include "src/netlist/forces.h"

#include <algorithm>
#include <cctype>

#include "src/netlist/net_globs.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostForces = 2'000'000;
constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kForm = "write VALUE@FROM..TO, such as 1@40ns..43ns, or 1@40ns+3ns";

/// How long the mark between two fields is that starts here, or 0.
std::size_t mark_at(std::string_view text, std::size_t i) {
  if (text.substr(i).starts_with("..")) return 2;
  const bool is_exponent = i > 0 && (text[i - 1] == 'e' || text[i - 1] == 'E');
  return text[i] == '@' || (text[i] == '+' && !is_exponent) ? 1 : 0;
}

Force parse_force(std::string_view text) {
  const std::size_t at = text.find('@');
  if (at == kNowhere && !number_in(text))
    throw UserError("{} is no force; {}", in_quotes(text), kForm);
  Force force{.value = parse_value(text.substr(0, at))};
  if (at == kNowhere) return force;

  const std::size_t end = force_field_at(text, at + 1).second;
  if (trimmed(text.substr(at + 1, end - at - 1)).empty() || text.find('@', end) != kNowhere)
    throw UserError("{} is no force; {}", in_quotes(text), kForm);
  force.from = parse_moment(text.substr(at + 1, end - at - 1));
  const std::string_view rest = trimmed(text.substr(end));
  if (rest.starts_with('+')) force.to = force.from + parse_moment(rest.substr(1));
  if (rest.starts_with("..") && rest != "..") force.to = parse_moment(rest.substr(2));
  if (force.to <= force.from) {
    throw Contradiction("{} would end at {}, but begins at {}; make it end later", in_quotes(text),
                        to_string(force.to), to_string(force.from));
  }
  return force;
}

/// A comma after a time's unit starts another force. After a digit it is a decimal comma.
std::vector<Force> parse_forces(const Settings::Entry& entry) {
  std::vector<Force> forces;
  for (const std::string_view item : entry.items) {
    std::size_t start = 0;
    for (std::size_t comma = item.find(','); comma != kNowhere; comma = item.find(',', comma + 1)) {
      const std::string_view part = trimmed(item.substr(start, comma - start));
      if (part.empty() || std::isdigit(static_cast<unsigned char>(part.back())) != 0) continue;
      forces.push_back(parse_force(part));
      start = comma + 1;
    }
    forces.push_back(parse_force(trimmed(item.substr(start))));
  }
  return forces;
}

}  // namespace

std::pair<std::size_t, std::size_t> force_field_at(std::string_view text, std::size_t position) {
  std::size_t start = 0;
  for (std::size_t i = 0; i < text.size();) {
    const std::size_t mark = mark_at(text, i);
    if (mark > 0 && i >= position) return {start, i};
    i += std::max<std::size_t>(mark, 1);
    if (mark > 0) start = i;
  }
  return {start, text.size()};
}

Forces::Forces(const Netlist& netlist, Settings& settings) {
  const auto take = [&](const Settings::Entry& entry, const std::vector<Force>& spans,
                        const NetGlobs::Names& names) {
    if (spans.size() * names.size() > kMostForces - forces_.size()) {
      throw UserError(
          "{}: counted net by net, that passes the limit of {} forces; match fewer nets",
          entry.where(), kMostForces);
    }
    for (const std::string_view name : names) {
      for (const Force& span : spans)
        forces_.push_back({netlist.at(name), span.value, span.from, span.to, &entry});
    }
  };
  NetGlobs{netlist, settings}.for_each(kForcePrefix, parse_forces, take);
  std::ranges::stable_sort(forces_, {}, [](const Force& force) {
    return std::pair{force.net, force.from};
  });

  const Force* last = nullptr;
  for (const Force& force : forces_) {
    const bool follows = last != nullptr && last->net == force.net;
    if (follows && last->to > force.from) {
      throw Contradiction("{}: {}, but {}; let one end before the other begins",
                          force.setting->origin, describe(force, netlist),
                          describe(*last, netlist));
    }
    if (follows && last->to == force.from) edges_.pop_back();
    edges_.push_back({force.from, force.net, force.value});
    if (force.to != kNever) edges_.push_back({force.to, force.net, std::nullopt});
    last = &force;
  }
  std::ranges::stable_sort(edges_, {}, &ForceEdge::time);
}

const Force* Forces::on(NetId net, Time from, Time to) const {
  const auto later =
      std::ranges::upper_bound(forces_, std::pair{net, to}, {}, [](const Force& force) {
        return std::pair{force.net, force.from};
      });
  if (later == forces_.begin()) return nullptr;
  const Force& force = *std::prev(later);
  return force.net == net && force.to >= from ? &force : nullptr;
}

std::string describe(const Force& force, const Netlist& netlist) {
  return fmt::format("{} holds {} at {} from {} {}", force.setting->key, netlist[force.net].name,
                     to_string(force.value), to_string(force.from),
                     force.to == kNever ? "on" : "to " + to_string(force.to));
}

}  // namespace frogsim
