#include "src/plot/shmoo.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <map>

#include "src/plot/chart.h"
#include "src/plot/scale.h"

namespace frogsim {
namespace {

/// Past these, a plot leaves out the elements that failed, and the name of each column.
constexpr std::size_t kMostPointsInDetail = 50'000;
constexpr std::size_t kMostNamedColumns = 50'000;
constexpr std::size_t kMostEdges = 1000;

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

Shmoo::Shmoo(std::vector<Axis> axes) : axes_(std::move(axes)) {
  for (Axis& axis : axes_) {
    std::vector<std::size_t>& ranks = ranks_.emplace_back(axis.values.size());
    std::vector<std::string> sorted;
    for (const std::size_t i : order_of(axis.values)) {
      ranks[i] = sorted.size();
      sorted.push_back(std::move(axis.values[i]));
    }
    axis.values = std::move(sorted);
    strides_.push_back(strides_.back() * axis.values.size());
  }
  points_.resize(strides_.back());
  if (points_.size() <= kMostPointsInDetail) details_.resize(points_.size());
}

void Shmoo::add(const std::string& kind, std::string_view element) {
  std::size_t point = 0;
  for (std::size_t a = 0; a < axes_.size(); ++a)
    point += ranks_[a][position(added_, a)] * strides_[a];
  ++added_;
  if (kind.empty()) return;
  const auto known = std::ranges::find(kinds_, kind);
  points_[point] = static_cast<std::uint8_t>(known - kinds_.begin());
  if (known == kinds_.end()) kinds_.push_back(kind);
  if (!details_.empty() && !element.empty()) details_[point] = fmt::format(" at {}", element);
}

std::string Shmoo::describe(std::size_t first, std::size_t last, auto has_axis) const {
  std::vector<std::string> settings;
  for (std::size_t a = 0; a < axes_.size(); ++a) {
    if (!has_axis(a)) continue;
    const auto& [name, values] = axes_[a];
    settings.push_back(name + " = " + values[position(first, a)]);
    if (position(last, a) != position(first, a))
      settings.back() += " to " + values[position(last, a)];
  }
  return fmt::format("{}", fmt::join(settings, ", "));
}

std::string Shmoo::heading(std::size_t panel) const {
  const std::size_t point = point_at(panel, 0, 0);
  return describe(point, point, [](std::size_t axis) { return axis >= 2; });
}

std::string Shmoo::text() const {
  const bool has_rows = axes_.size() > 1;
  const std::size_t margin =
      has_rows ? std::ranges::max(axes_[1].values, {}, &std::string::size).size() : 0;
  const std::string indent(margin + 2, ' ');
  std::string text;
  for (std::size_t panel = 0; panel < panels(); ++panel) {
    if (axes_.size() > 2) text += heading(panel) + '\n';
    if (has_rows) text += axes_[1].name + '\n';
    for (std::size_t y = height(); y-- > 0;) {
      text += fmt::format("{:>{}}  ", has_rows ? axes_[1].values[y] : "", margin);
      for (std::size_t x = 0; x < width(); ++x) text += symbol_of(points_[point_at(panel, x, y)]);
      text += '\n';
    }
    text += fmt::format("{}{}{}\n\n", ruler(axes_[0].values, indent), indent, axes_[0].name);
  }
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    text += fmt::format("{}  {} ({})\n", symbol_of(kind), kinds_[kind],
                        std::ranges::count(points_, kind));
  }
  return text;
}

void Shmoo::draw_row(Chart& chart, std::size_t first,
                     const std::vector<std::string>& paints) const {
  const double dx = 1.0 / static_cast<double>(width());
  const double dy = 1.0 / static_cast<double>(height());
  const std::size_t y = first / width() % height();
  const auto result = [&](std::size_t x) {
    return std::pair{points_[first + x],
                     details_.empty() ? std::string_view{} : details_[first + x]};
  };
  const std::string others = describe(first, first, [](std::size_t axis) { return axis > 0; });
  // A run of like results is one rectangle, which keeps a large plot small.
  for (std::size_t x = 0, end = 0; x < width(); x = end) {
    while (end < width() && result(end) == result(x)) ++end;
    const auto [kind, detail] = result(x);
    chart.strip(
        {static_cast<double>(x) * dx, static_cast<double>(y) * dy},
        {static_cast<double>(end - x) * dx, dy}, paints[kind], x, end - 1,
        describe(x, end - 1, [](std::size_t axis) { return axis == 0; }),
        fmt::format("{}{}: {}{}", others.empty() ? "" : ", ", others, kinds_[kind], detail));
  }
}

std::string Shmoo::svg(std::string_view title) const {
  Chart::Size size = panels() > 1 ? Chart::kTwoAbreast : Chart::kAlone;
  if (axes_.size() == 1) size.height /= 6;
  Chart chart{title, size};
  std::vector<std::string> columns;
  for (std::size_t x = 0; x < width() && width() <= kMostNamedColumns; ++x)
    columns.push_back(describe(x, x, [](std::size_t axis) { return axis == 0; }));
  chart.name_cells(columns);
  // Should two kinds share a colour, stripes tell them apart.
  std::vector<std::string> paints;
  std::map<std::string_view, std::size_t> uses;
  for (const std::string& kind : kinds_) {
    const std::string_view colour = colour_of_result(kind);
    const std::size_t earlier = uses[colour]++;
    paints.push_back(earlier == 0 ? std::string{colour} : chart.striped(colour, earlier));
  }
  for (std::size_t panel = 0; panel < panels(); ++panel) {
    chart.begin_area(heading(panel));
    for (std::size_t y = 0; y < height(); ++y) draw_row(chart, point_at(panel, 0, y), paints);
    chart.x_axis(axes_[0].name, axes_[0].values);
    if (axes_.size() > 1) chart.y_axis(axes_[1].name, axes_[1].values);
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind)
      chart.legend(kinds_[kind], paints[kind]);
  }
  return chart.svg();
}

