#include "testbench/frog/stimulus/script_format.h"

#include <algorithm>

#include "src/support/quantities.h"
#include "testbench/frog/reference/chain.h"
#include "testbench/frog/stimulus/edge_planner.h"
#include "testbench/frog/stimulus/world.h"

namespace frogsim::frog {
namespace {

constexpr std::uint8_t kRead = 0;
constexpr std::uint8_t kWrite = 1;

bool is_numbered(std::string_view name, std::string_view stem) {
  return name.size() > stem.size() && name.starts_with(stem) &&
         name.find_first_not_of("0123456789", stem.size()) == std::string_view::npos;
}

std::size_t count_columns(const std::vector<std::string>& header, const char* stem,
                          const char* noun, std::size_t most) {
  const auto count = static_cast<std::size_t>(std::ranges::count_if(
      header, [&](std::string_view name) { return is_numbered(name, stem); }));
  if (count > most) throw UserError("{} {} columns; the limit is {}", count, noun, most);
  return std::max<std::size_t>(count, 1);
}

Value read_taste(std::string_view cell, ScriptRow& row) {
  if (cell.empty() && row.op != kWrite) return kZero;
  const Value value = parse_cell(cell);
  if (row.op == kRead && !value.is_zero())
    throw UserError("a read drives no taste; leave it empty, or make this row a write");
  return value;
}

Value read_nbhood(std::string_view cell, ScriptRow& row) {
  if (cell.empty()) return Value::of(row.op == kWrite);
  row.holds_enable = lower_case(cell) == "hold";
  try {
    return row.holds_enable ? kOne : read_flag(cell, row);
  } catch (const UserError&) {
    throw UserError("{} is not 0, 1 or hold", in_quotes(cell));
  }
}

}  // namespace

Value read_flag(std::string_view cell, ScriptRow& /*row*/) {
  return Value::of(parse_whole(cell, 0, 1) == 1);
}

Pinout memory_inputs(std::size_t visuals, const std::vector<std::string>& tastes, bool has_ops) {
  Pinout pinout;
  if (has_ops) pinout.ops = {"read", "write"};
  add_numbered(pinout.inputs, "A", visuals);
  add_pins(pinout.inputs, tastes, {.edges = kBEdges, .is_optional = has_ops, .read = read_taste});
  add_pins(pinout.inputs, {"NBHOOD"},
           {.edges = kNbhoodEdges, .is_enable = true, .is_optional = has_ops, .read = read_nbhood});
  return pinout;
}

std::size_t count_of_visuals(const Pinout& pinout) {
  return static_cast<std::size_t>(std::ranges::count_if(
      pinout.inputs, [](const Pin& pin) { return is_numbered(pin.column, "a"); }));
}

ScriptFormat script_format(Pinout (*pinout)(const Shape&)) {
  const Pinout widest = pinout({.visuals = reference::kMostVisuals, .regions = kMostRegions});
  return {widest, cycle_keys(widest), [pinout](const std::vector<std::string>& header) {
            return pinout({.visuals = count_columns(header, "a", "visual", reference::kMostVisuals),
                           .regions = count_columns(header, "region", "region", kMostRegions)});
          }};
}

Script with_visuals(const Script& script, Pinout pinout) {
  const std::size_t had = count_of_visuals(script.pinout);
  Script fitted{std::move(pinout), script.rows};
  for (std::size_t row = 0; row < script.rows.size(); ++row) {
    const std::span<const Value> values = script.inputs(row);
    for (std::size_t i = 0; i < count_of_visuals(fitted.pinout); ++i)
      fitted.values.push_back(values[i % had]);
    std::ranges::copy(values.subspan(had), std::back_inserter(fitted.values));
  }
  return fitted;
}

}  // namespace frogsim::frog
