#pragma once

#include "src/support/text_file.h"

namespace frogsim {

/// A .bench file with each NAND, NOR, XOR, XNOR and BUFF spelt out in MIN, MAX and C, under the
/// names and in the order that 0.2.0 built them. The file must be one that read_bench() takes.
TextFile with_gates_split(const TextFile& file);

}  // namespace frogsim
