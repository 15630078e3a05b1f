#include "src/netlist/bench/netlist_draft.h"

#include <algorithm>
#include <set>
#include <utility>

#include "src/netlist/bench/syntax.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostNets = 2'000'000;

}  // namespace

void NetlistDraft::require_room_for(std::size_t count) {
  if (count > kMostNets)
    throw UserError("more than the limit of {} elements; simulate a part of it", kMostNets);
}

NetlistDraft::NetlistDraft(const TextFile& file) : file_(file) {
  // Rehashing is a large part of reading a long file.
  constexpr std::size_t kUsualBytesPerNet = 16;
  drivers_.reserve(std::min(file.text.size() / kUsualBytesPerNet, kMostNets));
}

void NetlistDraft::add_input(std::string name) {
  if (name.find('.') != std::string::npos)
    throw UserError("the input {} has a dot, which marks a scope; rename it", in_quotes(name));
  Net net;
  net.name = std::move(name);
  add_element(std::move(net), {});
}

void NetlistDraft::add_element(Net net, std::vector<std::string> inputs) {
  require_room_for(entries_.size() + 1);
  check_name_size(net.name);
  const auto [entry, is_new] = drivers_.try_emplace(net.name, net_at(entries_.size()));
  if (!is_new) {
    throw UserError("{} has two drivers, here and on line {}; remove or rename one",
                    in_quotes(net.name), entries_[index(entry->second)].line);
  }
  entries_.push_back({std::move(net), std::move(inputs), line_});
}

void NetlistDraft::add_output(std::string net, std::string port) {
  outputs_.push_back({std::move(port), std::move(net), line_});
}
void NetlistDraft::add_alias(std::string alias, std::string net) {
  aliases_.push_back({std::move(alias), std::move(net), line_});
}
void NetlistDraft::add_caption(std::string scope, std::string caption) {
  captions_.emplace_back(std::move(scope), std::move(caption));
}

NetId NetlistDraft::driver_of(const std::string& name, std::size_t line) const {
  if (const auto driver = drivers_.find(name); driver != drivers_.end()) return driver->second;
  std::vector<std::string> names;
  for (const Entry& entry : entries_) names.push_back(entry.net.name);
  const std::optional<std::string> meant = likely_meant(name, names);
  throw UserError("{}: nothing drives {}; define it or declare it an INPUT{}", file_.at_line(line),
                  in_quotes(name), meant ? ". The closest net is " + in_quotes(*meant) : "");
}

void NetlistDraft::check_scopes() {
  for (const Entry& entry : entries_) {
    for (std::string_view scope = scope_of(entry.net.name); !scope.empty();
         scope = scope_of(scope)) {
      const auto [named, is_new] = other_names_.try_emplace(std::string{scope}, true);
      if (!is_new) break;
      if (drivers_.contains(named->first)) {
        throw UserError("{}: {} names both a net and the scope of {}; rename one",
                        file_.at_line(entry.line), in_quotes(scope), in_quotes(entry.net.name));
      }
    }
  }
}

bool NetlistDraft::claim(const std::string& name) {
  return !drivers_.contains(name) && other_names_.try_emplace(name, false).second;
}

Netlist::Ports NetlistDraft::ports(const std::string& prefix) {
  Netlist::Ports ports;
  for (const Entry& entry : entries_) {
    if (entry.net.is_input())
      ports.inputs.push_back({prefix + entry.net.name, drivers_.at(entry.net.name)});
  }
  std::set<NetId> listed;
  std::unordered_map<std::string_view, std::size_t> renamings;
  for (Reference& output : outputs_) {
    const NetId net = driver_of(output.net, output.line);
    if (!listed.insert(net).second && output.name.empty()) continue;
    if (output.name.empty()) {
      const std::string_view leaf = leaf_of(output.net);
      for (output.name = leaf; !claim(output.name);) {
        const std::size_t number = ++renamings[leaf];
        output.name = fmt::format("{}_out{}", leaf, number == 1 ? "" : std::to_string(number));
      }
    } else if (output.name.find('.') != std::string::npos || !claim(output.name)) {
      throw UserError("{}: the port name {} is taken or has a dot; choose another",
                      file_.at_line(output.line), in_quotes(output.name));
    }
    ports.outputs.push_back({prefix + output.name, net});
  }
  // An edit may have removed an alias's net or scope, or taken its name. Then it simply goes.
  for (const Reference& alias : aliases_) {
    const auto net = drivers_.find(alias.net);
    const auto scope = other_names_.find(std::string{scope_of(alias.name)});
    if (net == drivers_.end() || scope == other_names_.end() || !scope->second ||
        !claim(alias.name))
      continue;
    ports.inner.push_back({prefix + alias.name, net->second});
  }
  return ports;
}

Netlist NetlistDraft::finish(const std::string& top) {
  const auto is_input = [](const Entry& entry) { return entry.net.is_input(); };
  if (std::ranges::none_of(entries_, is_input) || std::ranges::all_of(entries_, is_input) ||
      outputs_.empty()) {
    throw UserError(
        "{}: a netlist needs at least one INPUT(a), one OUTPUT(y) and one element, such as y = "
        "NOT(a)",
        file_.name);
  }
  for (Entry& entry : entries_) {
    for (const std::string& input : entry.inputs)
      entry.net.inputs.push_back(driver_of(input, entry.line));
  }
  check_scopes();
  const std::string prefix = top + '.';
  Netlist::Ports all_ports = ports(prefix);
  PerNet<Net> nets;
  nets.reserve(entries_.size());
  for (Entry& entry : entries_) nets.emplace_back(std::move(entry.net)).name.insert(0, prefix);
  Netlist::Captions captions;
  for (auto& [scope, caption] : captions_)
    captions[scope.empty() ? top : prefix + scope] = std::move(caption);
  return {top, std::move(nets), std::move(all_ports), std::move(captions)};
}

}  // namespace frogsim
