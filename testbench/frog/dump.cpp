#include "testbench/frog/dump.h"

#include <algorithm>

namespace frogsim::frog {

Table dump_tstars(std::span<const ChainProbe> chains, const Engine& engine) {
  std::size_t visuals = 0;
  for (const ChainProbe& chain : chains) visuals = std::max(visuals, chain.model->visual_count());

  Table table{"dump", "Every T*-element", {{"element", Column::Type::kText}}, {}};
  for (std::size_t i = 1; i <= visuals; ++i) table.columns.push_back({"mem2" + std::to_string(i)});
  for (const char* name : {"mem3", "mem5", "t_stored"}) table.columns.push_back({name});
  for (const char* name : {"k", "n", "decay_steps"})
    table.columns.push_back({name, Column::Type::kCount});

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
    }
  }
  return table;
}

}  // namespace frogsim::frog
