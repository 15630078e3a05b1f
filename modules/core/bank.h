#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "modules/core/ports.h"

namespace frogsim {

/// A row of like parts or ports. Unlike sc_vector it numbers them as schematics do: A1, A2, ...
template <typename Part>
class Bank {
 public:
  Bank() = default;

  template <typename... Arguments>
  Bank(const std::string& stem, std::size_t count, const Arguments&... arguments) {
    for (std::size_t i = 1; i <= count; ++i) add(stem + std::to_string(i), arguments...);
  }

  template <typename... Arguments>
  Part& add(const std::string& name, const Arguments&... arguments) {
    return parts_.emplace_back(name.c_str(), arguments...);
  }

  std::size_t size() const { return parts_.size(); }
  Part& operator[](std::size_t position) { return parts_[position]; }
  auto begin() { return parts_.begin(); }
  auto end() { return parts_.end(); }

  /// Wires a bank of inputs to as many sources, in order.
  template <typename Sources>
  void connect(Sources&& sources) {
    sc_assert(sources.size() == size());
    for (std::size_t i = 0; i < size(); ++i) parts_[i].connect(sources[i]);
  }

  /// Each part's own wire.
  std::vector<Tap> taps() { return {parts_.begin(), parts_.end()}; }

  /// The same output of each part.
  std::vector<Tap> taps(auto output) {
    std::vector<Tap> outputs;
    for (Part& part : parts_) outputs.emplace_back(part.*output);
    return outputs;
  }

 private:
  std::deque<Part> parts_;
};

}  // namespace frogsim
