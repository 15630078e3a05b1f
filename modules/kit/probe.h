#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <systemc>
#include <type_traits>
#include <utility>
#include <vector>

#include "modules/core/kernel_lock.h"
#include "modules/core/sample.h"
#include "modules/core/time.h"

namespace frogsim::kit {

inline Time now() { return Time{static_cast<Time::rep>(sc_core::sc_time_stamp().value())}; }
using frogsim::kernel_time;

/// A signal of any type, as waveforms and drawings see it.
class Probe : public sc_core::sc_prim_channel {
 public:
  /// Appends the present value: one sample, or one for each element of a vector.
  virtual void sample(std::vector<Sample>& samples) const = 0;
  virtual bool is_vector() const = 0;
  /// Calls `on_change` as each change is committed, so a signal at rest costs nothing to trace.
  void watch(std::function<void()> on_change) { on_change_ = std::move(on_change); }
  std::uint64_t change_count() const { return change_count_; }

 protected:
  using sc_prim_channel::sc_prim_channel;

  void note_change() {
    ++change_count_;
    if (on_change_) on_change_();
  }

 private:
  std::function<void()> on_change_;
  std::uint64_t change_count_ = 0;
};

/// Numbers, flags and text are traced as they are. Any other type, such as an enum or a struct,
/// needs a `std::string trace_text(const T&)` in its own namespace.
template <typename T>
void append_samples(const T& value, std::vector<Sample>& samples) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    samples.emplace_back(value);
  } else if constexpr (std::is_integral_v<T>) {
    samples.emplace_back(static_cast<std::int64_t>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    samples.emplace_back(static_cast<double>(value));
  } else {
    samples.emplace_back(std::string{trace_text(value)});
  }
}

template <typename T>
inline constexpr bool kIsTracedByElement = false;
template <typename T>
inline constexpr bool kIsTracedByElement<std::vector<T>> = !std::is_same_v<T, bool>;

/// A vector has as many traces as its first value has elements.
template <typename T>
void append_samples(const std::vector<T>& values, std::vector<Sample>& samples) {
  for (const T& value : values) append_samples(value, samples);
}

/// A row of bits reads best as one word, first bit first.
inline void append_samples(const std::vector<bool>& bits, std::vector<Sample>& samples) {
  std::string word;
  for (const bool bit : bits) word += bit ? '1' : '0';
  samples.emplace_back(std::move(word));
}

}  // namespace frogsim::kit
