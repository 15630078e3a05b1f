#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim {

/// Told apart by most colour-blind readers.
inline constexpr std::string_view kBlue = "#0072b2", kVermilion = "#d55e00",
                                  kBluishGreen = "#009e73", kBlack = "#000000";

/// An SVG with a title, and plot areas in rows that fit a laptop's screen. Within an area, x and y
/// run from 0 at the bottom left to 1. A `tip` is what pointing at a shape tells.
class Chart {
 public:
  struct Point {
    double x, y;
  };

  struct Tick {
    double place;
    std::string label;
  };

  /// Of an area, in pixels.
  struct Size {
    double width, height;
  };
  static constexpr Size kTwoAbreast{500, 300}, kAlone{800, 360};

  /// The width that looks as long as an area's whole height, where they stand two abreast.
  static double square_width() { return kTwoAbreast.height / kTwoAbreast.width; }
  /// More such colours, for lines that are merely numbered. They repeat after the eighth.
  static std::string_view colour(std::size_t number);

  explicit Chart(std::string_view title, Size size = kTwoAbreast) : title_(title), size_(size) {}

  /// Starts the next area.
  void begin_area(std::string_view heading);
  /// Likewise, without the lines of the axes.
  void begin_picture(std::string_view heading);
  /// Likewise, with equal cells across, each of which is named. It is as wide as that takes.
  void begin_named_cells(std::string_view heading, std::string_view x_name,
                         std::span<const std::string> names);

  /// Labels at the middles of equal cells: every first, second, fifth, tenth... so that they fit.
  void x_axis(std::string_view name, std::span<const std::string> labels);
  void y_axis(std::string_view name, std::span<const std::string> labels);
  /// Labels from the left edge to the right.
  void x_scale(std::string_view name, std::span<const std::string> labels);
  /// Labels from the bottom edge to the top, with grid lines.
  void y_scale(std::string_view name, std::span<const std::string> labels);
  /// Labels at any places, from left to right. One that would touch the one before is left out.
  void x_ticks(std::string_view name, std::span<const Tick> ticks);

  void rectangle(double x, double y, double width, double height, std::string_view fill,
                 std::string_view tip = {});
  /// A rectangle over the cells from `first` to `last` of those that name_cells() named. Pointing
  /// at it tells `names` and then `rest`, but on a page the one cell's name takes the place of
  /// `names`.
  void strip(Point corner, Point extent, std::string_view fill, std::size_t first, std::size_t last,
             std::string_view names, std::string_view rest);
  void name_cells(std::span<const std::string> names);
  void line(double x1, double y1, double x2, double y2, std::string_view stroke, double thickness);
  void polyline(std::span<const Point> points, std::string_view stroke, double thickness,
                std::string_view tip = {});
  void dot(double x, double y, std::string_view fill, std::string_view tip = {});
  /// For the latest area.
  void legend(std::string_view label, std::string_view fill);
  /// A paint of this colour with stripes, the closer the higher `number`, to tell it from the
  /// plain.
  std::string striped(std::string_view colour, std::size_t number);

  std::string svg() const;

 private:
  struct Area {
    std::string heading;
    Size size;
    double left = 30, below = 20;  ///< Room for the labels.
    std::string body{};
    std::vector<std::pair<std::string, std::string>> legend{};
  };

  Area& area() { return areas_.back(); }
  double pixel_x(double x) { return x * area().size.width; }
  double pixel_y(double y) { return (1 - y) * area().size.height; }
  void shape(std::string_view tag, std::string_view attributes, std::string_view tip);
  std::string placed(Point corner, Point extent, std::string_view fill);
  void x_name(std::string_view name, double label_height);
  void y_ticks(std::string_view name, std::span<const Tick> ticks);
  /// An area's heading and legend, from the top down. Gives their height too.
  static std::pair<std::string, double> caption_of(const Area& area);

  std::string title_;
  Size size_;
  std::vector<Area> areas_;
  std::string definitions_;
  std::size_t pattern_count_ = 0;
};

}  // namespace frogsim
