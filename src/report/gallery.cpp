#include "src/report/gallery.h"

#include <algorithm>
#include <utility>

#include "src/render/drawing/graphviz.h"
#include "src/render/html/page.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostBytes = 2'500'000;
/// Beyond this a drawing is too fine to read on a page, long before it is too slow to lay out.
constexpr std::size_t kMostEffort = 1000;
constexpr std::size_t kMostWiresUpstream = 60;
constexpr std::ptrdiff_t kMostParts = 4;

}  // namespace

Gallery::Selection Gallery::around(NetId net) {
  const std::string scope{scope_showing(netlist_, net)};
  Selection selection;
  selection.home = draw_scope(scope);
  if (!selection.home) {
    const Diagram upstream = diagram_upstream_of(netlist_, net, kMostWiresUpstream);
    selection.home = draw(upstream.title, upstream);
  }
  if (!selection.home) return selection;

  const std::size_t home = *selection.home;
  if (!drawings_[home].boxes.empty()) {
    selection.overview = home;
  } else if (drawings_[home].name == scope && scope != netlist_.top()) {
    selection.overview = draw_scope(std::string{scope_of(scope)});
  }
  if (!selection.overview) {
    selection.parts = {home};
    return selection;
  }
  // A copy, since drawing more may move it. Most neighbours are upstream, where causes lie.
  const std::vector<std::string> boxes = drawings_[*selection.overview].boxes;
  const std::ptrdiff_t position =
      selection.overview == home ? 0 : std::ranges::find(boxes, scope) - boxes.begin();
  const auto first = boxes.begin() + std::max<std::ptrdiff_t>(0, position + 2 - kMostParts);
  std::for_each_n(first, std::min(kMostParts, boxes.end() - first), [&](const std::string& box) {
    if (const auto part = draw_scope(box)) selection.parts.push_back(*part);
  });
  return selection;
}

std::optional<std::size_t> Gallery::draw_scope(const std::string& scope) {
  const auto known = position_of_.find(scope);
  return known != position_of_.end() ? known->second : draw(scope, diagram_of(netlist_, scope));
}

std::optional<std::size_t> Gallery::draw(const std::string& name, const Diagram& diagram) {
  const auto [entry, is_new] = position_of_.try_emplace(name);
  if (!is_new || diagram.nodes.empty() || layout_effort(diagram) > kMostEffort)
    return entry->second;
  Drawing drawing{name, std::string{svg_element_of(svg_of(diagram))}, {}, {}};
  if (bytes_ + drawing.svg.size() > kMostBytes) return std::nullopt;
  bytes_ += drawing.svg.size();

  for (const Diagram::Wire& wire : diagram.wires) drawing.nets.push_back(wire.net);
  for (const Diagram::Node& node : diagram.nodes) {
    if (node.net) {
      drawing.nets.push_back(*node.net);
    } else {
      drawing.boxes.push_back(node.name);
    }
  }
  entry->second = drawings_.size();
  drawings_.push_back(std::move(drawing));
  return entry->second;
}

}  // namespace frogsim
