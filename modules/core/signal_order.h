#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "modules/core/change.h"

namespace frogsim {

/// Orders nets so that each comes after its inputs, except where they form a loop.
/// `input_of(net, pin)` gives the net on that pin, or nothing past the last pin that is to count.
/// With `only_from`, it takes in just the nets that can be reached from there.
template <typename InputOf>
std::vector<NetId> signal_order(std::size_t net_count, InputOf input_of,
                                std::optional<NetId> only_from = {}) {
  std::vector<NetId> order;
  std::vector<bool> seen(net_count);
  // Depth first on a stack of its own, since a netlist may be deeper than the call stack.
  std::vector<std::pair<NetId, std::size_t>> path;
  const auto visit = [&](NetId net) {
    if (seen[index(net)]) return;
    seen[index(net)] = true;
    path.emplace_back(net, 0);
  };
  for (std::size_t root = 0; root < (only_from ? 1 : net_count); ++root) {
    visit(only_from.value_or(net_at(root)));
    while (!path.empty()) {
      if (const std::optional<NetId> input = input_of(path.back().first, path.back().second++)) {
        visit(*input);
      } else {
        order.push_back(path.back().first);
        path.pop_back();
      }
    }
  }
  return order;
}

}  // namespace frogsim
