#include "src/netlist/verilog/verilog_testbench.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <string>

#include "src/netlist/verilog/verilog_netlist.h"

namespace frogsim {
namespace {

constexpr std::string_view kHarness = R"(  {}dut({});

  integer checks = 0, mismatches = 0;
  reg asked = 0, heard = 0;
  always @(asked) heard <= asked;
)";

constexpr std::string_view kCheck = R"(  task check{0}(input [{1}:0] expected);
  begin
    asked = !asked;
    @(heard) checks = checks + 1;  // Once this instant's changes are all in.
    if ({{{2}}} !== expected) begin
      mismatches = mismatches + 1;
      $display("at %0d ps the outputs of check{0} are %h, but frogsim had %h", $time, {{{2}}}, expected);
    end
  end
  endtask
)";

constexpr std::string_view kOpening = R"(
  reg [8 * 1024:1] vcd;
  initial begin
    if ($test$plusargs("load_only")) $finish;
    if ($value$plusargs("vcd=%s", vcd)) begin
      $dumpfile(vcd);
      $dumpvars(1, dut);
    end
)";

constexpr std::string_view kVerdict =
    R"(    if (mismatches != 0) $fatal(1, "FAIL: %0d of %0d checks differ from frogsim", mismatches, checks);
    $display("PASS: %0d checks agree with frogsim", checks);
    $finish;
  end
endmodule
`endif
)";

constexpr std::size_t kBitsPerValue = 24;
/// Simulators limit how wide a number may be.
constexpr std::size_t kOutputsPerCheck = 256;

/// Calls `take(number, group)` for the outputs of each check.
template <typename Output>
void for_each_check(const std::vector<Output>& outputs, auto take) {
  for (std::size_t first = 0; first < outputs.size(); first += kOutputsPerCheck) {
    take(first / kOutputsPerCheck + 1,
         std::span{outputs}.subspan(first, std::min(kOutputsPerCheck, outputs.size() - first)));
  }
}

}  // namespace

VerilogTestbench::VerilogTestbench(OutputFile& out, const Netlist& netlist, const Delays& delays,
                                   const Forces& forces)
    : out_(out), netlist_(netlist) {
  // A cell forces its own output until just after its delay, and an inertial one needs that long.
  const auto lets_go = [&](NetId net) { return delays[net].longest() + kPicosecond; };
  for (const NetId net : netlist.ids()) {
    powered_up_ = std::max(powered_up_, lets_go(net) + kPicosecond);
    if (delays[net].model == DelayModel::kInertial)
      earliest_edge_ = std::max(earliest_edge_, lets_go(net) - kPicosecond);
  }
  for (const ForceEdge& edge : forces.edges()) {
    if (netlist[edge.net].is_input()) continue;
    force_edges_.push_back(edge);
    if (edge.time <= lets_go(edge.net)) earliest_edge_ = kNever;
  }
  std::ranges::reverse(force_edges_);
  for (const Net& net : netlist.nets()) values_.push_back(net.at_rest);
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  out_.write("\n`ifndef SYNTHESIS\nmodule frogsim_testbench;\n");
  for (const Port& port : netlist.ports().inputs) {
    out_.print("  reg [23:0] {}= 0;\n", inputs.emplace_back(verilog_name(port.name)));
  }
  for (const Port& port : netlist.ports().outputs) {
    out_.print("  wire [23:0] {};\n", outputs.emplace_back(verilog_name(port.name)));
  }
  out_.print(kHarness, verilog_module_name(netlist),
             fmt::format("{},\n      {}", fmt::join(inputs, ",\n      "),
                         fmt::join(outputs, ",\n      ")));
  for_each_check(outputs, [this](std::size_t number, std::span<const std::string> group) {
    out_.print(kCheck, number, group.size() * kBitsPerValue - 1,
               fmt::format("{}", fmt::join(group, ", ")));
  });
  out_.write(kOpening);
}

void VerilogTestbench::consume(std::span<const Change> changes) {
  for (const Change& change : changes) {
    write_forces_before(change.time + kPicosecond);
    apply_changes_before(change.time);
    this_instant_.push_back(change);
    if (!netlist_[change.net].is_input()) continue;
    wait_until(change.time);
    out_.print("    {}= {};\n", verilog_name(netlist_[change.net].name), change.value.steps());
  }
}

void VerilogTestbench::write_forces_before(Time time) {
  for (; !force_edges_.empty() && force_edges_.back().time < time; force_edges_.pop_back()) {
    const ForceEdge& edge = force_edges_.back();
    apply_changes_before(edge.time);
    wait_until(edge.time);
    const std::string net = verilog_name(netlist_[edge.net].name);
    if (edge.value) {
      out_.print("    force dut.{}= {};\n", net, edge.value->steps());
    } else {
      out_.print("    release dut.{};\n", net);
    }
  }
}

void VerilogTestbench::wait_until(Time time) {
  if (!std::exchange(has_begun_, true) && time < earliest_edge_) {
    head_start_ = std::chrono::ceil<std::chrono::nanoseconds>(powered_up_);
    out_.print("    #{};  // The run's time 0, once the cells have powered up.\n",
               verilog_time(head_start_));
  }
  if (time > written_to_) check_then_wait_until(time);
}

void VerilogTestbench::apply_changes_before(Time time) {
  if (this_instant_.empty() || this_instant_.front().time == time) return;
  for (const Change& change : this_instant_) values_[change.net] = change.value;
  this_instant_.clear();
}

void VerilogTestbench::check_then_wait_until(Time time) {
  if (const Time wait = time - kPicosecond - written_to_; wait > Time::zero())
    out_.print("    #{};\n", verilog_time(wait));
  for_each_check(netlist_.ports().outputs, [this](std::size_t number, std::span<const Port> group) {
    out_.print("    check{}({}'h", number, group.size() * kBitsPerValue);
    for (const Port& port : group)
      out_.print("{}{:06x}", &port == group.data() ? "" : "_", values_[port.net].steps());
    out_.write(");\n");
  });
  out_.write("    #1;\n");
  written_to_ = time;
}

void VerilogTestbench::finish(Time end) {
  write_forces_before(end);
  apply_changes_before(end);
  if (end > written_to_) check_then_wait_until(end);
  out_.write(kVerdict);
}

}  // namespace frogsim
