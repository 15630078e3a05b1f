#pragma once

#include <span>

#include "src/results/table.h"
#include "testbench/frog/checking/probes.h"

namespace frogsim::frog {

/// A row for every T*-element, read from the circuit. What has not been stored is left empty.
Table dump_tstars(std::span<const ChainProbe> chains, const Netlist& netlist, const Engine& engine);

}  // namespace frogsim::frog
