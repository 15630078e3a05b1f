#include "src/report/drawing_set.h"

#include <algorithm>
#include <unordered_map>

#include "src/render/drawing/graphviz.h"
#include "src/render/html/page.h"

namespace frogsim {
namespace {

/// Beyond these a drawing is too fine to read on a page, long before it is too slow to lay out.
constexpr std::size_t kMostEffort = 1200;
constexpr std::size_t kMostOwnElements = 250;
/// Some seconds' worth.
constexpr std::size_t kMostEffortInAll = 30'000;

/// Rules a scope out without the work of a diagram.
bool is_crowded(const Hierarchy& hierarchy, std::string_view name) {
  const Hierarchy::Scope& scope = hierarchy[name];
  std::size_t symbols = scope.ports.size();
  for (const NetId net : scope.elements) {
    if (scope_of(hierarchy.netlist()[net].name).size() == name.size()) ++symbols;
  }
  return symbols > kMostOwnElements;
}

}  // namespace

DrawingSet draw_every_scope(const Netlist& netlist) {
  const Hierarchy hierarchy{netlist};
  DrawingSet set;
  std::unordered_map<std::string, std::optional<std::size_t>> drawing_of;
  std::size_t effort_in_all = 0;
  for (const auto& [name, scope] : hierarchy.scopes()) {
    // One that holds only elements is shown opened in its parent, if that is drawn.
    const bool is_in_parent =
        scope.holds_only_elements &&
        std::ranges::binary_search(set.instances, scope_of(name), {}, &DrawingSet::Instance::scope);
    if (is_in_parent || scope.elements.empty() || is_crowded(hierarchy, name)) continue;
    const Diagram diagram = diagram_of(hierarchy, name);
    if (diagram.wires.size() > kMostEffort) continue;
    Stencil stencil = stencil_of(diagram);
    const auto [entry, is_new] = drawing_of.try_emplace(std::move(stencil.dot));
    const std::size_t effort = is_new ? layout_effort(diagram) : 0;
    if (effort <= kMostEffort) effort_in_all += effort;
    if (is_new && effort <= kMostEffort && effort_in_all <= kMostEffortInAll) {
      entry->second = set.svgs.size();
      set.svgs.emplace_back(svg_element_of(svg_of_dot(entry->first, name)));
    }
    if (const std::optional<std::size_t> drawing = entry->second)
      set.instances.push_back({name, *drawing, std::move(stencil.nets), std::move(stencil.boxes)});
  }
  return set;
}

}  // namespace frogsim
