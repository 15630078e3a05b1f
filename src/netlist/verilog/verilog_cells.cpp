#include "src/netlist/verilog/verilog_cells.h"

#include <fmt/format.h>

#include <map>

#include "src/netlist/bench/syntax.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::size_t kPinsPerLine = 16;

constexpr std::string_view kXorFunction = R"(  function [23:0] differ(input [23:0] a, b);
    differ = a > `ONE - b ? `ONE - (a < b ? a : b) : a > b ? a : b;
  endfunction
)";

constexpr std::string_view kMuxFunction = R"(  function [23:0] mux(input [23:0] select, high, low);
    if (high > low) mux = select > high ? high : select < low ? low : select;
    else mux = `ONE - select > low ? low : `ONE - select < high ? high : `ONE - select;
  endfunction
)";

constexpr std::string_view kTransmittanceBody = R"(  reg [23:0] result = REST;
  reg [63:0] k = 0, sum;
  reg was_high = 0;
  always @(x1)
    if (x1 != 0) begin
      if (!was_high && k < N) k = k + 1;
      was_high = 1;
      sum = STEP == 0 ? x1 * k / N : x1 * k * STEP / {40'd0, `ONE};
      result = sum[23:0] > `ONE ? `ONE : sum[23:0];
    end else was_high = 0;
)";

constexpr std::string_view kDecayBody = R"(  reg [23:0] result = REST, d, in_use, read;
  reg signed [63:0] number = 0, faded;
  reg was_high = 0;
  always @(x1, x2, x3) {d, in_use, read} <= {x1, x2, x3};  // Once this instant's changes are all in.
  always @(d, in_use, read) begin
    if (was_high && read == 0 && in_use != 0) number = d == 0 ? number + N : number - N;
    was_high = read != 0;
    faded = {40'd0, d} - number;
    result = d == 0 || faded < 0 ? 0 : faded > {40'd0, `ONE} ? `ONE : faded[23:0];
  end
)";

constexpr std::string_view kFlipFlopBody = R"(  reg [23:0] result = REST, waiting;
  wire clock = x2 != 0;
  always @(x1) waiting <= x1;  // So a change at the very instant of the edge is too late for it.
  always @(posedge clock) result <= waiting;
)";

std::string result_is(std::string_view expression) {
  return fmt::format("  wire [23:0] result = {};\n", expression);
}

/// A result that takes several `steps` to find, in a function: a tree of ?: would show its inner
/// results for an instant, and that would restart an inertial delay.
std::string in_one_step(std::size_t inputs, std::string_view locals, std::string_view steps,
                        std::string_view before = "") {
  std::string pins = "x1";
  for (std::size_t pin = 2; pin <= inputs; ++pin)
    pins += fmt::format(",{}x{}", pin % kPinsPerLine == 0 ? "\n      " : " ", pin);
  return fmt::format(
             "  function [23:0] pick(input [23:0] {});\n{}  begin\n{}  end\n  endfunction\n", pins,
             locals, steps) +
         result_is(fmt::format("{}pick({})", before, pins));
}

/// Takes in one input after another, by a `step` in which {0} is the input.
std::string folded(std::size_t inputs, std::string_view step, std::string_view before) {
  std::string steps = "    pick = x1;\n";
  for (std::size_t pin = 2; pin <= inputs; ++pin)
    steps += "    " + fmt::format(fmt::runtime(step), fmt::format("x{}", pin)) + ";\n";
  return in_one_step(inputs, "", steps, before);
}

std::string extreme(char comparison, std::size_t inputs, std::string_view before) {
  if (inputs > 2)
    return folded(inputs, fmt::format("if ({{0}} {} pick) pick = {{0}}", comparison), before);
  return result_is(inputs == 1 ? fmt::format("{}x1", before)
                               : fmt::format("{}(x1 {} x2 ? x1 : x2)", before, comparison));
}

