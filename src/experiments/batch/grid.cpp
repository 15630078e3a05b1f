#include "src/experiments/batch/grid.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <map>

#include "src/experiments/batch/run_result.h"
#include "src/netlist/forces.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::int64_t kMostPoints = 1'000'000;
constexpr std::int64_t kLargestWhole = 1'000'000'000'000;
constexpr std::string_view kForm =
    "KEY=LOW:HIGH:STEP, such as delay.mu=10ns:30ns:1ns, or KEY=ONE,ANOTHER";

/// How to count along a range in whole units, and to turn a count back into a value.
struct Counting {
  Column::Type type;
  std::int64_t (*parse)(std::string_view);
  Cell (*cell)(std::int64_t);
};

/// In a Value's steps, but of either sign and past 1.
std::int64_t real_steps(std::string_view text) {
  constexpr double kLargest = 1e6;
  const double real = parse_real(text, -kLargest, kLargest);
  const std::int64_t steps = std::llround(real * Value::kStepsPerOne);
  if (static_cast<double>(steps) / Value::kStepsPerOne != real)
    throw UserError("{} has more than {} decimals; list the values", in_quotes(text),
                    Value::kDecimals);
  return steps;
}

bool is_fraction(std::string_view text) {
  const std::int64_t steps = real_steps(text);
  return 0 <= steps && steps <= Value::kStepsPerOne;
}

Counting counting_for(const std::vector<std::string_view>& parts) {
  const auto any = [&](auto test) { return std::ranges::any_of(parts, test); };
  if (any([](std::string_view part) { return part.ends_with('s') || part.ends_with('S'); })) {
    return {Column::Type::kTime, [](std::string_view text) { return parse_offset(text).count(); },
            [](std::int64_t n) { return Cell{Time{n}}; }};
  }
  if (any([](std::string_view part) { return part.ends_with('%'); })) {
    return {Column::Type::kText,
            [](std::string_view text) -> std::int64_t { return parse_percentage(text).steps(); },
            [](std::int64_t n) { return Cell{percent_text(Value::from_steps(n))}; }};
  }
  if (any([](std::string_view part) {
        return part.find_first_of(".,") != std::string_view::npos ||
               lower_case(part).find("e-") != std::string_view::npos;
      })) {
    if (any([](std::string_view part) { return !is_fraction(part); })) {
      return {Column::Type::kText, real_steps,
              [](std::int64_t n) { return Cell{decimal_text(n, Value::kDecimals)}; }};
    }
    return {Column::Type::kValue,
            [](std::string_view text) -> std::int64_t { return parse_value(text).steps(); },
            [](std::int64_t n) { return Cell{Value::from_steps(n)}; }};
  }
  return {Column::Type::kCount,
          [](std::string_view text) { return parse_whole(text, -kLargestWhole, kLargestWhole); },
          [](std::int64_t n) { return Cell{n}; }};
}

void fill_range(Axis& axis, const std::vector<std::string_view>& parts) {
  if (parts.size() != 3) throw UserError("expected {}", kForm);
  const Counting counting = counting_for(parts);
  const std::int64_t low = counting.parse(parts[0]);
  const std::int64_t high = counting.parse(parts[1]);
  const std::int64_t step = counting.parse(parts[2]);
  if (high < low || step <= 0)
    throw UserError("LOW must not be above HIGH, and STEP must be above 0");
  if ((high - low) / step >= kMostPoints)
    throw UserError("more than the limit of {} points; take larger steps", kMostPoints);
  axis.type = counting.type;
  for (std::int64_t n = low; n <= high; n += step) axis.values.push_back(counting.cell(n));
}

}  // namespace

std::pair<std::string, std::string_view> split_variation(std::string_view text,
                                                         std::string_view form) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string_view::npos) throw UserError("expected {}", form);
  return {std::string{trimmed(text.substr(0, equals))}, text.substr(equals + 1)};
}

RangeText RangeText::in(std::string_view text) {
  if (text.find('@') == std::string_view::npos) return {{}, std::string{text}, {}};
  const auto [start, end] = force_field_at(text, text.find(':'));
  return {std::string{text.substr(0, start)}, std::string{text.substr(start, end - start)},
          std::string{text.substr(end)}};
}

