#include <iostream>

#include "src/cli/interrupt.h"
#include "src/cli/run_loop.h"
#include "src/cli/verbs.h"
#include "src/formats/text.h"
#include "src/run/verilog_export.h"

namespace frogsim::cli {
namespace {

ExitStatus export_verilog(Simulation& simulation, const std::filesystem::path& path) {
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

ExitStatus export_bench(const Design& design, const std::filesystem::path& path) {
  const auto& source = design.job().netlist_file;
  OutputFile file{path};
  write_bench(file, design.netlist(), source ? source->circuit : design.netlist().top(),
              design.scenario().shape());
  file.commit();
  return ExitStatus::kOk;
}

}  // namespace

ExitStatus export_netlist(const ExportOptions& options) {
  const std::filesystem::path path = options.output;
  const std::string extension = lower_case(path.extension().string());
  if (extension != ".v" && extension != ".bench") {
    throw UserError("-o {}: cannot tell the format; end the name in .bench or .v",
                    in_quotes(options.output));
  }
  options.protect_inputs_from(path);
  Simulation simulation{options.job()};
  defer_interrupts();
  return extension == ".v" ? export_verilog(simulation, path)
                           : export_bench(simulation.design(), path);
}

}  // namespace frogsim::cli
