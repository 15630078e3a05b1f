#include "modules/core/power_up.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace frogsim {
namespace {

/// One pass settles logic without loops; each nested loop or memory in series costs another.
constexpr int kMostPasses = 64;

}  // namespace

std::vector<Wire*> PowerUp::settle(std::span<Wire* const> wires) {
  std::vector<Wire*> logic = in_signal_order(wires);
  const auto memories = std::ranges::stable_partition(logic, std::not_fn(&Wire::has_memory));
  const std::span<Wire* const> gates{logic.begin(), memories.begin()};

  const auto pass = [](const auto& group) {
    return std::ranges::count_if(group, [](Wire* wire) { return refresh(*wire); }) > 0;
  };
  for (int i = 0; i < kMostPasses; ++i) {
    // Memories look only once the gates are still, or they would latch a passing value.
    if (!pass(gates) && !pass(memories)) return {};
  }
  return logic;
}

// Depth first on a stack of its own, since a netlist may be deeper than the call stack.
std::vector<Wire*> PowerUp::in_signal_order(std::span<Wire* const> wires) {
  std::vector<Wire*> order;
  std::vector<bool> seen(wires.size());
  std::vector<std::pair<Wire*, std::size_t>> path;
  const auto visit = [&](Wire* wire) {
    if (seen[index(wire->id())]) return;
    seen[index(wire->id())] = true;
    path.emplace_back(wire, 0);
  };
  for (Wire* root : wires) {
    visit(root);
    while (!path.empty()) {
      auto& [wire, next_input] = path.back();
      if (!wire->has_memory() && next_input < wire->inputs_.size()) {
        visit(wire->inputs_[next_input++]);
      } else {
        order.push_back(wire);
        path.pop_back();
      }
    }
  }
  return order;
}

bool PowerUp::refresh(Wire& wire) {
  const Value result = wire.respond();
  wire.projection_ = Projection{result};
  return std::exchange(wire.value_, result) != result;
}

}  // namespace frogsim
