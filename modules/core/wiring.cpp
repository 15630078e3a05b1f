#include "modules/core/wiring.h"

#include <numeric>
#include <optional>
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

Fanout::Fanout(const Wiring& wiring, const std::function<bool(NetId)>& is_gate) {
  // For each gate, the net that opens it.
  PerNet<std::optional<NetId>> control(wiring.inputs.size());
  for (NetId net{}; index(net) < control.size(); net = net_at(index(net) + 1)) {
    if (wiring.inputs[net].size() == 2 && is_gate(net)) control[net] = wiring.inputs[net][1];
  }
  std::vector<NetId> plain;
  std::vector<NetId> pairs;
  for (NetId net{}; index(net) < wiring.readers.size(); net = net_at(index(net) + 1)) {
    plain.clear();
    pairs.clear();
    for (const NetId reader : wiring.readers[net]) {
      if (control[reader].value_or(net) != net) {
        pairs.insert(pairs.end(), {reader, *control[reader]});
      } else {
        plain.push_back(reader);
      }
    }
    open.add(plain);
    gated.add(pairs);
  }
}

}  // namespace frogsim
