#include "src/netlist/verilog/verilog_netlist.h"

#include <fmt/ranges.h>
#include <map>
#include <vector>

#include "src/netlist/verilog/verilog_cells.h"

namespace frogsim {
namespace {

constexpr std::string_view kPreamble =
    R"(// {}, exported by frogsim.   iverilog -o sim FILE.v && vvp -n sim [+vcd=FILE.vcd]
// A wire carries 0..1 as a 24-bit count of steps of 1e-7.
// Each element takes its delay D in ps and its value at time 0, REST; T and DECAY also take N,
// which is T's n or the decay step. A T that rounds its step takes that as STEP.
// A skewed element rises after D and falls after F.
`timescale 1ps / 1ps
`define ONE 24'd{}
`define HALF 24'd{}
`define BAND 24'd{}

// A simulator starts at x, where the circuit starts settled. Synthesis gets the netlist alone.
`ifdef SYNTHESIS
`define POWER_UP
`else
`define POWER_UP initial begin force y = REST; #(D + 1) release y; end
`endif

// These are meant: elements that remember are latches, and a netlist may have loops.
// verilator lint_off LATCH
// verilator lint_off COMBDLY
// verilator lint_off UNOPTFLAT
`ifndef VERILATOR_TIMING
// verilator timing_off
`endif

)";

void write_instance(OutputFile& out, const Netlist& netlist, const Net& net, DelaySpec delay) {
  out.print("  {} #({}", cell_name(net, delay), verilog_time(delay.time));
  if (delay.fall) out.print(", {}", verilog_time(*delay.fall));
  out.print(", {}", net.at_rest.steps());
  if (net.rule.kind == Kind::kTransmittance) out.print(", {}", net.rule.full_steps);
  if (net.rule.rounds_step) out.print(", {}", rounded_step(net.rule.full_steps));
  if (net.rule.kind == Kind::kDecay) out.print(", {}", net.rule.decay_step.steps());
  // No portable name holds a $, so an instance never takes the name of a wire.
  out.print(") \\{0}$ (\\{0} ", portable_name(net.name));
  for (const NetId input : net.inputs) out.print(", {}", verilog_name(netlist[input].name));
  out.write(");\n");
}

}  // namespace

void write_verilog_netlist(OutputFile& out, const Netlist& netlist, const Delays& delays) {
  out.print(kPreamble, netlist.top(), kOne.steps(), kHalf.steps(), kMatchBand.steps());
  std::vector<NetId> elements;
  std::map<std::string, NetId> library;
  for (const NetId id : netlist.ids()) {
    if (netlist[id].is_input()) continue;
    elements.push_back(id);
    library.try_emplace(cell_name(netlist[id], delays[id]), id);
  }
  for (const auto& [name, example] : library) write_cell(out, netlist[example], delays[example]);

  std::vector<std::string> ports;
  for (const Port& port : netlist.ports().inputs)
    ports.push_back("input [23:0] " + verilog_name(port.name));
  for (const Port& port : netlist.ports().outputs)
    ports.push_back("output [23:0] " + verilog_name(port.name));
  out.print("module {}(\n    {});\n", verilog_module_name(netlist), fmt::join(ports, ",\n    "));
  for (const NetId net : elements)
    out.print("  wire [23:0] {};\n", verilog_name(netlist[net].name));
  for (const NetId net : elements) write_instance(out, netlist, netlist[net], delays[net]);
  for (const Port& port : netlist.ports().outputs) {
    out.print("  assign {}= {};\n", verilog_name(port.name), verilog_name(netlist[port.net].name));
  }
  out.write("endmodule\n");
}

}  // namespace frogsim
