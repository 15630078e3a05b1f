#pragma once

#include <string>

#include "src/run/design.h"

namespace frogsim {

/// Writes new values for one time setting of a design. Where that takes the place of a MIN:TYP:MAX,
/// the value is the typical one, and the bounds keep their proportion to it.
class Proportions {
 public:
  Proportions(const Design& design, const std::string& key);

  std::string text(Time typical) const;

 private:
  double least_ = 1, most_ = 1;
  bool has_bounds_ = false;
};

}  // namespace frogsim
