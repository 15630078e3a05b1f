#include "src/analysis/races/schedule.h"

#include <algorithm>
#include <set>

#include "src/analysis/loop_order.h"

namespace frogsim {
namespace {

using Role = Schedule::Role;

constexpr std::size_t kLargestLoop = 300;

std::vector<NetId> members_of(const Stage& stage) {
  std::vector<NetId> members;
  for (std::vector<const Stage*> stack{&stage}; !stack.empty();) {
    const Stage* top = stack.back();
    stack.pop_back();
    members.push_back(top->net);
    for (const Stage& inner : top->loop) stack.push_back(&inner);
  }
  std::ranges::sort(members);
  members.erase(std::unique(members.begin(), members.end()), members.end());
  return members;
}

class Unroller {
 public:
  explicit Unroller(const Netlist& netlist) : netlist_(netlist), step_of_(netlist.size()) {}

  bool add(const std::vector<NetId>& members) {
    if (members.size() > kLargestLoop) return false;
    std::vector<NetId> cuts;
    std::ranges::copy_if(members, std::back_inserter(cuts),
                         [this](NetId net) { return netlist_[net].rule.kind == Kind::kMemory; });
    for (std::size_t i = cuts.size(); i-- > 0;) {
      std::vector<NetId> fewer = cuts;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      if (in_order(members, fewer)) cuts = std::move(fewer);
    }
    const std::optional<std::vector<NetId>> body = in_order(members, cuts);
    if (!body) return false;

    for (const NetId cut : cuts) step_of_[cut] = push({Role::kUnmoved, cut});
    const bool has_rivals = cuts.size() > 1;
    for (std::size_t passes = cuts.size() + (has_rivals ? 1 : 0); passes-- > 0;) {
      for (const NetId net : *body) step_of_[net] = element(Role::kTrial, net);
      std::vector<std::size_t> latched;
      for (const NetId cut : cuts) {
        latched.push_back(element(passes == 0 ? Role::kFinal : Role::kTrial, cut));
        if (passes == 0 && has_rivals) schedule.steps.back().repeats = step_of_[cut];
      }
      for (std::size_t i = 0; i < cuts.size(); ++i) step_of_[cuts[i]] = latched[i];
    }
    for (const NetId net : *body) step_of_[net] = element(Role::kFinal, net);
    return true;
  }

  Schedule schedule;

 private:
  /// The members but for the cuts, each after its inputs. Nothing if a loop is left.
  std::optional<std::vector<NetId>> in_order(const std::vector<NetId>& members,
                                             const std::vector<NetId>& cuts) const {
    std::set<NetId> left(members.begin(), members.end());
    for (const NetId cut : cuts) left.erase(cut);
    std::vector<NetId> order;
    while (!left.empty()) {
      const auto ready = std::ranges::find_if(left, [&](NetId net) {
        return std::ranges::none_of(netlist_[net].inputs,
                                    [&](NetId input) { return left.contains(input); });
      });
      if (ready == left.end()) return std::nullopt;
      order.push_back(left.extract(ready).value());
    }
    return order;
  }

  std::size_t push(Schedule::Step step) {
    schedule.steps.push_back(std::move(step));
    return schedule.steps.size() - 1;
  }

  std::size_t element(Role role, NetId id) {
    const Net& net = netlist_[id];
    if (net.is_input()) return push({Role::kInput, id});
    const bool folds = is_among(net.rule.kind, Kind::kMinimum, Kind::kMaximum);
    std::vector<std::size_t> inputs;
    for (const NetId input : net.inputs) {
      if (folds && inputs.size() == 2) inputs = {push({Role::kFold, id, inputs})};
      inputs.push_back(step_of_[input]);
    }
    return push({role, id, std::move(inputs)});
  }

  const Netlist& netlist_;
  PerNet<std::size_t> step_of_;
};

}  // namespace

std::variant<Schedule, NetId> Schedule::of(const Netlist& netlist) {
  Unroller unroller{netlist};
  for (const Stage& stage : stages_of(netlist)) {
    if (stage.is_tangled || !unroller.add(members_of(stage))) return stage.net;
  }
  return std::move(unroller.schedule);
}

}  // namespace frogsim