/// Its tree of MUXes, with like branches shared.
std::string look_up_body(const TruthTable& table, std::size_t inputs) {
  std::vector<std::string> level;
  for (std::size_t row = 0; row < std::size_t{1} << inputs; ++row)
    level.emplace_back(table[row] ? "`ONE" : "24'd0");
  std::map<std::string, std::string> names;
  std::string locals;
  std::string steps;
  for (std::size_t pin = 1; pin <= inputs; ++pin, level.resize(level.size() / 2)) {
    for (std::size_t i = 0; i < level.size(); i += 2) {
      std::string result = level[i];
      if (level[i] != level[i + 1]) {
        const auto [entry, is_new] =
            names.try_emplace(fmt::format("mux(x{}, {}, {})", pin, level[i + 1], level[i]),
                              fmt::format("m{}", names.size()));
        result = entry->second;
        if (is_new) locals += fmt::format("    reg [23:0] {};\n", result);
        if (is_new) steps += fmt::format("    {} = {};\n", result, entry->first);
      }
      level[i / 2] = std::move(result);
    }
  }
  return std::string{kMuxFunction} +
         in_one_step(inputs, locals, steps + fmt::format("    pick = {};\n", level.front()));
}

/// Declares `result`: the element's output before its delay.
std::string body_of(const Rule& rule, std::size_t inputs) {
  using enum Kind;
  const bool is_inverted = rule.kind == kNand || rule.kind == kNor || rule.kind == kXnor;
  const std::string_view before = is_inverted ? "`ONE - " : "";
  switch (rule.kind) {
    case kComplement:
      return result_is("`ONE - x1");
    case kMinimum:
    case kNand:
      return extreme('<', inputs, before);
    case kMaximum:
    case kNor:
      return extreme('>', inputs, before);
    case kXor:
    case kXnor:
      return std::string{kXorFunction} + (inputs == 2
                                              ? result_is(fmt::format("{}differ(x1, x2)", before))
                                              : folded(inputs, "pick = differ(pick, {0})", before));
    case kMultiplexer:
      return std::string{kMuxFunction} + result_is("mux(x1, x2, x3)");
    case kLookUp:
      return look_up_body(*rule.table, inputs);
    case kProduct:
      return "  function [47:0] times(input [23:0] a, b);\n    times = a * b / {24'd0, `ONE};\n  "
             "endfunction\n  wire [47:0] product = times(x1, x2);\n" +
             result_is("product[23:0]");
    case kEquivalence:
      return "  wire [23:0] shifted_gap = x1 - x2 + (`BAND - 24'd1);  // Wraps if x2 is far above "
             "x1.\n" +
             result_is("shifted_gap < `BAND + `BAND - 24'd1 ? x1 : 24'd0");
    case kSelective:
      return result_is("x2 >= `HALF ? x1 : 24'd0");
    case kSenseIndicator:
      return result_is("x1 != 24'd0 ? `ONE : 24'd0");
    case kComparator:
      return result_is("x1 > x2 ? `ONE : 24'd0");
    case kMemory:
      return "  reg [23:0] result = REST;\n  always @(x1) if (result == 0 && x1 != 0) result = "
             "x1;\n";
    case kTransmittance:
      return std::string{kTransmittanceBody};
    case kDecay:
      return std::string{kDecayBody};
    case kFlipFlop:
      return std::string{kFlipFlopBody};
    case kGround:
      return result_is("24'd0");
    case kSupply:
      return result_is("`ONE");
    case kDelay:
    case kBuffer:
    case kInput:
      break;
  }
  return result_is("x1");
}

/// No pulse is narrower than a picosecond, so at that the two models are one.
bool is_transport(DelaySpec delay) {
  return delay.model == DelayModel::kTransport && delay.time > kPicosecond;
}

// Verilog's own rise and fall are for single bits. So the cell keeps its pending results in a ring,
// and wakes for each.
constexpr std::string_view kSkewedDelay = R"(`ifdef SYNTHESIS
  assign y = result;
