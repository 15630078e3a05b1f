#include "src/run/cycles/pins.h"

#include <algorithm>

#include "src/support/user_error.h"

namespace frogsim {

Pinout Pinout::fitted_to(const Netlist& netlist) const {
  constexpr const char* kAdvice =
      "give it an input of the size that it was exported with, and keep its INPUT and OUTPUT lines";
  Pinout fitted = *this;
  const std::vector<Port>& ports = netlist.ports().outputs;
  const auto is_there = [&](const Pin& pin) {
    return std::ranges::count(ports, netlist.top() + '.' + pin.port, &Port::name) > 0;
  };
  // Without its @port comments an export has only their order to go by, which the reference checks.
  if (ports.size() == outputs.size() && std::ranges::none_of(outputs, is_there)) {
    for (std::size_t i = 0; i < ports.size(); ++i) fitted.outputs[i].port = leaf_of(ports[i].name);
  }
  const auto require = [&](const Pin& pin, bool is_input) {
    const auto net = netlist.find(netlist.top() + '.' + pin.port);
    if (net && (!is_input || netlist[*net].is_input())) return;
    throw UserError("the netlist has no {} {}; {}", is_input ? "input" : "output", pin.port,
                    kAdvice);
  };
  for (const Pin& pin : inputs) require(pin, /*is_input=*/true);
  for (const Pin& pin : fitted.outputs) require(pin, /*is_input=*/false);
  for (const Port& port : netlist.ports().inputs) {
    const std::string_view name = local_name(netlist, port.name);
    if (std::ranges::count(inputs, name, &Pin::port) == 0)
      throw UserError("nothing would drive the netlist's input {}; {}", name, kAdvice);
  }
  for (const Port& port : ports) {
    const std::string_view name = leaf_of(port.name);
    if (std::ranges::count(fitted.outputs, name, &Pin::port) > 0) continue;
    // A port that the file did not name is called after its net.
    const std::string_view net = local_name(netlist, netlist[port.net].name);
    fitted.outputs.push_back(
        {std::string{name}, std::string{name.starts_with(leaf_of(net)) ? net : name}});
    ++fitted.added_outputs;
  }
  return fitted;
}

}  // namespace frogsim
