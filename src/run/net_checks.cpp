#include "src/run/net_checks.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "src/netlist/bench/netlist_file.h"
#include "src/netlist/net_globs.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {

NetChecks::NetChecks(const Netlist& netlist, Settings& settings, Findings& findings,
                     std::function<std::string()> during)
    : netlist_(netlist), findings_(findings), during_(std::move(during)) {
  using Entry = Settings::Entry;
  NetGlobs globs{netlist, settings};
  globs.for_each(
      kAssertPrefix, [](const Entry& entry) { return parse_value(entry.only_item()); },
      [this](const Entry& entry, Value most, const NetGlobs::Names& names) {
        for (const std::string_view name : names) {
          Checked& net = checked(name);
          if (most <= net.most) std::tie(net.most, net.most_from) = std::pair{most, &entry};
        }
      });
  globs.for_each(
      "check.min_pulse.", [](const Entry& entry) { return parse_duration(entry.only_item()); },
      [this](const Entry& entry, Time width, const NetGlobs::Names& names) {
        for (const std::string_view name : names) {
          Checked& net = checked(name);
          if (width >= net.least_width)
            std::tie(net.least_width, net.width_from) = std::pair{width, &entry};
        }
      });
}

NetChecks::Checked& NetChecks::checked(std::string_view name) {
  const NetId net = netlist_.at(name);
  number_of_.resize(netlist_.size());
  if (number_of_[net] == 0) {
    checked_.push_back({net, netlist_[net].at_rest});
    number_of_[net] = static_cast<std::uint32_t>(checked_.size());
  }
  return checked_[number_of_[net] - 1];
}

std::vector<std::string> NetChecks::subjects() const {
  std::vector<std::string> subjects;
  for (const auto& [from, what] : {std::pair{&Checked::most_from, "the level of "},
                                   std::pair{&Checked::width_from, "the pulses of "}}) {
    const auto unchecked = static_cast<std::size_t>(std::ranges::count(checked_, nullptr, from));
    if (unchecked < checked_.size())
      subjects.push_back(what + counted(checked_.size() - unchecked, "net"));
  }
  return subjects;
}

void NetChecks::check_at_rest() {
  for (const Checked& net : checked_) {
    if (net.value > net.most) report_excess(net, Time{});
  }
}

void NetChecks::consume(std::span<const Change> changes) {
  for (const Change& change : changes) {
    if (number_of_[change.net] == 0) continue;
    Checked& net = checked_[number_of_[change.net] - 1];
    const Value before = std::exchange(net.value, change.value);
    if (before <= net.most && change.value > net.most) report_excess(net, change.time);
    if (before.is_zero() == change.value.is_zero()) continue;
    const std::optional<Time> from = std::exchange(net.crossed_at, change.time);
    if (from && change.time - *from < net.least_width) report_pulse(net, *from, change.time);
  }
}

void NetChecks::report_excess(const Checked& checked, Time time) {
  findings_.fail(
      {.kind = kAssertion,
       .time = time,
       .element = netlist_[checked.net].name,
       .what = fmt::format("it was {}, but must never be above {} ({}).", to_string(checked.value),
                           to_string(checked.most), checked.most_from->origin),
       .advice = "run explain",
       .during = during_(),
       .net = checked.net});
}

void NetChecks::report_pulse(const Checked& checked, Time from, Time to) {
  findings_.fail(
      {.kind = kNarrowPulse,
       .time = from,
       .element = netlist_[checked.net].name,
       .what = fmt::format("it was {} 0 for only {}, but a pulse must last {} ({}).",
                           checked.value.is_zero() ? "above" : "at", to_string(to - from),
                           to_string(checked.least_width), checked.width_from->origin),
       .advice = "run explain",
       .during = during_(),
       .net = checked.net});
}

void read_waivers(const Netlist& netlist, Settings& settings, std::vector<std::string> kinds,
                  Findings& findings) {
  const auto parse = [&](const Settings::Entry& entry) {
    std::vector<std::string> named;
    for (const std::string& item : entry.items) {
      for (const std::string_view word : split(item, ',')) {
        if (std::ranges::count(kinds, named.emplace_back(lower_case(word))) > 0) continue;
        std::ranges::sort(kinds);
        throw UserError("{} is no kind of finding or note that can be waived; {}", in_quotes(word),
                        hint(named.back(), kinds, fmt::format("use {}", fmt::join(kinds, ", "))));
      }
    }
    return named;
  };
  const auto take = [&](const Settings::Entry& /*entry*/, const std::vector<std::string>& named,
                        const NetGlobs::Names& places) {
    for (const std::string& kind : named) {
      for (const std::string_view place : places) findings.waive(kind, place);
    }
  };
  NetGlobs{netlist, settings, NetGlobs::Places::kNetsAndScopes}.for_each("waive.", parse, take);
}

}  // namespace frogsim
