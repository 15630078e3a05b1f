#include "src/plot/chart.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "src/render/html/escape.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr double kPageWidth = 1230;
constexpr double kTitleHeight = 30;
constexpr double kRightMargin = 34;
constexpr double kLineHeight = 18;
/// Of the labels' font, with a little to spare.
constexpr double kLetterWidth = 7;
constexpr std::string_view kAxisColour = "#333";

double width_of(std::string_view text) {
  return kLetterWidth * static_cast<double>(display_width(text));
}

double widest_of(std::span<const std::string> labels) {
  double widest = 0;
  for (const std::string& label : labels) widest = std::max(widest, width_of(label));
  return widest;
}

std::string text_at(double x, double y, std::string_view words, std::string_view attributes) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes,
                     html_escaped(words));
}

double middle_of_cell(std::size_t cell, std::size_t count) {
  return (static_cast<double>(cell) + 0.5) / static_cast<double>(count);
}

std::vector<Chart::Tick> some_cells(std::span<const std::string> labels, double most) {
  std::size_t every = 1;
  const double room = std::max(most, 1.0);
  for (std::size_t i = 0; static_cast<double>(labels.size()) > static_cast<double>(every) * room;
       ++i)
    every = i % 3 == 1 ? every * 5 / 2 : every * 2;
  std::vector<Chart::Tick> ticks;
  for (std::size_t i = 0; i < labels.size(); i += every)
    ticks.push_back({middle_of_cell(i, labels.size()), labels[i]});
  return ticks;
}

std::vector<Chart::Tick> edge_to_edge(std::span<const std::string> labels) {
  std::vector<Chart::Tick> ticks;
  for (std::size_t i = 0; i < labels.size(); ++i)
    ticks.push_back({static_cast<double>(i) / static_cast<double>(labels.size() - 1), labels[i]});
  return ticks;
}

}  // namespace

std::string_view Chart::colour(std::size_t number) {
  constexpr std::array<std::string_view, 8> kColours{
      kBlue, kVermilion, "#e69f00", "#cc79a7", "#56b4e9", "#882255", kBluishGreen, "#555555"};
  return kColours.at(number % kColours.size());
}

void Chart::begin_picture(std::string_view heading) {
  areas_.push_back({std::string{heading}, size_});
}

void Chart::begin_area(std::string_view heading) {
  begin_picture(heading);
  line(0, 0, 1, 0, kAxisColour, 1);
  line(0, 0, 0, 1, kAxisColour, 1);
}

void Chart::begin_named_cells(std::string_view heading, std::string_view x_name,
                              std::span<const std::string> names) {
  constexpr double kNarrowestCell = 14;
  const auto count = static_cast<double>(names.size());
  const Size usual =
      std::exchange(size_, {std::max(size_.width, kNarrowestCell * count), size_.height});
  begin_area(heading);
  size_ = usual;
  const double widest = widest_of(names);
  const bool are_upright = (widest + kLetterWidth) * count > area().size.width;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const double x = middle_of_cell(i, names.size());
    line(x, 1, x, -0.012, "#eee", 1);
    area().body += are_upright ? text_at(-pixel_y(0) - 8, pixel_x(x) + 4, names[i],
                                         R"x(text-anchor="end" transform="rotate(-90)")x")
                               : text_at(pixel_x(x), pixel_y(0) + kLineHeight, names[i],
                                         R"(text-anchor="middle")");
  }
  this->x_name(x_name, are_upright ? widest + 4 : kLineHeight);
}

void Chart::x_name(std::string_view name, double label_height) {
  area().body += text_at(std::min(pixel_x(0.5), size_.width / 2), pixel_y(0) + label_height + 20,
                         name, R"(text-anchor="middle" font-weight="bold")");
  area().below = label_height + 36;
}

void Chart::x_ticks(std::string_view name, std::span<const Tick> ticks) {
  double free_from = -kPageWidth;
  for (const auto& [x, label] : ticks) {
    if (pixel_x(x) - width_of(label) / 2 < free_from) continue;
    free_from = pixel_x(x) + width_of(label) / 2 + kLetterWidth;
    line(x, 0, x, -0.012, kAxisColour, 1);
    area().body += text_at(pixel_x(x), pixel_y(0) + kLineHeight, label, R"(text-anchor="middle")");
  }
  x_name(name, kLineHeight);
}

void Chart::y_ticks(std::string_view name, std::span<const Tick> ticks) {
  double widest = 0;
  for (const auto& [y, label] : ticks) {
    line(0, y, -0.008, y, kAxisColour, 1);
    area().body += text_at(-8, pixel_y(y) + 4, label, R"(text-anchor="end")");
    widest = std::max(widest, width_of(label));
  }
  area().left = widest + 36;
  area().body += text_at(-pixel_y(0.5), 16 - area().left, name,
                         R"x(text-anchor="middle" font-weight="bold" transform="rotate(-90)")x");
}

void Chart::x_axis(std::string_view name, std::span<const std::string> labels) {
  x_ticks(name, some_cells(labels, area().size.width / (widest_of(labels) + 2 * kLetterWidth)));
}

void Chart::y_axis(std::string_view name, std::span<const std::string> labels) {
  y_ticks(name, some_cells(labels, area().size.height / kLineHeight));
}

void Chart::x_scale(std::string_view name, std::span<const std::string> labels) {
  x_ticks(name, edge_to_edge(labels));
}

void Chart::y_scale(std::string_view name, std::span<const std::string> labels) {
  const std::vector<Tick> ticks = edge_to_edge(labels);
  for (const Tick& tick : std::span{ticks}.subspan(1))
    line(0, tick.place, 1, tick.place, "#ddd", 1);
  y_ticks(name, ticks);
}

