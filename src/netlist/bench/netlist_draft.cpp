#include "src/netlist/bench/netlist_draft.h"

#include <algorithm>
#include <set>
#include <utility>

#include "src/netlist/bench/syntax.h"
#include "src/support/memory.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostNets = 2'000'000;

/// What a run takes, as measured. SystemC keeps a full name for each module and port.
constexpr std::size_t kBytesPerElement = 1400, kBytesPerPin = 470, kCopiesOfAName = 5;

}  // namespace

Net unwired(std::string name, Kind kind) {
  Net net;
  net.name = std::move(name);
  net.rule.kind = kind;
  net.delay_key = key_of(kind);
  return net;
}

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
  add_element(unwired(std::move(name), Kind::kInput), {});
}

void NetlistDraft::add_element(Net net, std::vector<std::string> inputs) {
  require_room_for(entries_.size() + 1);
  check_name_size(net.name);
  bytes_to_run_ += kBytesPerElement + kBytesPerPin * inputs.size() +
                   kCopiesOfAName * net.name.size() * (1 + inputs.size());
  require_memory(bytes_to_run_, "by this line the netlist", "simulate a part of it");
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

void NetlistDraft::refuse_undriven(const std::string& name, std::size_t line) const {
  std::vector<std::string> names;
  for (const Entry& entry : entries_) names.push_back(entry.net.name);
  const std::optional<std::string> meant = likely_meant(name, names);
  throw UserError("{}: nothing drives {}; define it or declare it an INPUT{}", file_.at_line(line),
                  in_quotes(name), meant ? ". The closest net is " + in_quotes(*meant) : "");
}

// What leads to an output or to a memory.
PerNet<bool> NetlistDraft::find_observed() const {
  PerNet<bool> is_observed(entries_.size());
  std::vector<NetId> waiting;
  const auto reach = [&](const std::string& name) {
    const auto driver = drivers_.find(name);
    if (driver == drivers_.end() || is_observed[driver->second]) return;
    is_observed[driver->second] = true;
    waiting.push_back(driver->second);
  };
  for (const Reference& output : outputs_) reach(output.net);
  std::ranges::for_each(asserted_, reach);
  for (const Entry& entry : entries_) {
    if (remembers(entry.net.rule.kind)) reach(entry.net.name);
  }
  while (!waiting.empty()) {
    const NetId net = waiting.back();
    waiting.pop_back();
    std::ranges::for_each(entries_[index(net)].inputs, reach);
  }
  return is_observed;
}

// ABC takes vdd and gnd as given, and ISCAS-89's s400 has a spare gate whose input is undriven.
void NetlistDraft::connect(bool is_export) {
  PerNet<bool> is_observed;
  std::vector<std::pair<std::string, std::size_t>> tied;  // Each with the line that first reads it.
  std::unordered_map<std::string_view, NetId> tied_ids;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    Entry& entry = entries_[i];
    for (const std::string& name : entry.inputs) {
      if (const auto driver = drivers_.find(name); driver != drivers_.end()) {
        entry.net.inputs.push_back(driver->second);
        continue;
      }
      if (name != "vdd" && name != "gnd") {
        if (is_observed.empty()) is_observed = find_observed();
        if (is_export || is_observed[net_at(i)]) refuse_undriven(name, entry.line);
      }
      const auto [id, is_new] = tied_ids.try_emplace(name, net_at(entries_.size() + tied.size()));
      if (is_new) tied.emplace_back(name, entry.line);
      entry.net.inputs.push_back(id->second);
    }
  }
  for (const auto& constant : tied) {
    line_ = constant.second;
    const Kind kind = constant.first == "vdd" ? Kind::kSupply : Kind::kGround;
    located([this] { return file_.at_line(line_); },
            [&] { add_element(unwired(constant.first, kind), {}); });
  }
}

void NetlistDraft::add_clock() {
  const auto is_output = [this](const std::string& name) {
    return std::ranges::any_of(outputs_, [&](const Reference& output) {
      return output.net == name || output.name == name;
    });
  };
  std::string name = "clock";
  while (drivers_.contains(name) || other_names_.contains(name) || is_output(name)) name += '_';
  for (Entry& entry : entries_) {
    if (entry.net.is_flip_flop()) entry.net.inputs.push_back(net_at(entries_.size()));
  }
  located([this] { return file_.name; }, [&] { add_input(std::move(name)); });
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
    if (!drivers_.contains(output.net)) refuse_undriven(output.net, output.line);
    const NetId net = drivers_.at(output.net);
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

Netlist NetlistDraft::finish(const std::string& top, bool is_export) {
  const auto is_input = [](const Entry& entry) { return entry.net.is_input(); };
  const bool is_clocked = std::ranges::any_of(entries_, &Net::is_flip_flop, &Entry::net);
  if ((std::ranges::none_of(entries_, is_input) && !is_clocked) ||
      std::ranges::all_of(entries_, is_input) || outputs_.empty()) {
    throw UserError(
        "{}: a netlist needs at least one INPUT(a), one OUTPUT(y) and one element, such as y = "
        "NOT(a)",
        file_.name);
  }
  connect(is_export);
  check_scopes();
  if (is_clocked) add_clock();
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
