#pragma once

#include <string>

#include "src/results/table.h"

namespace frogsim {

/// What a Scenario also is if its circuit repeats one part, which a template can rewire everywhere
/// at once. Either call may elaborate, so make none while a design runs on SystemC.
class Templated {
 public:
  virtual ~Templated() = default;

  /// The part as it is wired now, as a file to edit. Empty if this circuit has no such part.
  virtual std::string template_text() const = 0;
  /// A row for each line in which that differs from the built-in part.
  virtual Table template_edits() const = 0;
};

}  // namespace frogsim
