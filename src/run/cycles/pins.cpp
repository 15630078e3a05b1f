#include "src/run/cycles/pins.h"

#include <algorithm>

#include "src/support/user_error.h"

namespace frogsim {

Pinout Pinout::fitted_to(const Netlist& netlist, std::string_view circuit,
                         const NetFinder& find) const {
  constexpr const char* kAdvice =
      "give it an input of the size that it was exported with, and keep its INPUT and OUTPUT lines";
  // Gives the ports that no pin took.
  const auto fit = [&](std::vector<Pin>& pins, std::vector<Port> ports, const char* direction) {
    for (Pin& pin : pins) {
      const auto port =
          std::ranges::find(ports, find(fmt::format("{}.{}", circuit, pin.port)), &Port::net);
      if (port == ports.end())
        throw UserError("the netlist has no {} {}; {}", direction, pin.port, kAdvice);
      pin.port = local_name(netlist, port->name);
      ports.erase(port);
    }
    return ports;
  };

  Pinout fitted = *this;
  if (const auto spare = fit(fitted.inputs, netlist.ports().inputs, "input"); !spare.empty())
    throw UserError("nothing would drive the netlist's input {}; {}",
                    local_name(netlist, spare[0].name), kAdvice);
  for (const Port& port : fit(fitted.outputs, netlist.ports().outputs, "output")) {
    const std::string_view name = leaf_of(port.name);
    // A port that the file did not name is called after its net.
    const std::string_view net = local_name(netlist, netlist[port.net].name);
    fitted.outputs.push_back(
        {std::string{name}, std::string{name.starts_with(leaf_of(net)) ? net : name}});
    ++fitted.added_outputs;
  }
  return fitted;
}

}  // namespace frogsim
