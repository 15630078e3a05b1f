#include "modules/frog/memory.h"

#include <algorithm>
#include <string>
#include <vector>

namespace frogsim::frog {

Memory::Memory(const sc_core::sc_module_name& module_name, const Shape& shape)
    : Part(module_name, "memory"),
      a{"A", shape.visuals},
      read{shape},
      in_use{"IN_USE", shape.counted_positions()},
      level{"LEVEL", shape.visuals},
      written{"WRITTEN", shape.counted_positions()} {
  std::vector<std::vector<Tap>> first_tastes(written.size());
  for (std::size_t k = 1; k <= shape.visuals; ++k) {
    Shape chain_shape = shape;
    chain_shape.visuals = k;
    std::vector<Tap> outputs;

    // Stepping this mask backwards through its permutations gives the subsets in lexical order.
    std::vector<int> chosen(shape.visuals);
    std::fill_n(chosen.begin(), k, 1);
    do {
      std::string label = "chain";
      std::vector<Tap> visuals;
      for (std::size_t i = 0; i < shape.visuals; ++i) {
        if (chosen[i] == 0) continue;
        label += std::to_string(i + 1);
        visuals.emplace_back(a[i]);
      }
      auto& chain = parts.add<Chain>(label, chain_shape);
      chain.a.connect(visuals);
      chain.b.connect(b);
      chain.nbhood.connect(nbhood);
      chain.read.connect(read);
      chain.in_use.connect(in_use);
      outputs.emplace_back(chain.out);
      for (std::size_t j = 0; k == 1 && j < written.size(); ++j)
        first_tastes[j].push_back(chain.written(j));
    } while (std::prev_permutation(chosen.begin(), chosen.end()));

    auto& max = parts.add<Maximum>("max" + std::to_string(k), outputs.size());
    max.connect(outputs);
    level[k - 1].connect(max);
  }
  for (std::size_t j = 0; j < written.size(); ++j) {
    auto& any = parts.add<Maximum>("written" + std::to_string(j + 1), shape.visuals);
    any.connect(first_tastes[j]);
    written[j].connect(any);
  }
}

}  // namespace frogsim::frog
