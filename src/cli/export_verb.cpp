#include <iostream>

#include "src/cli/interrupt.h"
#include "src/cli/run_loop.h"
#include "src/cli/verbs.h"
#include "src/drawing/graphviz.h"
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

ExitStatus export_bench(const Simulation& simulation, const std::filesystem::path& path) {
  const Design& design = simulation.design();
  std::vector<std::string> settings = design.scenario().shape();
  // Timing belongs to the circuit, and goes with it. The stimulus does not.
  for (const std::string& assignment : simulation.settings().in_force({})) {
    if (!design.is_built_from(assignment.substr(0, assignment.rfind('='))))
      settings.push_back(assignment);
  }
  const auto& source = design.job().netlist_file;
  OutputFile file{path};
  write_bench(file, design.netlist(), source ? source->circuit : design.netlist().top(), settings);
  file.commit();
  return ExitStatus::kOk;
}

ExitStatus export_drawing(const Netlist& netlist, const ExportOptions& options, bool as_svg) {
  const Diagram diagram =
      located([] { return "--scope"; },
              [&] { return diagram_of(netlist, options.scope.value_or(netlist.top())); });
  const std::string text = as_svg ? svg_of(diagram) : dot_of(diagram);
  defer_interrupts();  // Only now, so that a long layout can be stopped.
  OutputFile file{options.output};
  file.write(text);
  file.commit();
  return ExitStatus::kOk;
}

}  // namespace

ExitStatus export_netlist(const ExportOptions& options) {
  const std::filesystem::path path = options.output;
  const std::string extension = lower_case(path.extension().string());
  const bool is_drawing = extension == ".svg" || extension == ".dot";
  if (!is_drawing && extension != ".v" && extension != ".bench") {
    throw UserError("-o {}: cannot tell the format; end the name in .svg, .dot, .bench or .v",
                    in_quotes(options.output));
  }
  if (options.scope && !is_drawing)
    throw UserError("--scope chooses what to draw; end the name in .svg or .dot, or leave it out");
  options.protect_inputs_from(path);
  Simulation simulation{options.job()};
  if (is_drawing) return export_drawing(simulation.netlist(), options, extension == ".svg");
  defer_interrupts();
  return extension == ".v" ? export_verilog(simulation, path) : export_bench(simulation, path);
}

}  // namespace frogsim::cli
