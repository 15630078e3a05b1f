#include "testbench/frog/printouts/memory_dump.h"

#include <algorithm>

namespace frogsim::frog {

namespace {

/// What T offers, put through the decay element's own rule.
Cell output_of(const TStarProbe& element, const Netlist& netlist, const Engine& engine) {
  if (!element.t) return {};
  const Value offered = engine.value(*element.t);
  if (!element.decay) return offered;
  ElementState state = engine.state(*element.decay);
  return decay(state, netlist[*element.decay].rule.decay_step, offered, kZero, kZero);
}

}  // namespace

Table dump_tstars(std::span<const ChainProbe> chains, const Netlist& netlist,
                  const Engine& engine) {
  std::size_t visuals = 0;
  for (const ChainProbe& chain : chains) visuals = std::max(visuals, chain.model->visual_count());

  Table table{"dump", "Every T*-element", {{"element", Column::Type::kText}}, {}};
  for (std::size_t i = 1; i <= visuals; ++i) table.columns.push_back({"mem2" + std::to_string(i)});
  for (const char* name : {"mem3", "mem5", "t_stored"}) table.columns.push_back({name});
  for (const char* name : {"k", "n", "decay_steps"})
    table.columns.push_back({name, Column::Type::kCount});

  table.columns.push_back({.name = "output", .decimals = Value::kDecimals});
  const auto if_set = [](Value value) { return value.is_zero() ? Cell{} : Cell{value}; };
  for (const ChainProbe& chain : chains) {
    for (const TStarProbe& element : chain.elements) {
      const reference::Stored stored = element.stored(engine);
      Row& row = table.rows.emplace_back(Row{element.name});
      for (const Value visual : std::span{stored.visuals}.first(visuals))
        row.push_back(if_set(visual));
      for (const Value value : {stored.taste, stored.second_taste, stored.learned})
        row.push_back(if_set(value));
      for (const std::int64_t count : {stored.steps, chain.model->full_steps(), stored.decay})
        row.emplace_back(count);
      row.push_back(output_of(element, netlist, engine));
    }
  }
  return table;
}

}  // namespace frogsim::frog
