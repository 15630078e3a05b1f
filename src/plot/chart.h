#pragma once

#include <span>
#include <string>
#include <string_view>

namespace frogsim {

/// Told apart by most colour-blind readers.
inline constexpr std::string_view kBlue = "#0072b2", kVermilion = "#d55e00",
                                  kBluishGreen = "#009e73", kBlack = "#000000";

/// An SVG with a title, a column of plot areas and a legend. Within an area, x and y run from 0 at
/// the bottom left to 1.
class Chart {
 public:
  struct Point {
    double x, y;
  };

  /// The width that looks as long as an area's whole height.
  static double square_width();
  /// More such colours, for lines that are merely numbered. They repeat after the eighth.
  static std::string_view colour(std::size_t number);

  explicit Chart(std::string_view title);

  /// Starts the next area. Labels stand at the middles of equal cells along each axis.
  void begin_area(std::string_view heading);
  /// Likewise, without the lines of the axes.
  void begin_picture(std::string_view heading);
  void x_axis(std::string_view name, std::span<const std::string> labels);
  void y_axis(std::string_view name, std::span<const std::string> labels);
  /// Labels from the left edge to the right.
  void x_scale(std::string_view name, std::span<const std::string> labels);
  /// Labels from the bottom edge to the top, with grid lines.
  void y_scale(std::string_view name, std::span<const std::string> labels);

  void rectangle(double x, double y, double width, double height, std::string_view fill);
  void line(double x1, double y1, double x2, double y2, std::string_view stroke, double thickness);
  void polyline(std::span<const Point> points, std::string_view stroke, double thickness);
  void dot(double x, double y, std::string_view fill);
  void legend(std::string_view label, std::string_view fill);

  std::string svg() const;

 private:
  double page_y(double y) const;
  void text(double x, double y, std::string_view words, std::string_view attributes);
  void y_name(std::string_view name);

  std::string body_;
  int areas_ = 0;
  int legends_ = 0;
};

}  // namespace frogsim
