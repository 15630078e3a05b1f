#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "modules/core/change.h"

namespace frogsim {

/// A list of nets for each net, packed into one table.
class Adjacency {
 public:
  std::size_t size() const { return start_.size() - 1; }
  std::span<const NetId> operator[](NetId net) const {
    return {table_.data() + start_[index(net)], table_.data() + start_[index(net) + 1]};
  }

  /// Gives the next net its list.
  void add(std::span<const NetId> list) {
    table_.insert(table_.end(), list.begin(), list.end());
    start_.push_back(static_cast<std::uint32_t>(table_.size()));
  }

  void replace(NetId net, std::size_t position, NetId entry) {
    table_[start_[index(net)] + position] = entry;
  }

  /// For each net, the nets whose lists hold it, once each and in order.
  Adjacency reversed() const;

 private:
  std::vector<std::uint32_t> start_{0};
  std::vector<NetId> table_;
};

/// Which nets each element reads, in pin order, and which elements read each net.
struct Wiring {
  Adjacency inputs;
  Adjacency readers = inputs.reversed();
};

/// The readers of each net, with those set apart that heed it only while a gate is open. Most of a
/// memory is empty, and its gates stay shut however busy their other inputs are.
struct Fanout {
  Adjacency open;
  Adjacency gated;  ///< In pairs: a reader, and the net that must be above 0.

  /// `is_gate(element)` says whether its result is 0 whenever the second of its two inputs is.
  Fanout(const Wiring& wiring, const std::function<bool(NetId)>& is_gate);
};

}  // namespace frogsim
