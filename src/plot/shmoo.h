#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim {

/// A map of results over a grid: the first axis across, the second up, and a panel for each
/// combination of any others.
class Shmoo {
 public:
  struct Axis {
    std::string name;
    std::vector<std::string> values;
  };

  std::vector<Axis> axes;

  /// Adds the next point, with the first axis changing fastest. An empty kind is a pass.
  void add(const std::string& kind);

  std::string text() const;
  std::string svg(std::string_view title) const;

 private:
  std::size_t width() const { return axes[0].values.size(); }
  std::size_t height() const { return axes.size() > 1 ? axes[1].values.size() : 1; }
  std::size_t panels() const { return points_.size() / (width() * height()); }
  std::size_t at(std::size_t panel, std::size_t x, std::size_t y) const {
    return points_[(panel * height() + y) * width() + x];
  }
  std::string heading(std::size_t panel) const;
  std::string name_of(std::size_t kind) const { return kind == 0 ? "pass" : kinds_[kind]; }

  std::vector<std::string> kinds_{""};
  std::vector<std::uint8_t> points_;
};

}  // namespace frogsim
