#pragma once

// One T*-element for every N, as text. docs/templates.md describes the format.

#include <string>
#include <vector>

#include "modules/frog/tstar_wiring.h"
#include "src/results/table.h"
#include "src/support/text_file.h"
#include "testbench/frog/reference/repairs.h"

namespace frogsim::frog {

/// In a name, this stands for the number of each visual.
inline constexpr std::string_view kEachVisual = "{i}";

struct TStarTemplate {
  /// One element, or one for each visual, as the file has it.
  struct Line {
    std::string name;
    std::string wiring;  ///< Spelled in one way: "S(A{i}, gate)".
    std::size_t number = 0;
  };

  /// An `@assert`, as a glob for that net in every T*-element.
  struct Assertion {
    std::string glob;
    std::size_t line = 0;
  };

  TextFile file;
  std::vector<Line> lines{};
  reference::Repairs repairs{};
  std::vector<Assertion> assertions{};
  std::vector<TStarWiring> wirings{};  ///< For each N from 1.
};

/// Throws a UserError with the line, unless the file makes a T*-element for every N.
TStarTemplate read_template(TextFile file);

/// From a list of faults' names, or "none".
reference::Repairs parse_repairs(std::string_view list);

/// The template of the built-in modules. It elaborates them.
std::string template_of_modules();

/// The lines in which a template differs from that.
Table edits_in(const TStarTemplate& edited);

}  // namespace frogsim::frog
