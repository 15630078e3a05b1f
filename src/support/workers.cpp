#include "src/support/workers.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <atomic>
#include <optional>

namespace frogsim {

void for_each_index(std::size_t count, Monitor& monitor,
                    const std::function<void(std::size_t)>& work) {
  const auto work_through = [&](const tbb::blocked_range<std::size_t>& range) {
    for (std::size_t i = range.begin(); i != range.end() && !monitor.should_stop(); ++i) work(i);
  };

  tbb::parallel_for(tbb::blocked_range<std::size_t>{0, count}, work_through);
}

std::optional<std::size_t> find_first(std::size_t count, Monitor& monitor,
                                      const std::function<bool(std::size_t)>& test) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> first = count;
  // Numbers are handed out in order, so that little is tried beyond the answer.
  for_each_index(count, monitor, [&](std::size_t /*turn*/) {
    const std::size_t i = next++;
    if (i > first || !test(i)) return;
    for (std::size_t known = first; i < known && !first.compare_exchange_weak(known, i);) {
    }
  });
  return first < count ? std::optional{first.load()} : std::nullopt;
}

void limit_threads(std::size_t most) {
  static std::optional<tbb::global_control> limit;
  limit.emplace(tbb::global_control::max_allowed_parallelism, most);
}

std::size_t thread_limit() {
  return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
}

}  // namespace frogsim
