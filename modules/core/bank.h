#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "modules/core/ports.h"

namespace frogsim {

/// A row of like parts or ports. Unlike sc_vector it numbers them as schematics do: A1, A2, ...
template <typename Part>
class Bank {
 public:
  struct Iterator {
    const std::unique_ptr<Part>* slot;

    Part& operator*() const { return **slot; }
    void operator++() { ++slot; }
    bool operator==(const Iterator&) const = default;
  };

  Bank() = default;

  template <typename... Arguments>
  Bank(const std::string& stem, std::size_t count, const Arguments&... arguments) : Bank() {
    parts_.reserve(count);
    for (std::size_t i = 1; i <= count; ++i) add(stem + std::to_string(i), arguments...);
  }

  Bank(const Bank&) = delete;
  /// Last in, first out: in any other order the kernel searches the whole design for each part.
  ~Bank() {
    while (!parts_.empty()) parts_.pop_back();
  }

  template <typename Made = Part, typename... Arguments>
  // NOLINTNEXTLINE(misc-no-recursion): a part may hold a bank of its own kind.
  Made& add(const std::string& name, Arguments&&... arguments) {
    return static_cast<Made&>(*parts_.emplace_back(
        std::make_unique<Made>(name.c_str(), std::forward<Arguments>(arguments)...)));
  }

  std::size_t size() const { return parts_.size(); }
  Part& operator[](std::size_t position) const { return *parts_.at(position); }
  Iterator begin() const { return {parts_.data()}; }
  Iterator end() const { return {parts_.data() + size()}; }

  /// Wires a bank of inputs to as many sources, in order.
  template <typename Sources>
  void connect(Sources&& sources) {
    if (sources.size() != size()) {
      throw std::invalid_argument(std::string{(*this)[0].name()} + " is the first of " +
                                  std::to_string(size()) + " inputs, but they were connected to " +
                                  std::to_string(sources.size()));
    }
    for (std::size_t i = 0; i < size(); ++i) parts_[i]->connect(sources[i]);
  }

  /// Each part's own wire.
  std::vector<Tap> taps() {
    std::vector<Tap> wires;
    for (Part& part : *this) wires.emplace_back(part);
    return wires;
  }

  /// The same output of each part.
  std::vector<Tap> taps(auto output) {
    std::vector<Tap> outputs;
    for (Part& part : *this) outputs.emplace_back(part.*output);
    return outputs;
  }

 private:
  std::vector<std::unique_ptr<Part>> parts_;
};

}  // namespace frogsim
