#pragma once

#include <span>
#include <vector>

#include "src/results/findings.h"
#include "src/run/cycles/cycle_driver.h"
#include "testbench/frog/checking/activity.h"

namespace frogsim::frog {

/// What the circuit did with one T*-element in a cycle.
struct Observed {
  Value d{}, e{};  ///< At the sample.
  Value idle_d{};  ///< At the end of the cycle, if nothing was still moving; otherwise 0.
  reference::Stored stored{};  ///< At the end of the cycle.
  bool was_corrupted = false;  ///< By a race in an earlier cycle.

  bool agrees_with(const reference::TStar& model) const {
    return d == model.d && e == model.e && idle_d.is_zero() && stored == model.after;
  }
};

/// All that is known of a cycle in which a chain and its reference disagree.
struct Evidence {
  const Netlist& netlist;
  const NetFinder& find;
  const ChainProbe& chain;
  std::span<const Observed> observed;
  const Activity& activity;
  const Delays& delays;
  const CycleTimes& times;
  bool was_busy_at_sample;
};

/// Whether the E before this element was up in this cycle or the last.
bool nbhood_may_have_come(const Evidence& evidence, std::size_t position);

/// Names what went wrong in the thesis's terms. Causes are reported, and their effects left out.
std::vector<Finding> diagnose(const Evidence& evidence);

}  // namespace frogsim::frog
