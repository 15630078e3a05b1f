#pragma once

// Verilog, BLIF and AIGER are not read. A file in one of them gets the command that converts it.

#include <string>

#include "src/support/text_file.h"

namespace frogsim {

/// Each throws a UserError if the file is in such a format.
void refuse_format_by_name(const std::string& path);
void refuse_format_by_content(const TextFile& file);

}  // namespace frogsim
