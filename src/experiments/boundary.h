#pragma once

#include <string>

#include "src/experiments/batch/run_result.h"

namespace frogsim {

/// One time setting of a design, to be tried at many values.
class SweptTime {
 public:
  SweptTime(Design design, std::string key) : design_(std::move(design)), key_(std::move(key)) {}

  const Design& design() const { return design_; }
  Design at(Time value) const { return with_settings(design_, {key_ + '=' + to_string(value)}); }
  RunResult judge(Time value) const { return result_of(at(value), fastest_engine_for(design_)); }

 private:
  Design design_;
  std::string key_;
};

/// Two values a picosecond apart.
struct Boundary {
  Time passing{}, failing{};
  RunResult failure;
};

/// Closes in on a boundary between a value that passes and one that fails, and replays both its
/// sides on SystemC.
Boundary find_boundary(const SweptTime& swept, Time passing, Time failing);

/// The `i`th of `count` evenly spaced values, the first being `from` and the last `to`.
Time spaced(Time from, Time to, std::size_t i, std::size_t count);

}  // namespace frogsim