void Chart::shape(std::string_view tag, std::string_view attributes, std::string_view tip) {
  area().body += tip.empty() ? fmt::format("<{} {}/>\n", tag, attributes)
                             : fmt::format("<{0} {1}><title>{2}</title></{0}>\n", tag, attributes,
                                           html_escaped(tip));
}

std::string Chart::placed(Point corner, Point extent, std::string_view fill) {
  return fmt::format(R"(x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}")",
                     pixel_x(corner.x), pixel_y(corner.y + extent.y), pixel_x(extent.x),
                     extent.y * area().size.height, fill);
}

void Chart::rectangle(double x, double y, double width, double height, std::string_view fill,
                      std::string_view tip) {
  shape("rect", placed({x, y}, {width, height}, fill), tip);
}

void Chart::strip(Point corner, Point extent, std::string_view fill, std::size_t first,
                  std::size_t last, std::string_view names, std::string_view rest) {
  shape("rect",
        fmt::format(R"({} data-first="{}" data-last="{}" data-rest="{}")",
                    placed(corner, extent, fill), first, last, html_escaped(rest)),
        fmt::format("{}{}", names, rest));
}

void Chart::name_cells(std::span<const std::string> names) {
  definitions_ += R"(<g id="cell-names">)";
  for (const std::string& name : names)
    definitions_ += fmt::format("<desc>{}</desc>", html_escaped(name));
  definitions_ += "</g>\n";
}

void Chart::line(double x1, double y1, double x2, double y2, std::string_view stroke,
                 double thickness) {
  shape("path",
        fmt::format(R"(d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}")",
                    pixel_x(x1), pixel_y(y1), pixel_x(x2), pixel_y(y2), stroke, thickness),
        {});
}

void Chart::polyline(std::span<const Point> points, std::string_view stroke, double thickness,
                     std::string_view tip) {
  std::string attributes =
      fmt::format(R"(fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round" points=")",
                  stroke, thickness);
  for (const auto [x, y] : points)
    attributes += fmt::format("{:.1f},{:.1f} ", pixel_x(x), pixel_y(y));
  shape("polyline", attributes + '"', tip);
}

void Chart::dot(double x, double y, std::string_view fill, std::string_view tip) {
  shape("circle",
        fmt::format(R"(cx="{:.1f}" cy="{:.1f}" r="4" fill="{}")", pixel_x(x), pixel_y(y), fill),
        tip);
}

void Chart::legend(std::string_view label, std::string_view fill) {
  area().legend.emplace_back(label, fill);
}

std::string Chart::striped(std::string_view colour, std::size_t number) {
  definitions_ += fmt::format(
      R"x(<pattern id="striped{0}" width="{1}" height="{1}" patternUnits="userSpaceOnUse" )x"
      R"x(patternTransform="rotate({2})"><rect width="{1}" height="{1}" fill="{3}"/>)x"
      R"x(<rect width="1.5" height="{1}" fill="white"/></pattern>)x"
      "\n",
      pattern_count_, 3 + 3.0 / static_cast<double>(number), 45 * number, colour);
  return fmt::format("url(#striped{})", pattern_count_++);
}

std::pair<std::string, double> Chart::caption_of(const Area& area) {
  double y = area.heading.empty() ? 0 : kLineHeight;
  std::string markup =
      area.heading.empty() ? "" : text_at(0, y - 4, area.heading, R"(font-size="14")");
  const double width = std::min(area.size.width, kPageWidth - area.left) + kRightMargin;
  double x = width;
  for (const auto& [label, fill] : area.legend) {
    const double length = width_of(label) + 24;
    if (x > 0 && x + length > width) {
      x = 0;
      y += kLineHeight;
    }
    markup += fmt::format("<rect x=\"{}\" y=\"{}\" width=\"12\" height=\"12\" fill=\"{}\"/>\n", x,
                          y - 13, fill);
    markup += text_at(x + 16, y - 3, label, "");
    x += length;
  }
  return {markup, y + 10};
}

std::string Chart::svg() const {
  const auto outer_width = [](const Area& area) {
    return area.left + area.size.width + kRightMargin;
  };
  std::string body = text_at(4, 19, title_, R"(font-size="16" font-weight="bold")");
  Size whole{width_of(title_) * 1.4, kTitleHeight};
  for (std::span<const Area> rest = areas_; !rest.empty();) {
    std::size_t count = 1;
    for (double width = outer_width(rest[0]);
         count < rest.size() && (width += outer_width(rest[count])) <= kPageWidth;)
      ++count;
    const double top = whole.height;
    double caption_height = 0;
    for (const Area& area : rest.first(count))
      caption_height = std::max(caption_height, caption_of(area).second);
    double x = 0;
    for (const Area& area : rest.first(count)) {
      body += fmt::format(
          "<g transform=\"translate({} {})\">\n{}<g transform=\"translate(0 {})\">\n{}</g></g>\n",
          x + area.left, top, caption_of(area).first, caption_height, area.body);
      x += outer_width(area);
      whole = {std::max(whole.width, x),
               std::max(whole.height, top + caption_height + area.size.height + area.below)};
    }
    rest = rest.subspan(count);
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:.0f} {1:.0f}" width="{0:.0f}" height="{1:.0f}" font-family="Liberation Sans, Arial, sans-serif" font-size="12">
<style>g > g > rect {{ shape-rendering: crispEdges; }}</style>
{2}<rect width="100%" height="100%" fill="white"/>
{3}</svg>
)",
      whole.width, whole.height, definitions_, body);
}

}  // namespace frogsim
