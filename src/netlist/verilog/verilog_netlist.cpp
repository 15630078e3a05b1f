#include "src/netlist/verilog/verilog_netlist.h"

#include <fmt/ranges.h>
#include <map>
#include <vector>

#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::string_view kPreamble =
    R"(// {}, exported by frogsim.   iverilog -o sim FILE.v && vvp -n sim [+vcd=FILE.vcd]
// A wire carries 0..1 as a 24-bit count of steps of 1e-7.
// Each element takes its delay D in ps and its value at time 0, REST; T and DECAY also take N,
// which is T's n or the decay step. A T that rounds its step takes that as STEP.
`timescale 1ps / 1ps
`define ONE 24'd{}
`define HALF 24'd{}
`define BAND 24'd{}

)";

/// The least or greatest of three or more, in one step: a tree of ?: would show its inner results
/// for an instant, and that would restart an inertial delay.
std::string widest_body(char comparison, std::size_t inputs) {
  std::string pins = "x1";
  std::string steps;
  for (std::size_t pin = 2; pin <= inputs; ++pin) {
    pins += fmt::format(", x{}", pin);
    steps += fmt::format("    if (x{0} {1} pick) pick = x{0};\n", pin, comparison);
  }
  return fmt::format(
      "  function [23:0] pick(input [23:0] {0});\n  begin\n    pick = x1;\n{1}  end\n  "
      "endfunction\n"
      "  wire [23:0] result = pick({0});\n",
      pins, steps);
}

/// Declares `result`: the element's output before its delay.
std::string body_of(Kind kind, std::size_t inputs) {
  const auto is = [](std::string_view expression) {
    return fmt::format("  wire [23:0] result = {};\n", expression);
  };
  switch (kind) {
    case Kind::kComplement:
      return is("`ONE - x1");
    case Kind::kMinimum:
    case Kind::kMaximum: {
      const char comparison = kind == Kind::kMinimum ? '<' : '>';
      if (inputs > 2) return widest_body(comparison, inputs);
      return is(inputs == 1 ? "x1" : fmt::format("x1 {} x2 ? x1 : x2", comparison));
    }
    case Kind::kProduct:
      return "  function [23:0] times(input [47:0] x1, x2);\n    times = x1 * x2 / `ONE;\n  "
             "endfunction\n" +
             is("times(x1, x2)");
    case Kind::kEquivalence:
      return "  wire [23:0] shifted_gap = x1 - x2 + (`BAND - 24'd1);  // Wraps if x2 is far above "
             "x1.\n" +
             is("shifted_gap < `BAND + `BAND - 24'd1 ? x1 : 24'd0");
    case Kind::kSelective:
      return is("x2 >= `HALF ? x1 : 24'd0");
    case Kind::kSenseIndicator:
      return is("x1 != 24'd0 ? `ONE : 24'd0");
    case Kind::kComparator:
      return is("x1 > x2 ? `ONE : 24'd0");
    case Kind::kMemory:
      return "  reg [23:0] result = REST;\n  initial if (REST == 0) wait (x1 != 0) result = x1;\n";
    case Kind::kTransmittance:
      return R"(  reg [23:0] result = REST;
  reg [63:0] k = 0;
  reg was_high = 0;
  always @(x1)
    if (x1 != 0) begin
      if (!was_high && k < N) k = k + 1;
      was_high = 1;
      result = STEP == 0 ? x1 * k / N : x1 * k * STEP / `ONE > `ONE ? `ONE : x1 * k * STEP / `ONE;
    end else was_high = 0;
)";
    case Kind::kDecay:
      return R"(  reg [23:0] result = REST;
  reg signed [63:0] number = 0, faded;
  reg was_high = 0;
  always @(x1, x2, x3) begin
    #0;  // Lets the other inputs that change at this instant arrive.
    if (was_high && x3 == 0 && x2 != 0) number = x1 == 0 ? number + N : number - N;
    was_high = x3 != 0;
    faded = x1 - number;
    result = x1 == 0 || faded < 0 ? 0 : faded > `ONE ? `ONE : faded;
  end
)";
    case Kind::kDelay:
    case Kind::kInput:
      break;
  }
  return is("x1");
}

// A continuous assignment is inertial just as our elements are. A nonblocking one is a transport
// delay, but lands after the instant's other changes; a last picosecond of the first kind puts it
// among them.
std::string_view delay_of(DelaySpec delay) {
  if (delay.time == Time::zero()) return "  assign y = result;\n";
  if (delay.model == DelayModel::kInertial) return "  assign #D y = result;\n";
  return "  reg [23:0] late = REST;\n  always @(result) late <= #(D - 1) result;\n  assign #1 y = "
         "late;\n";
}

std::string module_name(const Net& net, DelaySpec delay) {
  const bool is_wide = net.rule.kind == Kind::kMinimum || net.rule.kind == Kind::kMaximum;
  const char* timing = delay.model == DelayModel::kTransport ? "_transport" : "";
  return fmt::format("frogsim_{}{}{}", lower_case(key_of(net.rule.kind)),
                     is_wide ? std::to_string(net.inputs.size()) : "",
                     delay.time == Time::zero() ? "_instant" : timing);
}

void write_module(OutputFile& out, const std::string& name, const Net& net, DelaySpec delay) {
  out.print(
      "module {} #(parameter [63:0] D = 1, parameter [23:0] REST = 0, parameter N = 1{})\n"
      "    (output [23:0] y, input [23:0] x1",
      name, net.rule.kind == Kind::kTransmittance ? ", STEP = 0" : "");
  for (std::size_t pin = 2; pin <= net.inputs.size(); ++pin) out.print(", x{}", pin);
  out.print(");\n{}{}", body_of(net.rule.kind, net.inputs.size()), delay_of(delay));
  // Verilog starts at x, where the circuit starts settled.
  out.write("  initial begin\n    force y = REST;\n    #(D + 1) release y;\n  end\nendmodule\n\n");
}

void write_instance(OutputFile& out, const Netlist& netlist, const Net& net, DelaySpec delay) {
  out.print("  {} #({}, {}", module_name(net, delay), delay.time.count(), net.at_rest.steps());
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
    library.try_emplace(module_name(netlist[id], delays[id]), id);
  }
  for (const auto& [name, example] : library)
    write_module(out, name, netlist[example], delays[example]);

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
