#pragma once

#include <functional>
#include <utility>

#include "modules/core/kernel_lock.h"
#include "modules/kit/probe.h"

namespace frogsim::kit {

/// A top module, elaborated on a fresh kernel. One at a time, but any number in turn.
template <typename Top>
class OnKernel {
 public:
  template <typename... Arguments>
  explicit OnKernel(const char* name, Arguments&&... arguments)
      : top_((lock_.claim(), name), std::forward<Arguments>(arguments)...) {
    end_elaboration();
  }

  Top& operator*() { return top_; }
  Top* operator->() { return &top_; }
  const Top* operator->() const { return &top_; }

 private:
  KernelLock lock_;
  Top top_;
};

/// Simulates `span` more. What is due exactly at its end is left for the next call.
void advance(Time span);

/// Simulates instant by instant until `is_done`, and stops 1 ps after that instant. False if the
/// circuit comes to rest first, or `patience` runs out.
bool advance_until(const std::function<bool()>& is_done, Time patience);

}  // namespace frogsim::kit