/// Those between one position on an axis and the next. Like edges that lie side by side along the
/// first of the other axes make one row.
void Shmoo::add_edges(Table& table, std::size_t axis, std::size_t before) const {
  const std::size_t step = strides_[axis];
  const std::size_t count = points_.size() / axes_[axis].values.size();
  const std::size_t length = axes_.size() == 1 ? 1 : axes_[axis == 0 ? 1 : 0].values.size();
  const auto point = [&](std::size_t i) {
    return i / step * strides_[axis + 1] + before * step + i % step;
  };
  const auto results = [&](std::size_t i) {
    return std::pair{points_[point(i)], points_[point(i) + step]};
  };
  for (std::size_t i = 0, end = 0; i < count && table.rows.size() <= kMostEdges; i = end) {
    for (++end; end % length != 0 && results(end) == results(i);) ++end;
    const std::string& gives = kinds_[results(i).first];
    const std::string& then_gives = kinds_[results(i).second];
    if (gives == then_gives || gives == kNotRun || then_gives == kNotRun) continue;
    const auto& [name, values] = axes_[axis];
    Row& row =
        table.rows.emplace_back(Row{name, values[before], gives, values[before + 1], then_gives});
    if (axes_.size() > 1)
      row.emplace_back(
          describe(point(i), point(end - 1), [&](std::size_t a) { return a != axis; }));
  }
}

Table Shmoo::edges() const {
  Table table{
      "edges", "Edges", text_columns({"setting", "up_to", "gives", "from", "then_gives"}), {}};
  if (axes_.size() > 1) table.columns.push_back({"where", Column::Type::kText});
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    for (std::size_t before = 0; before + 1 < axes_[axis].values.size(); ++before)
      add_edges(table, axis, before);
  }
  if (table.rows.size() > kMostEdges) {
    table.rows.pop_back();
    table.title = fmt::format("The first {} edges; --format csv gives every point", kMostEdges);
  }
  return table;
}

}  // namespace frogsim
