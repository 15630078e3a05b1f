#include "modules/core/power_up.h"

#include <algorithm>
#include <utility>

#include "modules/core/signal_order.h"

namespace frogsim {
namespace {

/// One pass settles logic without loops; each nested loop or memory in series costs another.
constexpr int kMostPasses = 64;

}  // namespace

std::vector<Wire*> PowerUp::settle(std::span<Wire* const> wires) {
  const auto input_of = [&](NetId net, std::size_t pin) {
    const Wire& wire = *wires[index(net)];
    return pin < wire.inputs_.size() && !wire.has_memory() ? std::optional{wire.inputs_[pin]->id()}
                                                           : std::nullopt;
  };
  std::vector<Wire*> gates;
  std::vector<Wire*> memories;
  for (const NetId net : signal_order(wires.size(), input_of)) {
    Wire* wire = wires[index(net)];
    (wire->has_memory() ? memories : gates).push_back(wire);
  }

  const auto pass = [](const auto& group) {
    return std::ranges::count_if(group, [](Wire* wire) { return refresh(*wire); }) > 0;
  };
  for (int i = 0; i < kMostPasses; ++i) {
    // Memories look only once the gates are still, or they would latch a passing value.
    if (!pass(gates) && !pass(memories)) return {};
  }
  return {wires.begin(), wires.end()};
}

bool PowerUp::refresh(Wire& wire) {
  const Value result = wire.respond();
  wire.projection_ = Projection{result};
  return std::exchange(wire.value_, result) != result;
}

}  // namespace frogsim
