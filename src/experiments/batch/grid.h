#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "src/plot/curve.h"
#include "src/results/answer.h"
#include "src/results/table.h"
#include "src/run/design.h"

namespace frogsim {

/// One setting, and the values that an experiment gives it.
struct Axis {
  std::string key;
  Column::Type type = Column::Type::kText;
  std::vector<Cell> values{};
  std::string before{}, after{};  ///< The rest of a force's text, around the field that varies.

  /// From KEY=LOW:HIGH:STEP, or KEY=ONE,ANOTHER,... In a force, a range may stand for any one
  /// field.
  static Axis parse(std::string_view text);

  std::string assignment(std::size_t position) const {
    return key + '=' + before + cell_text(values[position]) + after;
  }
};

/// KEY=TEXT split in two. Throws a UserError that shows `form`.
std::pair<std::string, std::string_view> split_variation(std::string_view text,
                                                         std::string_view form);

/// A range, and the text around it if it is one field of a force.
struct RangeText {
  std::string before, range, after;

  static RangeText in(std::string_view text);
};

/// Every combination of some axes. The first axis changes fastest. With no axes it has one point.
class Grid {
 public:
  explicit Grid(std::span<const std::string> variations);

  const std::vector<Axis>& axes() const { return axes_; }
  std::size_t size() const { return strides_.back(); }
  std::size_t position(std::size_t point, std::size_t axis) const {
    return point % strides_[axis + 1] / strides_[axis];
  }
  std::size_t stride(std::size_t axis) const { return strides_[axis]; }

  /// Tells this grid from any other.
  const std::string& description() const { return description_; }
  std::vector<Column> columns() const;
  Row cells(std::size_t point) const;
  /// A point's settings, as KEY=VALUE.
  std::vector<std::string> assignments(std::size_t point) const;
  /// The first axis runs across, with a line for each combination of the others.
  Curve curve(
      std::string y_name,
      const std::function<std::optional<Curve::Estimate>(std::size_t point)>& estimate) const;

  /// `design` with all of a point's settings. May elaborate.
  Design at(const Design& design, std::size_t point) const;

  /// Adds a caveat for each delay or range of times that has no effect on the design.
  void admit_idle_axes(Answer& answer, const Design& design) const;

  /// Gives a point's design, from any thread.
  using DesignAt = std::function<Design(std::size_t point)>;
  /// Elaborates each different circuit in the grid once, and visits it with the points that use it.
  /// Before that, throws if the ends of an axis are not valid settings.
  void for_each_circuit(const Design& design,
                        const std::function<void(const Design&, std::span<const std::size_t>,
                                                 const DesignAt&)>& visit) const;

 private:
  std::string description_;
  std::vector<Axis> axes_;
  std::vector<std::size_t> strides_{1};
};

}  // namespace frogsim
