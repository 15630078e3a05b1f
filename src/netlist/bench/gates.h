#pragma once

// The gates that a .bench file can name.

#include <string>

#include "src/netlist/bench/syntax.h"
#include "src/netlist/netlist.h"

namespace frogsim {

inline constexpr std::size_t kMostInputs = 10'000;

/// The element that a line defines, as yet unwired. Throws a UserError that gives the cause but not
/// the place.
Net element_of(const BenchLine& line, std::string name);

/// Turns ABC's DFFRSE(d, gnd, gnd, gnd, gnd) into DFF(d), and leaves any other gate alone.
void simplify_flip_flop(BenchLine& line);

}  // namespace frogsim
