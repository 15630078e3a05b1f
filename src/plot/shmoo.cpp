#include "src/plot/shmoo.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>

#include "src/plot/chart.h"

namespace frogsim {
namespace {

constexpr std::string_view kPassColour = "#cfe8d5";

char symbol_of(std::size_t kind) {
  return kind == 0 ? '.' : static_cast<char>('A' + (kind - 1) % 26);
}

/// Marks under every few columns, and their values under those.
std::string ruler(const std::vector<std::string>& values, const std::string& indent) {
  const std::size_t widest = std::ranges::max(values, {}, &std::string::size).size();
  const std::size_t every = (widest + 6) / 5 * 5;
  std::string marks;
  std::string labels;
  for (std::size_t x = 0; x < values.size(); x += every) {
    marks.resize(x, ' ');
    labels.resize(x, ' ');
    marks += '^';
    labels += values[x];
  }
  return fmt::format("{0}{1}\n{0}{2}\n", indent, marks, labels);
}

}  // namespace

void Shmoo::add(const std::string& kind) {
  const auto known = std::ranges::find(kinds_, kind);
  points_.push_back(static_cast<std::uint8_t>(known - kinds_.begin()));
  if (known == kinds_.end()) kinds_.push_back(kind);
}

std::string Shmoo::heading(std::size_t panel) const {
  std::vector<std::string> settings;
  for (std::size_t a = 2; a < axes.size(); ++a) {
    settings.push_back(axes[a].name + " = " + axes[a].values[panel % axes[a].values.size()]);
    panel /= axes[a].values.size();
  }
  return fmt::format("{}", fmt::join(settings, ", "));
}

std::string Shmoo::text() const {
  const bool has_rows = axes.size() > 1;
  const std::size_t margin =
      has_rows ? std::ranges::max(axes[1].values, {}, &std::string::size).size() : 0;
  const std::string indent(margin + 2, ' ');
  std::string text;
  for (std::size_t panel = 0; panel < panels(); ++panel) {
    if (axes.size() > 2) text += heading(panel) + '\n';
    if (has_rows) text += axes[1].name + '\n';
    for (std::size_t y = height(); y-- > 0;) {
      text += fmt::format("{:>{}}  ", has_rows ? axes[1].values[y] : "", margin);
      for (std::size_t x = 0; x < width(); ++x) text += symbol_of(at(panel, x, y));
      text += '\n';
    }
    text += fmt::format("{}{}{}\n\n", ruler(axes[0].values, indent), indent, axes[0].name);
  }
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    text += fmt::format("{}  {} ({})\n", symbol_of(kind), name_of(kind),
                        std::ranges::count(points_, kind));
  }
  return text;
}

std::string Shmoo::svg(std::string_view title) const {
  const auto colour_of = [](std::size_t kind) {
    return kind == 0 ? kPassColour : Chart::colour(kind - 1);
  };
  const double dx = 1.0 / static_cast<double>(width());
  const double dy = 1.0 / static_cast<double>(height());
  Chart chart{title};
  for (std::size_t panel = 0; panel < panels(); ++panel) {
    chart.begin_area(heading(panel));
    for (std::size_t y = 0; y < height(); ++y) {
      // A run of like results is one rectangle, which keeps a large plot small.
      for (std::size_t x = 0, end = 0; x < width(); x = end) {
        while (end < width() && at(panel, end, y) == at(panel, x, y)) ++end;
        chart.rectangle(static_cast<double>(x) * dx, static_cast<double>(y) * dy,
                        static_cast<double>(end - x) * dx, dy, colour_of(at(panel, x, y)));
      }
    }
    chart.x_axis(axes[0].name, axes[0].values);
    if (axes.size() > 1) chart.y_axis(axes[1].name, axes[1].values);
  }
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind)
    chart.legend(name_of(kind), colour_of(kind));
  return chart.svg();
}

}  // namespace frogsim
