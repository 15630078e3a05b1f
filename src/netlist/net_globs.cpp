#include "src/netlist/net_globs.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "src/support/text.h"

namespace frogsim {

std::vector<NetGlobs::Reading> NetGlobs::entries_under(std::string_view prefix) {
  const std::vector<const Settings::Entry*> entries = settings_.under(prefix);
  const auto glob_of = [&](const Settings::Entry* entry) {
    return std::string_view{entry->key}.substr(prefix.size());
  };
  std::unordered_map<std::string_view, const Settings::Entry*> latest;
  for (const Settings::Entry* entry : entries) latest[glob_of(entry)] = entry;

  std::vector<Reading> readings;
  for (const Settings::Entry* entry : entries) {
    if (entry->items.size() != 1 || lower_case(entry->items.front()) != kNoSetting)
      readings.push_back({entry, latest[glob_of(entry)] == entry});
  }
  return readings;
}

void NetGlobs::index_names() {
  std::set<std::string_view> scopes;
  for (const Net& net : netlist_.nets()) {
    own_names_.emplace_back(net.name);
    if (places_ == Places::kNets) continue;
    std::string_view scope = scope_of(net.name);
    while (!scope.empty() && scopes.insert(scope).second) scope = scope_of(scope);
  }
  own_names_.insert(own_names_.end(), scopes.begin(), scopes.end());
  own_index_ = NameIndex{own_names_};

  Names ports;
  for (const auto* list : {&netlist_.ports().outputs, &netlist_.ports().inner}) {
    for (const Port& port : *list) {
      ports.emplace_back(port.name);
      nets_of_ports_.emplace_back(netlist_[port.net].name);
    }
  }
  port_index_ = NameIndex{std::move(ports)};
}

NetGlobs::Names NetGlobs::select(const Settings::Entry& entry, std::string_view prefix) {
  if (own_names_.empty()) index_names();
  const std::string glob = entry.key.substr(prefix.size());
  Names names;
  const auto look = [&](NameIndex& index, const Names& meanings, const std::string& pattern) {
    if (!names.empty()) return;
    for (const std::size_t i : index.select(pattern).positions) names.push_back(meanings[i]);
  };
  for (const std::string& pattern : {glob, netlist_.top() + '.' + glob}) {
    look(own_index_, own_names_, pattern);
    look(port_index_, nets_of_ports_, pattern);
  }
  if (names.empty() && !settings_.tolerates_unused())
    located([&] { return entry.where(); }, [&] { own_index_.fail_to_match(glob, "net"); });
  if (names.empty()) settings_.pass_over(entry);

  // Many ports may lie on one net.
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

}  // namespace frogsim