Axis Axis::parse(std::string_view text) {
  return located([&] { return "--vary " + in_quotes(text); },
                 [&] {
                   const auto [name, list] = split_variation(text, kForm);
                   Axis axis{name};
                   if (list.find(':') != std::string_view::npos) {
                     const RangeText around = RangeText::in(list);
                     axis.before = around.before;
                     axis.after = around.after;
                     fill_range(axis, split(around.range, ':'));
                   } else {
                     for (const std::string_view value : split(list, ','))
                       axis.values.emplace_back(std::string{value});
                   }
                   return axis;
                 });
}

Grid::Grid(std::span<const std::string> variations)
    : description_(fmt::format("{}", fmt::join(variations, " "))) {
  for (const std::string& variation : variations) {
    Axis axis = Axis::parse(variation);
    if (std::ranges::count(axes_, lower_case(axis.key),
                           [](const Axis& other) { return lower_case(other.key); }) > 0) {
      throw UserError("--vary: {} is varied twice; give it once", axis.key);
    }
    strides_.push_back(size() * axis.values.size());
    if (size() > kMostPoints)
      throw UserError("--vary: {} points, and the limit is {}; take larger steps", size(),
                      kMostPoints);
    axes_.push_back(std::move(axis));
  }
}

std::vector<Column> Grid::columns() const {
  std::vector<Column> columns;
  for (const Axis& axis : axes_) columns.push_back({axis.key, axis.type});
  return columns;
}

Row Grid::cells(std::size_t point) const {
  Row row;
  for (std::size_t a = 0; a < axes_.size(); ++a) row.push_back(axes_[a].values[position(point, a)]);
  return row;
}

std::vector<std::string> Grid::assignments(std::size_t point) const {
  std::vector<std::string> assignments;
  for (std::size_t a = 0; a < axes_.size(); ++a)
    assignments.push_back(axes_[a].assignment(position(point, a)));
  return assignments;
}

Curve Grid::curve(
    std::string y_name,
    const std::function<std::optional<Curve::Estimate>(std::size_t)>& estimate) const {
  Curve curve{axes_[0].key, std::move(y_name)};
  std::ranges::transform(axes_[0].values, std::back_inserter(curve.x_labels), cell_text);
  for (std::size_t point = 0; point < size(); ++point) {
    if (position(point, 0) == 0) {
      const std::vector<std::string> settings = assignments(point);
      curve.lines.push_back(
          {fmt::format("{}", fmt::join(settings.begin() + 1, settings.end(), ", ")), {}});
    }
    curve.lines.back().points.push_back(estimate(point));
  }
  return curve;
}

Design Grid::at(const Design& design, std::size_t point) const {
  return with_settings(design, assignments(point));
}

void Grid::admit_idle_axes(Answer& answer, const Design& design) const {
  const auto shapes_circuit = [&](const Axis& axis) { return design.is_built_from(axis.key); };
  if (std::ranges::any_of(axes_, shapes_circuit)) return;
  for (std::size_t a = 0; a < axes_.size(); ++a) {
    const std::size_t last = stride(a) * (axes_[a].values.size() - 1);
    const bool is_timing =
        axes_[a].type == Column::Type::kTime || lower_case(axes_[a].key).starts_with("delay.");
    if (is_timing && last > 0 && changes_nothing(axes_[a].key, at(design, 0), at(design, last)))
      answer.add_caveat("idle_key", fmt::format("{} {}", axes_[a].key, kChangesNothing));
  }
}

void Grid::for_each_circuit(const Design& design,
                            const std::function<void(const Design&, std::span<const std::size_t>,
                                                     const DesignAt&)>& visit) const {
  require_valid(at(design, 0));
  require_valid(at(design, size() - 1));

  std::vector<bool> shapes_circuit;
  for (const Axis& axis : axes_) shapes_circuit.push_back(design.is_built_from(axis.key));
  const auto assignments = [&](std::size_t point, bool shaping) {
    std::vector<std::string> some;
    for (std::size_t a = 0; a < axes_.size(); ++a) {
      if (shapes_circuit[a] == shaping) some.push_back(axes_[a].assignment(position(point, a)));
    }
    return some;
  };
  std::map<std::vector<std::string>, std::vector<std::size_t>> points_by_circuit;
  for (std::size_t point = 0; point < size(); ++point)
    points_by_circuit[assignments(point, true)].push_back(point);
  for (const auto& [shaping, points] : points_by_circuit) {
    const Design circuit = with_settings(design, shaping);
    visit(circuit, points,
          [&](std::size_t point) { return with_settings(circuit, assignments(point, false)); });
  }
}

}  // namespace frogsim