`else
  localparam [63:0] LAST = D > 0 && F > 0 ? 1 : 0;
  reg [23:0] seen = REST, last = REST, arrived = REST, late = REST, values [0:(1 << RING) - 1];
  reg [63:0] wake = 0, due, dues [0:(1 << RING) - 1];
  reg [RING - 1:0] head = 0, tail = 0, newest;
  always @(result) seen <= result;  // Once this instant's changes are all in.
  always @(seen, wake) begin
    while (head != tail && dues[head] <= $time) begin
      arrived = values[head];
      head = head + 1'b1;
    end
    if (seen != last) begin
      due = $time + (seen > last ? D : F);
      last = seen;
      for (newest = tail - 1'b1; head != tail && (RING == 1 || dues[newest] >= due); newest = tail - 1'b1)
        tail = newest;
      dues[tail] = due;
      values[tail] = seen;
      tail = tail + 1'b1;
      if (tail == head) $fatal(1, "%m has more results on their way than RING allows");
      wake <= #(due - $time - LAST) due;
    end
    late = head != tail && dues[head] <= $time + LAST ? values[head] : arrived;
  end
  assign #LAST y = late;
`endif
)";

// A continuous assignment is inertial just as our elements are. A nonblocking one is a transport
// delay, but lands after the instant's other changes; a last picosecond of the first kind puts it
// among them.
std::string delay_of(DelaySpec delay) {
  if (delay.fall) {
    return fmt::format("  localparam RING = {};\n{}", delay.model == DelayModel::kInertial ? 1 : 8,
                       kSkewedDelay);
  }
  if (delay.time == Time::zero()) return "  assign y = result;\n";
  if (!is_transport(delay)) return "  assign #D y = result;\n";
  return "  reg [23:0] late = REST;\n  always @(result) late <= #(D - 1) result;\n  assign #1 y = "
         "late;\n";
}

/// What tells apart the modules of one kind.
std::string variant_of(const Net& element) {
  using enum Kind;
  constexpr std::size_t kLongestHex = 16;
  const std::size_t inputs = element.inputs.size();
  if (element.rule.kind == kLookUp) {
    const std::string hex = hex_of(*element.rule.table, inputs);
    return hex.size() <= kLongestHex ? fmt::format("{}_{}", inputs, hex)
                                     : fmt::format("{}_{:016x}", inputs, hash_of(hex));
  }
  constexpr std::array kWide{kMinimum, kMaximum, kNand, kNor, kXor, kXnor};
  return std::ranges::count(kWide, element.rule.kind) > 0 ? std::to_string(inputs) : "";
}

}  // namespace

std::string cell_name(const Net& element, DelaySpec delay) {
  const char* timing = is_transport(delay) ? "_transport" : "";
  if (delay.time == Time::zero()) timing = "_instant";
  if (delay.fall) timing = delay.model == DelayModel::kInertial ? "_skewed" : "_skewed_transport";
  return fmt::format("frogsim_{}{}{}", lower_case(key_of(element.rule.kind)), variant_of(element),
                     timing);
}

void write_cell(OutputFile& out, const Net& element, DelaySpec delay) {
  out.print(
      "module {} #(parameter [63:0] D = 1{}, parameter [23:0] REST = 0, parameter [63:0] N = 1{})\n"
      "    (output [23:0] y",
      cell_name(element, delay), delay.fall ? ", F = 1" : "",
      element.rule.kind == Kind::kTransmittance ? ", STEP = 0" : "");
  for (std::size_t pin = 1; pin <= element.inputs.size(); ++pin)
    out.print(",{}{}x{}", pin % kPinsPerLine == 0 ? "\n     " : " ",
              pin == 1 ? "input [23:0] " : "", pin);
  out.print(");\n{}{}  `POWER_UP\nendmodule\n\n", body_of(element.rule, element.inputs.size()),
            delay_of(delay));
}

}  // namespace frogsim
