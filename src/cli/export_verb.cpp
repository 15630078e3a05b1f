
#include "src/cli/answer_delivery.h"
#include "src/cli/interrupt.h"
#include "src/cli/output_set.h"
#include "src/cli/run_outputs.h"
#include "src/cli/verbs.h"
#include "src/netlist/verilog/verilog_netlist.h"
#include "src/netlist/verilog/verilog_testbench.h"
#include "src/render/drawing/graphviz.h"
#include "src/run/simulation.h"
#include "src/run/templated.h"
#include "src/support/text.h"

namespace frogsim::cli {
namespace {

/// The testbench replays a run, since what a circuit is shown may depend on what it answers.
void write_verilog(OutputFile& file, Simulation& simulation) {
  write_verilog_netlist(file, simulation.netlist(), simulation.delays());
  VerilogTestbench testbench{file, simulation.netlist(), simulation.delays(), simulation.forces()};
  simulation.engine().add_sink(testbench);
  OutputFile out;
  const Outcome outcome = run_to_end(simulation, out, [](const Row& /*row*/) {});
  testbench.finish(outcome.simulated);
  if (testbench.head_start() > Time::zero()) {
    print_on_stderr(fmt::format(
        "frogsim: the run begins before Verilog has powered up, so there all times are {} later\n",
        to_string(testbench.head_start())));
  }
  if (outcome.findings.has_failed() && !outcome.interrupted) {
    print_on_stderr(fmt::format(
        "frogsim: the exported run has {}, which Verilog will reproduce; \"run\" lists them\n",
        counted(outcome.findings.failures().size(), "finding")));
  }
}

void write_circuit(OutputFile& file, const Simulation& simulation) {
  const Design& design = simulation.design();
  std::vector<std::string> settings = design.scenario().shape();
  // Timing belongs to the circuit, and goes with it. The stimulus does not.
  for (const std::string& assignment : simulation.settings().in_force({})) {
    if (!design.is_built_from(assignment.substr(0, assignment.rfind('='))) &&
        !lower_case(assignment).starts_with(kForcePrefix))
      settings.push_back(assignment);
  }
  const auto& source = design.job().netlist_file;
  write_bench(file, design.netlist(), source ? source->circuit : design.netlist().top(), settings);
}

std::string drawing_of(const Netlist& netlist, const ExportOptions& options, bool as_svg) {
  const Diagram diagram =
      located([] { return "--scope"; },
              [&] { return diagram_of(netlist, options.scope.value_or(netlist.top())); });
  return as_svg ? svg_of(diagram) : dot_of(diagram);
}

std::string extension_of(const ExportOptions& options) {
  return lower_case(std::filesystem::path{options.output}.extension().string());
}

/// Ctrl-C ends the program at once until this is called, so a long layout should come before.
ExitStatus export_with(const ExportOptions& options, const Settings& settings,
                       const std::function<void(OutputFile&)>& write) {
  defer_interrupts();
  OutputSet outputs{options.input_files(settings)};
  OutputFile& file = outputs.file(options.output);
  write(file);
  if (was_interrupted()) return ExitStatus::kInterrupted;
  file.flush();
  // A person knows what they asked for, so only a program is told.
  print({.tables = {{"files",
                     "Written",
                     text_columns({"file", "format", "circuit"}),
                     {{options.output, extension_of(options).substr(1), options.circuit}},
                     /*is_for_machines=*/true}}},
        options.format, options.provenance(settings));
  file.commit();
  return ExitStatus::kOk;
}

ExitStatus export_template(const ExportOptions& options, const BehaviouralModel* model) {
  if (extension_of(options) != ".bench" || options.scope)
    throw UserError("--template writes text to edit; end the name in .bench, and give no --scope");
  std::string text;
  Settings settings;
  if (model == nullptr) {
    const Design design{options.job()};
    settings = Simulation{design, EngineKind::kFast}.settings();
    if (const auto* templated = dynamic_cast<const Templated*>(&design.scenario()))
      text = templated->template_text();
  }
  if (text.empty())
    throw UserError("--template: {} has none; use \"export tstar --template\"", options.circuit);
  return export_with(options, settings, [&](OutputFile& file) { file.write(text); });
}

}  // namespace

ExitStatus export_circuit(const ExportOptions& options, const BehaviouralModel* model) {
  if (options.as_template) return export_template(options, model);
  const std::string extension = extension_of(options);
  const bool is_drawing = extension == ".svg" || extension == ".dot";
  if (!is_drawing && model != nullptr) {
    throw UserError(
        "-o {} makes no sense for {}, which can only be drawn; end the name in .svg or .dot",
        in_quotes(options.output), model->name);
  }
  if (!is_drawing && extension != ".v" && extension != ".bench")
    throw UserError("-o {}: cannot tell the format; end the name in .svg, .dot, .bench or .v",
                    in_quotes(options.output));
  if (options.scope && !is_drawing)
    throw UserError("--scope chooses what to draw; end the name in .svg or .dot, or leave it out");

  const Job job = options.job();
  std::optional<Simulation> simulation;
  std::string drawing;
  if (model != nullptr) {
    drawing = model->start(job, Monitor{})->block_diagram();
    if (extension == ".svg") drawing = svg_of_dot(drawing, model->name);
  } else if (simulation.emplace(job); is_drawing) {
    drawing = drawing_of(simulation->netlist(), options, extension == ".svg");
  }
  return export_with(
      options, simulation ? simulation->settings() : job.settings, [&](OutputFile& file) {
        if (is_drawing) return file.write(drawing);
        extension == ".v" ? write_verilog(file, *simulation) : write_circuit(file, *simulation);
      });
}

}  // namespace frogsim::cli
