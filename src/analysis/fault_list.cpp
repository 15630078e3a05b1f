#include "src/analysis/fault_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace frogsim {
namespace {

using Site = StuckAt::Site;

/// Each net's branches, as faults that have yet to be given a value.
PerNet<std::vector<StuckAt>> branches_of(const Netlist& netlist) {
  PerNet<std::vector<StuckAt>> branches(netlist.size());
  for (const NetId reader : netlist.ids()) {
    const std::vector<NetId>& inputs = netlist[reader].inputs;
    for (std::uint32_t pin = 0; pin < inputs.size(); ++pin)
      branches[inputs[pin]].push_back({inputs[pin], {}, Site::kPin, reader, pin});
  }
  for (const Port& port : netlist.ports().outputs) {
    std::vector<StuckAt>& own = branches[port.net];
    if (own.empty() || own.back().site != Site::kOutput)
      own.push_back({port.net, {}, Site::kOutput});
  }
  return branches;
}

std::optional<Value> forced_look_up(const Net& element, std::size_t pin, Value value) {
  std::array<bool, 2> can_give{};
  for (std::size_t row = 0; row < std::size_t{1} << element.inputs.size(); ++row) {
    if (Value::of((row >> pin & 1U) != 0) == value)
      can_give.at((*element.rule.table)[row] ? 1 : 0) = true;
  }
  return can_give[0] == can_give[1] ? std::nullopt : std::optional{Value::of(can_give[1])};
}

/// The result that `value` on one pin gives an element, if the other pins then have no say.
std::optional<Value> forced_result(const Net& element, std::size_t pin, Value value) {
  using enum Kind;
  const Kind kind = element.rule.kind;
  if (remembers(kind)) return std::nullopt;
  if (kind == kLookUp) return forced_look_up(element, pin, value);
  const bool yields_to_zero = is_shut_by_zero(kind) || kind == kNand ||
                              (pin == 0 && (kind == kEquivalence || kind == kComparator));
  const bool yields_to_one = kind == kMaximum || kind == kNor || (pin == 1 && kind == kComparator);
  if (element.inputs.size() > 1 && !(value.is_zero() ? yields_to_zero : yields_to_one))
    return std::nullopt;
  ElementState none;
  return apply(element.rule, none, std::min<std::size_t>(element.inputs.size(), 2),
               [value](std::size_t /*pin*/) { return value; });
}

/// `heads` has the position of the fault that stands for each.
std::vector<FaultClass> classes_of(std::span<const StuckAt> faults,
                                   std::span<const std::size_t> heads) {
  std::vector<FaultClass> classes;
  std::vector<std::size_t> class_of(faults.size());
  for (std::size_t i = 0; i < faults.size(); ++i) {
    if (heads[i] != i) continue;
    class_of[i] = classes.size();
    classes.push_back({faults[i]});
  }
  for (std::size_t i = 0; i < faults.size(); ++i) {
    if (heads[i] != i) classes[class_of[heads[i]]].push_back(faults[i]);
  }
  return classes;
}

}  // namespace

std::vector<StuckAt> all_faults(const Netlist& netlist) {
  std::vector<StuckAt> faults;
  const PerNet<std::vector<StuckAt>> branches = branches_of(netlist);
  for (const NetId net : netlist.ids()) {
    if (net == netlist.clock()) continue;
    const auto add = [&](StuckAt site) {
      for (const Value value : {kZero, kOne}) {
        site.value = value;
        if (!is_constant(netlist[net].rule.kind) || value != netlist[net].at_rest)
          faults.push_back(site);
      }
    };
    add({net, {}});
    if (branches[net].size() > 1) std::ranges::for_each(branches[net], add);
  }
  return faults;
}

std::vector<FaultClass> collapsed(const Netlist& netlist, std::span<const StuckAt> faults,
                                  std::span<const Watch> watches) {
  PerNet<std::vector<StuckAt>> branches = branches_of(netlist);
  PerNet<bool> is_watched(netlist.size());
  for (const Watch& watch : watches) {
    if (watch.aspect == Watch::Aspect::kValue) is_watched[watch.net] = true;
  }
  PerNet<std::array<std::size_t, 2>> on_stem(netlist.size());
  for (std::size_t i = 0; i < faults.size(); ++i) {
    if (faults[i].site == Site::kStem)
      on_stem[faults[i].net].at(faults[i].value == kOne ? 1 : 0) = i;
  }

  std::vector<std::size_t> joined_to(faults.size());
  std::iota(joined_to.begin(), joined_to.end(), 0);
  const auto head_of = [&](std::size_t i) {
    while (joined_to[i] != i) i = joined_to[i] = joined_to[joined_to[i]];
    return i;
  };
  for (std::size_t i = 0; i < faults.size(); ++i) {
    const StuckAt& fault = faults[i];
    const bool is_its_one_branch =
        fault.site == Site::kStem && branches[fault.net].size() == 1 && !is_watched[fault.net];
    const StuckAt& at = is_its_one_branch ? branches[fault.net].front() : fault;
    if (at.site != Site::kPin) continue;
    if (const auto result = forced_result(netlist[at.reader], at.pin, fault.value))
      joined_to[i] = head_of(on_stem[at.reader].at(*result == kOne ? 1 : 0));
  }

  for (std::size_t i = 0; i < faults.size(); ++i) joined_to[i] = head_of(i);
  return classes_of(faults, joined_to);
}

std::string branch_name(const Netlist& netlist, const StuckAt& fault) {
  if (fault.site == Site::kPin)
    return fmt::format("{}:{}", netlist[fault.reader].name, fault.pin + 1);
  return fault.site == Site::kOutput ? "OUTPUT" : "";
}

std::string fault_name(const Netlist& netlist, const StuckAt& fault) {
  return fmt::format("{}{}{}/{}", netlist[fault.net].name, fault.site == Site::kStem ? "" : "->",
                     branch_name(netlist, fault), to_string(fault.value));
}

}  // namespace frogsim
