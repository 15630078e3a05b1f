#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "modules/core/time.h"
#include "src/wave/vcd_header.h"

namespace frogsim {

/// The numbers at the bottom and the top of a graph.
struct GraphScale {
  double low = 0, high = 1;
};

/// GTKWave stretches each graph over the range of its own data, and has no setting to stop that. So
/// a view graphs copies of what falls short of its scale. Those touch both ends of their scale in
/// the two picoseconds after the dump's end. They have a scope and names of their own, and so no
/// net ever takes an invented value.
class ScaledCopies {
 public:
  /// `originals` is all that the dump declares.
  explicit ScaledCopies(const std::vector<VcdVariable>& originals);

  /// What a copy of this variable is called, whether or not there is one.
  std::string name_for(std::string_view original) const;
  /// A variable is copied once, however often it is added.
  void add(const VcdVariable& original, GraphScale scale, Time last_change);
  const std::vector<VcdVariable>& variables() const { return variables_; }

  /// The dump's next whole lines, with the copies' put in. Valid until the next call.
  std::string_view woven_into(std::string_view lines);
  /// What follows the last change.
  std::string epilogue(Time end) const;

 private:
  struct Copy {
    VcdVariable variable;
    std::string line_end;  ///< "code\n".
    GraphScale scale;
  };

  std::string scope_ = "gtkwave.";
  std::deque<std::string> names_;
  std::vector<VcdVariable> variables_;
  std::deque<Copy> copies_;
  std::vector<const Copy*> copy_of_code_;
  std::string woven_;
  Time last_change_{};
  bool is_past_last_change_ = false;
};

}  // namespace frogsim
