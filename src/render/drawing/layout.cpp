#include <graphviz/gvc.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <new>
#include <set>
#include <utility>

#include "src/render/drawing/graphviz.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

/// Some seconds' worth.
constexpr std::size_t kMostEffort = 8000;

/// Roughly the column that Graphviz will give each node: one past all that feed it.
std::vector<std::size_t> columns_of(const Diagram& diagram) {
  const std::size_t count = diagram.nodes.size();
  std::vector<std::vector<std::size_t>> readers(count);
  std::vector<std::size_t> awaited(count);
  for (const Diagram::Wire& wire : diagram.wires) {
    readers[wire.from].push_back(wire.to);
    ++awaited[wire.to];
  }
  // Taking the node that awaits the fewest wires gives signal order, and also cuts loops.
  std::set<std::pair<std::size_t, std::size_t>> unplaced;
  for (std::size_t node = 0; node < count; ++node) unplaced.emplace(awaited[node], node);
  std::vector<std::size_t> columns(count);
  while (!unplaced.empty()) {
    const std::size_t node = unplaced.extract(unplaced.begin()).value().second;
    for (const std::size_t reader : readers[node]) {
      if (unplaced.erase({awaited[reader], reader}) == 0) continue;
      unplaced.emplace(--awaited[reader], reader);
      columns[reader] = std::max(columns[reader], columns[node] + 1);
    }
  }
  return columns;
}

/// Graphviz loads its plug-ins and fonts once for each context.
GVC_t* context() {
  static GVC_t* const kContext = gvContext();
  return kContext;
}

/// Graphviz numbers a cluster by the address of its name, and takes clusters in that order, so a
/// drawing would differ from run to run. A name that is refused a number gets the next one instead.
Agraph_t* read_with_numbers_in_order(std::string dot) {
  static Agiddisc_t numbering = AgIdDisc;
  numbering.map = [](void* state, int type, char* name, IDTYPE* id, int creates) {
    return name != nullptr ? 0 : AgIdDisc.map(state, type, name, id, creates);
  };
  static Agdisc_t discipline = AgDefaultDisc;
  discipline.id = &numbering;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> text{fmemopen(dot.data(), dot.size(), "r"),
                                                             std::fclose};
  return text ? agread(text.get(), &discipline) : nullptr;
}

[[noreturn]] void fail(std::string_view title) {
  throw UserError("Graphviz could not draw {}; export a .dot file, and try dot on that",
                  in_quotes(title));
}

}  // namespace

std::size_t layout_effort(const Diagram& diagram) {
  const std::vector<std::size_t> columns = columns_of(diagram);
  std::size_t effort = 0;
  for (const Diagram::Wire& wire : diagram.wires) {
    const auto [left, right] = std::minmax(columns[wire.from], columns[wire.to]);
    effort += std::max<std::size_t>(right - left, 1);
  }
  return effort;
}

std::string svg_of(const Diagram& diagram) {
  if (layout_effort(diagram) > kMostEffort) {
    throw UserError(
        "{} would take too long to lay out, with {} among {}; export a .dot file instead, or "
        "draw a part with --scope",
        in_quotes(diagram.title), counted(diagram.wires.size(), "wire"),
        counted(diagram.nodes.size(), "symbol"));
  }
  return svg_of_dot(dot_of(diagram), diagram.title);
}

/// Graphviz 13 widened it.
template <typename Length>
Length length_type_of(int (*render)(GVC_t*, Agraph_t*, const char*, char**, Length*));

std::string svg_of_dot(const std::string& dot, std::string_view title) {
  // Graphviz crashes if it runs out of memory, so that is made to happen here if at all.
  constexpr std::size_t kRoomForALayout = 32 << 20;
  operator delete(operator new(kRoomForALayout));
  GVC_t* const graphviz = context();
  // The layout is left to leak, since gvFreeLayout() in Graphviz 2.42 frees some twice.
  const std::unique_ptr<Agraph_t, decltype(&agclose)> graph{read_with_numbers_in_order(dot),
                                                            agclose};
  if (!graph || gvLayout(graphviz, graph.get(), "dot") != 0) fail(title);

  char* text = nullptr;
  decltype(length_type_of(gvRenderData)) length = 0;
  const int status = gvRenderData(graphviz, graph.get(), "svg", &text, &length);
  const std::unique_ptr<char, decltype(&gvFreeRenderData)> owner{text, gvFreeRenderData};
  if (status != 0) fail(title);
  return {text, length};
}

}  // namespace frogsim
