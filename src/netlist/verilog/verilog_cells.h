#pragma once

// The Verilog module that stands for each kind of element.

#include <string>

#include "src/netlist/netlist.h"
#include "src/support/output_file.h"

namespace frogsim {

/// Elements that can share a module get the same name.
std::string cell_name(const Net& element, DelaySpec delay);

void write_cell(OutputFile& out, const Net& element, DelaySpec delay);

}  // namespace frogsim
