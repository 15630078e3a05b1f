#include "src/plot/chart.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "src/render/html/escape.h"

namespace frogsim {
namespace {

constexpr double kLeft = 90;
constexpr double kWidth = 560;
constexpr double kHeight = 380;
constexpr double kAreaPitch = 470;
constexpr double kTop = 60;
constexpr double kLegendWidth = 250;
constexpr double kLegendPitch = 22;
constexpr std::size_t kMostLabels = 9;

double page_x(double x) { return kLeft + x * kWidth; }

/// Calls `draw(position, label)` for every first, second, fifth, tenth... label, so that they fit.
void some_labels(std::span<const std::string> labels, auto draw) {
  std::size_t every = 1;
  for (std::size_t i = 0; labels.size() > every * kMostLabels; ++i)
    every = i % 3 == 1 ? every * 5 / 2 : every * 2;
  for (std::size_t i = 0; i < labels.size(); i += every)
    draw((static_cast<double>(i) + 0.5) / static_cast<double>(labels.size()), labels[i]);
}

}  // namespace

std::string_view Chart::colour(std::size_t number) {
  constexpr std::array<std::string_view, 8> kColours{kBlue,     kVermilion, "#e69f00", "#cc79a7",
                                                     "#56b4e9", "#882255",  "#f0e442", "#555555"};
  return kColours.at(number % kColours.size());
}

double Chart::square_width() { return kHeight / kWidth; }

Chart::Chart(std::string_view title) {
  text(kLeft, 28, title, R"(font-size="17" font-weight="bold")");
}

double Chart::page_y(double y) const {
  return kTop + (areas_ - 1) * kAreaPitch + (1 - y) * kHeight;
}

void Chart::text(double x, double y, std::string_view words, std::string_view attributes) {
  body_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" {}>{}</text>)", x, y, attributes,
                       html_escaped(words)) +
           '\n';
}

void Chart::begin_picture(std::string_view heading) {
  ++areas_;
  text(kLeft, page_y(1) - 8, heading, "");
}

void Chart::begin_area(std::string_view heading) {
  begin_picture(heading);
  line(0, 0, 1, 0, "#333", 1);
  line(0, 0, 0, 1, "#333", 1);
}

void Chart::x_axis(std::string_view name, std::span<const std::string> labels) {
  some_labels(labels, [&](double x, const std::string& label) {
    line(x, 0, x, -0.012, "#333", 1);
    text(page_x(x), page_y(0) + 20, label, R"(text-anchor="middle")");
  });
  text(page_x(0.5), page_y(0) + 44, name, R"(text-anchor="middle" font-weight="bold")");
}

void Chart::x_scale(std::string_view name, std::span<const std::string> labels) {
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const double x = static_cast<double>(i) / static_cast<double>(labels.size() - 1);
    line(x, 0, x, -0.012, "#333", 1);
    text(page_x(x), page_y(0) + 20, labels[i], R"(text-anchor="middle")");
  }
  x_axis(name, {});
}

void Chart::y_name(std::string_view name) {
  text(-page_y(0.5), 20, name,
       R"x(text-anchor="middle" font-weight="bold" transform="rotate(-90)")x");
}

void Chart::y_axis(std::string_view name, std::span<const std::string> labels) {
  some_labels(labels, [&](double y, const std::string& label) {
    line(0, y, -0.008, y, "#333", 1);
    text(kLeft - 8, page_y(y) + 4, label, R"(text-anchor="end")");
  });
  y_name(name);
}

void Chart::y_scale(std::string_view name, std::span<const std::string> labels) {
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const double y = static_cast<double>(i) / static_cast<double>(labels.size() - 1);
    if (i > 0) line(0, y, 1, y, "#ddd", 1);
    text(kLeft - 8, page_y(y) + 4, labels[i], R"(text-anchor="end")");
  }
  y_name(name);
}

void Chart::rectangle(double x, double y, double width, double height, std::string_view fill) {
  body_ +=
      fmt::format(
          R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}" shape-rendering="crispEdges"/>)",
          page_x(x), page_y(y + height), width * kWidth, height * kHeight, fill) +
      '\n';
}

void Chart::line(double x1, double y1, double x2, double y2, std::string_view stroke,
                 double thickness) {
  body_ += fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}"/>)",
                       page_x(x1), page_y(y1), page_x(x2), page_y(y2), stroke, thickness) +
           '\n';
}

void Chart::polyline(std::span<const Point> points, std::string_view stroke, double thickness) {
  body_ += fmt::format(
      R"(<polyline fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round" points=")",
      stroke, thickness);
  for (const auto [x, y] : points) body_ += fmt::format("{:.1f},{:.1f} ", page_x(x), page_y(y));
  body_ += "\"/>\n";
}

void Chart::dot(double x, double y, std::string_view fill) {
  body_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3" fill="{}"/>)", page_x(x), page_y(y),
                       fill) +
           '\n';
}

void Chart::legend(std::string_view label, std::string_view fill) {
  const double y = kTop + legends_++ * kLegendPitch;
  body_ += fmt::format(R"(<rect x="{}" y="{}" width="14" height="14" fill="{}"/>)",
                       kLeft + kWidth + 20, y, fill) +
           '\n';
  text(kLeft + kWidth + 42, y + 12, label, "");
}

std::string Chart::svg() const {
  const double height = std::max(areas_ * kAreaPitch + 30, kTop + legends_ * kLegendPitch);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
{2}</svg>
)",
      kLeft + kWidth + (legends_ > 0 ? kLegendWidth : 30), height, body_);
}

}  // namespace frogsim
