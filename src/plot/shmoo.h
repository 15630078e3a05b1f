#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "src/render/result_colour.h"
#include "src/results/table.h"

namespace frogsim {

class Chart;

/// A map of results over a grid: the first axis across, the second up, and a panel for each
/// combination of any others. Numbers are put in order.
class Shmoo {
 public:
  struct Axis {
    std::string name;
    std::vector<std::string> values;
  };

  explicit Shmoo(std::vector<Axis> axes);

  /// Adds the next point, with the first axis changing fastest. An empty kind is a pass.
  void add(const std::string& kind, std::string_view element);

  std::string text() const;
  std::string svg(std::string_view title) const;
  /// Each pair of neighbouring values of one setting that give different results, and where.
  Table edges() const;

 private:
  std::size_t width() const { return axes_[0].values.size(); }
  std::size_t height() const { return axes_.size() > 1 ? axes_[1].values.size() : 1; }
  std::size_t panels() const { return points_.size() / (width() * height()); }
  std::size_t point_at(std::size_t panel, std::size_t x, std::size_t y) const {
    return (panel * height() + y) * width() + x;
  }
  std::size_t position(std::size_t point, std::size_t axis) const {
    return point % strides_[axis + 1] / strides_[axis];
  }
  /// The settings of some axes, from one point to another.
  std::string describe(std::size_t first, std::size_t last, auto has_axis) const;
  std::string heading(std::size_t panel) const;
  void draw_row(Chart& chart, std::size_t first, const std::vector<std::string>& paints) const;
  void add_edges(Table& table, std::size_t axis, std::size_t before) const;

  std::vector<Axis> axes_;
  std::vector<std::vector<std::size_t>> ranks_;  ///< Where each value, as given, went.
  std::vector<std::size_t> strides_{1};
  std::vector<std::string> kinds_{std::string{kPassed}};
  std::vector<std::uint8_t> points_;
  std::vector<std::string> details_;  ///< Of each point, if the plot has room for them.
  std::size_t added_ = 0;
};

}  // namespace frogsim
