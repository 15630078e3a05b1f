#include "src/plot/curve.h"

#include "src/plot/chart.h"

namespace frogsim {

std::string Curve::svg(std::string_view title) const {
  Chart chart{title};
  chart.begin_area("");
  chart.x_axis(x_name, x_labels);
  chart.y_scale(y_name, scale.labels());
  const auto x_of = [&](std::size_t i) {
    return (static_cast<double>(i) + 0.5) / static_cast<double>(x_labels.size());
  };
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const auto& [name, points] = lines[number];
    const std::string_view colour = Chart::colour(number);
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (!points[i]) continue;
      if (i > 0 && points[i - 1])
        chart.line(x_of(i - 1), scale.place(points[i - 1]->mean), x_of(i),
                   scale.place(points[i]->mean), colour, 2);
      chart.line(x_of(i), scale.place(points[i]->low), x_of(i), scale.place(points[i]->high),
                 colour, 1);
      chart.dot(x_of(i), scale.place(points[i]->mean), colour);
    }
    if (!name.empty()) chart.legend(name, colour);
  }
  return chart.svg();
}

}  // namespace frogsim
