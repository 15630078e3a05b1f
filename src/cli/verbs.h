#pragma once

#include "src/cli/options.h"

namespace frogsim::cli {

ExitStatus run(const RunOptions& options);
ExitStatus export_netlist(const ExportOptions& options);

}  // namespace frogsim::cli
