#include "src/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <map>

#include "src/cli/verbs.h"
#include "src/formats/text.h"

namespace frogsim::cli {
namespace {

/// An option that may be repeated, and takes one value each time.
void add_repeatable(CLI::App& verb, const std::string& name, std::vector<std::string>& values,
                    const std::string& type, const std::string& help) {
  verb.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

template <typename Choice>
void add_choice(CLI::App& verb, const std::string& name, Choice& chosen,
                const std::map<std::string, Choice>& choices, const std::string& help) {
  verb.add_option_function<std::string>(
          name, [&chosen, choices](const std::string& word) { chosen = choices.at(word); }, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->type_name("");
}

void add_common(CLI::App& verb, CommonOptions& options) {
  verb.add_option("CIRCUIT", options.circuit,
                  fmt::format("A .bench file, or one of {}", fmt::join(circuit_names(), ", ")))
      ->required()
      ->type_name("");
  verb.add_option("INPUT", options.input,
                  "A CSV script, or for frog a TOML world. Left out, a built-in example runs")
      ->type_name("");
  add_repeatable(verb, "--config", options.configs, "FILE.toml", "Read settings from a file");
  add_repeatable(verb, "--set", options.assignments, "KEY=VALUE",
                 "Change a setting, such as delay.mu=20ns");
  add_choice(verb, "--format", options.format,
             {{"table", Format::kTable}, {"csv", Format::kCsv}, {"json", Format::kJson}},
             "How to print results");
}

CLI::App* add_run(CLI::App& app, RunOptions& options) {
  CLI::App* verb = app.add_subcommand(
      "run", "Simulate on SystemC, and check every cycle against the reference model");
  add_common(*verb, options);
  verb->add_option("--vcd", options.vcd, "Write a waveform, and a GTKWave view beside it")
      ->type_name("FILE");
  add_repeatable(*verb, "--trace", options.traces, "GLOB",
                 "Trace only the nets whose full names match");
  verb->add_option("--from", options.from, "Start the waveform here")->type_name("TIME");
  verb->add_option("--to", options.to, "End the waveform here")->type_name("TIME");
  verb->add_flag("--view", options.view, "Open the waveform in GTKWave");
  verb->add_option("--report", options.report,
                   "Write a page with the findings, waveforms and a schematic to step through")
      ->type_name("FILE.html");
  add_choice(*verb, "--engine", options.engine,
             {{"systemc", EngineKind::kSystemC}, {"fast", EngineKind::kFast}},
             "What to simulate on");
  verb->add_flag("--dump", options.dump, "Also list what every T*-element holds at the end");
  verb->add_flag("--stats", options.stats, "Print CPU times on standard error");
  verb->footer("Examples:\n  frogsim run frog\n  frogsim run chain --set delay.mu=12ns --view");
  return verb;
}

CLI::App* add_export(CLI::App& app, ExportOptions& options) {
  CLI::App* verb = app.add_subcommand(
      "export", "Write the netlist: as a drawing, as text to edit, or as Verilog with a testbench");
  add_common(*verb, options);
  verb->add_option("-o,--output", options.output, "The file to write")
      ->required()
      ->type_name("FILE.svg|.dot|.bench|.v");
  verb->add_option("--scope", options.scope, "Draw this inner part, such as frog.filter")
      ->type_name("NAME");
  verb->footer(
      "Example:\n  frogsim export chain -o chain.v && iverilog -o chain.vvp chain.v && vvp -n "
      "chain.vvp");
  return verb;
}

}  // namespace

ExitStatus dispatch(int argc, const char* const* argv) {
  CLI::App app{"A gate-level simulator of FROG, Bose's 1973 learning machine.", "frogsim"};
  app.set_version_flag("--version", "frogsim " FROGSIM_VERSION);
  app.footer(
      "Exit status: 0 all is well; 1 the circuit misbehaved; 2 bad input or an I/O error; 130 "
      "interrupted.");
  app.require_subcommand(0, 1);
  RunOptions run_options;
  ExportOptions export_options;
  const CLI::App* run_verb = add_run(app, run_options);
  const CLI::App* export_verb = add_export(app, export_options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitStatus::kOk;
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty() && argc > 1)
      throw UserError("unknown verb {}; see frogsim --help", in_quotes(argv[1]));
    throw UserError("{}; see frogsim --help", error.what());
  }
  if (run_verb->parsed()) return run(run_options);
  if (export_verb->parsed()) return export_netlist(export_options);
  throw UserError("no verb; try \"frogsim run frog\", or see frogsim --help");
}

}  // namespace frogsim::cli
