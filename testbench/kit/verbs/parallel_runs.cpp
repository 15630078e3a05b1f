#include "testbench/kit/verbs/parallel_runs.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "src/support/child_process.h"
#include "src/support/workers.h"

namespace frogsim::kit {

std::vector<std::optional<Figures>> parallel_runs(std::size_t count, Monitor& monitor,
                                                  const std::function<Figures(std::size_t)>& work) {
  // Enough to repay a fork where runs are many, and few enough to share out evenly.
  const std::size_t each = std::clamp<std::size_t>(count / (4 * thread_limit()), 1, 256);
  std::vector<std::optional<Figures>> results(count);
  for_each_index((count + each - 1) / each, monitor, [&](std::size_t batch) {
    std::size_t run = batch * each;
    const auto text = in_child_process(
        [&] {
          nlohmann::json all = nlohmann::json::array();
          for (; run < count && all.size() < each; ++run) {
            Figures figures = work(run);
            std::erase_if(figures,
                          [](const auto& figure) { return !std::isfinite(figure.second); });
            all.push_back(figures);
          }
          return all.dump();
        },
        monitor);
    for (const nlohmann::json& figures : nlohmann::json::parse(text.value_or("[]"))) {
      results[run++] = figures.get<Figures>();
      monitor.advance();
    }
  });
  return results;
}

}  // namespace frogsim::kit
