#pragma once

#include "modules/frog/shape.h"
#include "src/run/cycles/script.h"

namespace frogsim::frog {

/// A1..AN, then the tastes, then NBHOOD. With ops, B and NBHOOD follow from them where a row leaves
/// them out.
Pinout memory_inputs(std::size_t visuals, const std::vector<std::string>& tastes, bool has_ops);

/// Reads a pin that takes only 0 and 1.
Value read_flag(std::string_view cell, ScriptRow& row);

std::size_t count_of_visuals(const Pinout& pinout);

/// For a circuit that has as many visuals and regions as a script has `a` and `region` columns.
ScriptFormat script_format(Pinout (*pinout)(const Shape&));

/// `script` for another N: its last visuals dropped, or its first ones repeated.
Script with_visuals(const Script& script, Pinout pinout);

}  // namespace frogsim::frog
