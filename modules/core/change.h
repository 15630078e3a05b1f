#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "modules/core/time.h"
#include "modules/core/value.h"

namespace frogsim {

/// Names a wire and the element that drives it. Ids count from 0 in order of construction.
enum class NetId : std::uint32_t {};

constexpr std::size_t index(NetId net) { return static_cast<std::size_t>(net); }
constexpr NetId net_at(std::size_t position) { return static_cast<NetId>(position); }

/// One value for each net, looked up by NetId.
template <typename T>
class PerNet : public std::vector<T> {
 public:
  using std::vector<T>::vector;
  decltype(auto) operator[](NetId net) { return std::vector<T>::operator[](index(net)); }
  decltype(auto) operator[](NetId net) const { return std::vector<T>::operator[](index(net)); }
};

/// A wire took a new value.
struct Change {
  Time time;
  NetId net;
  Value value;
};

/// Receives every change of a run, in batches and in time order.
class ChangeSink {
 public:
  virtual ~ChangeSink() = default;
  virtual void consume(std::span<const Change> changes) = 0;
};

}  // namespace frogsim
