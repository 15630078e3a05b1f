#include "modules/core/wiring.h"

#include <numeric>
#include <utility>

namespace frogsim {

Adjacency Adjacency::reversed() const {
  const auto for_each_link = [this](auto visit) {
    PerNet<NetId> last_reader(size(), net_at(size()));
    for (std::size_t i = 0; i < size(); ++i) {
      for (const NetId input : (*this)[net_at(i)]) {
        if (std::exchange(last_reader[input], net_at(i)) != net_at(i)) visit(input, net_at(i));
      }
    }
  };
  Adjacency readers;
  readers.start_.resize(size() + 1);
  for_each_link([&](NetId input, NetId /*reader*/) { ++readers.start_[index(input) + 1]; });
  std::partial_sum(readers.start_.begin(), readers.start_.end(), readers.start_.begin());
  readers.table_.resize(readers.start_.back());
  std::vector<std::uint32_t> next = readers.start_;
  for_each_link([&](NetId input, NetId reader) { readers.table_[next[index(input)]++] = reader; });
  return readers;
}

}  // namespace frogsim
