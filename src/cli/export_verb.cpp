#include <iostream>

#include "src/cli/interrupt.h"
#include "src/cli/run_loop.h"
#include "src/cli/verbs.h"
#include "src/formats/text.h"
#include "src/run/verilog_export.h"

namespace frogsim::cli {

ExitStatus export_netlist(const ExportOptions& options) {
  const std::filesystem::path path = options.output;
  if (lower_case(path.extension().string()) != ".v") {
    throw UserError("-o {}: cannot tell the format; end the name in .v for Verilog",
                    in_quotes(options.output));
  }
  options.protect_inputs_from(path);
  Simulation simulation{options.job()};

  defer_interrupts();
  VerilogExport verilog{simulation, path};
  OutputFile out;
  const Outcome outcome = run_to_end(simulation, out, [](const Row& /*row*/) {});
  if (outcome.interrupted) return ExitStatus::kInterrupted;
  verilog.finish();
  if (!outcome.findings.ok()) {
    std::cerr << fmt::format(
        "frogsim: the exported run has {}, which Verilog will reproduce; \"run\" lists them\n",
        counted(outcome.findings.failures().size(), "finding"));
  }
  return ExitStatus::kOk;
}

}  // namespace frogsim::cli
