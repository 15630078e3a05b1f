#pragma once

#include <string>

#include "src/experiments/proportions.h"
#include "src/experiments/ruling.h"

namespace frogsim {

/// One time setting of a design, to be tried at many values. With a tolerance, a value passes only
/// if that is proved for every die.
class SweptTime {
 public:
  /// In a force, the time has text `before` and `after` it.
  SweptTime(Design design, const std::string& key, Monitor& monitor, const std::string& before = {},
            std::string after = {})
      : design_(std::move(design)),
        before_(key + '=' + before),
        after_(std::move(after)),
        proportions_(design_, key),
        monitor_(&monitor) {}

  const Design& design() const { return design_; }
  Design at(Time value) const {
    return with_settings(design_, {before_ + proportions_.text(value) + after_});
  }
  bool is_open() const { return is_open_; }
  bool passes(Time value) const;
  Ruling judge(Time value) const;
  /// On one die: how many steps it takes to fail, if it does within `most`.
  std::optional<std::size_t> steps_to_fail(Time value, std::size_t most) const;

 private:
  Design design_;
  std::string before_, after_;
  Proportions proportions_;
  Monitor* monitor_;
  bool is_open_ = delay_table_of(design_).is_open();
};

/// Two values a picosecond apart.
struct Boundary {
  Time passing{}, failing{};
  Ruling failure;
};

/// Closes in on a boundary between a value that passes and one that fails, and replays both its
/// sides on SystemC.
Boundary find_boundary(const SweptTime& swept, Time passing, Time failing);

/// The `i`th of `count` evenly spaced values, the first being `from` and the last `to`.
Time spaced(Time from, Time to, std::size_t i, std::size_t count);

}  // namespace frogsim
