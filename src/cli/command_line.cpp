
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>
#include <map>
#include <sstream>

#include "src/cli/verbs.h"
#include "src/netlist/bench/other_formats.h"
#include "src/support/shell_line.h"
#include "src/support/text.h"

namespace frogsim::cli {
namespace {

// An option's group in --help also says which circuits it is for.
constexpr const char* kGateLevel = "Only for gate-level circuits";
constexpr const char* kBehavioural = "Only for the other machines";

/// An option that may be repeated, and takes one value each time.
CLI::Option* add_repeatable(CLI::App& verb, const std::string& name,
                            std::vector<std::string>& values, const std::string& type,
                            const std::string& help) {
  return verb.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

template <typename Choice>
CLI::Option* add_choice(CLI::App& verb, const std::string& name, Choice& chosen,
                        const std::map<std::string, Choice>& choices, const std::string& help) {
  return verb
      .add_option_function<std::string>(
          name, [&chosen, choices](const std::string& word) { chosen = choices.at(word); }, help)
      ->transform(CLI::IsMember(choices, CLI::ignore_case))
      ->type_name("ONE OF");
}

bool takes_models(const std::string& verb) {
  return verb == "run" || verb == "export" || verb == "verify" || verb == "sweep";
}

void add_common(CLI::App& verb, CommonOptions& options) {
  verb.add_option("CIRCUIT", options.circuit)->required()->type_name("");
  verb.add_option("INPUT", options.input,
                  "A CSV script, or a TOML world. Left out, a built-in example runs")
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
      ->type_name("FILE.vcd|.vcd.gz|.fst");
  add_repeatable(*verb, "--trace", options.traces, "GLOB",
                 "Trace only the nets whose full names match");
  verb->add_option("--from", options.from, "Start the waveform and the report here")
      ->type_name("TIME");
  verb->add_option("--to", options.to, "End them here")->type_name("TIME");
  verb->add_option("--cycle", options.cycle,
                   "Keep only this cycle or trial, and open on what is at work in it")
      ->type_name("N")
      ->excludes("--from", "--to");
  verb->add_option("--scope", options.scope, "Open on this part, such as chain.tstar2")
      ->type_name("NAME");
  verb->add_flag("--view", options.view, "Open the waveform in GTKWave");
  verb->add_option("--report", options.report,
                   "Write a page with the findings, waveforms and a schematic to step through")
      ->type_name("FILE.html");
  verb->add_option("--plot", options.plot, "Draw what the machine did")
      ->group(kBehavioural)
      ->type_name("FILE.svg");
  add_choice(*verb, "--engine", options.engine,
             {{"systemc", EngineKind::kSystemC},
              {"lockstep", EngineKind::kLockstep},
              {"fast", EngineKind::kFast}},
             "What to simulate on; lockstep takes every instant through SystemC's kernel")
      ->group(kGateLevel);
  verb->add_flag("--dump", options.dump, "Also list what every memory cell holds at the end")
      ->group(kGateLevel);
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
  verb->add_option("--scope", options.scope, "Draw this inner part, such as chain.tstar2")
      ->group(kGateLevel)
      ->type_name("NAME");
  verb->add_flag("--template", options.as_template,
                 "Write one T*-element for every N, to edit and give as tstar.netlist")
      ->group(kGateLevel);
  verb->footer(
      "Example:\n  frogsim export chain -o chain.v && iverilog -o chain.vvp chain.v && vvp -n "
      "chain.vvp");
  return verb;
}

/// The verbs that give an Answer. They share one set of options, since only one of them runs.
class ExperimentVerbs {
 public:
  explicit ExperimentVerbs(CLI::App& app) : app_(app) {
    add_verification();
    add_timing();
  }

  ExperimentOptions& options() { return options_; }

 private:
  CLI::App& add(const std::string& name, const std::string& help, const std::string& example) {
    CLI::App* verb = app_.add_subcommand(name, help);
    add_common(*verb, options_);
    verb->add_option("--report", options_.report, "Also write the result as a web page")
        ->type_name("FILE.html");
    verb->footer("Example:\n  frogsim " + name + ' ' + example);
    return *verb;
  }

  CLI::App& add_experiment(const std::string& name, const std::string& help,
                           const std::string& example) {
    CLI::App& verb = add(name, help, example);
    verb.add_option("--jobs", options_.jobs, "Use at most this many threads")
        ->check(CLI::Range(1, 4096))
        ->type_name("N");
    CLI::Option* shard = verb.add_option("--shard", options_.shard, "Do only this part of the job")
                             ->type_name("I/N");
    verb.add_option("--merge", options_.merge,
                    "Put together the --format json results of all the shards")
        ->type_name("FILE")
        ->excludes(shard);
    return verb;
  }

  void add_time_limit(CLI::App& verb) {
    verb.add_option("--time-limit", options_.time_limit,
                    "Leave a proof undecided after so long (300)")
        ->group(kGateLevel)
        ->type_name("SECONDS");
  }

  void add_verification() {
    CLI::App& verify = add("verify", "Prove the circuit right, or find a script that it fails",
                           "chain --set delay.mu=12ns");
    add_time_limit(verify);
    verify.add_option("--save", options_.save_in, "Where to save what shows each failure")
        ->group(kGateLevel)
        ->type_name("DIRECTORY")
        ->capture_default_str();

    CLI::App& explain = add("explain", "Say why a net changed, or why the first failure happened",
                            "chain --net tstar1.E --at 280ns");
    explain.add_option("--net", options_.net, "The net, by its full name or the end of it")
        ->type_name("NAME");
    explain.add_option("--at", options_.at, "Explain its last change up to this time")
        ->type_name("TIME");

    add_experiment("faults", "Find which stuck-at faults a script, or the suite, detects", "tstar");
  }

  void add_timing() {
    CLI::App& paths =
        add("paths", "List the shortest and longest static paths", "chain --from B --to tstar1.E");
    paths.add_option("--from", options_.from, "Where they start; left out, at each input")
        ->type_name("NET");
    paths.add_option("--to", options_.to, "Where they end; left out, at each output")
        ->type_name("NET");

    CLI::App& margins =
        add_experiment("margins", "Find safe ranges to the picosecond, or measure a datasheet",
                       "chain --vary delay.mu=1ns:50ns");
    CLI::Option* range = add_repeatable(margins, "--vary", options_.vary, "KEY=LOW:HIGH",
                                        "A time to find the safe ranges of; left out, a datasheet");
    margins.add_option("--points", options_.points, "How many values to scan (500)")
        ->type_name("N")
        ->needs(range);
    CLI::Option* config =
        margins
            .add_option("--write-config", options_.write_config,
                        "Write the tau, mu and edges that verify proves with the shortest cycle")
            ->type_name("FILE.toml")
            ->excludes(range);
    margins
        .add_option("--guard", options_.guard,
                    "Prove those with each delay this much further out (2%; 10% with no tolerance)")
        ->type_name("PERCENT")
        ->needs(config);

    CLI::App& sweep =
        add_experiment("sweep", "Map passes and failures over a grid of settings",
                       "chain --vary delay.mu=5ns:40ns:0.5ns --vary delay.tau=1ns:20ns:1ns");
    add_grid(sweep)->required();
    sweep.add_option("--seeds", options_.seeds, "Runs at each point")
        ->group(kBehavioural)
        ->type_name("N");
    sweep.add_option("--measure", options_.measure, "Which of the machine's figures to average")
        ->group(kBehavioural)
        ->type_name("NAME");

    CLI::App& yield =
        add_experiment("yield", "Find how many machines built with random delays would work",
                       "frog --set delay.spread=40% --samples 500");
    CLI::Option* grid = add_grid(yield);
    yield.add_option("--samples", options_.samples, "Machines to build at each point (1000)")
        ->type_name("N");
    CLI::Option* worst =
        yield.add_flag("--worst", options_.worst, "Find the widest spread that is proved instead")
            ->excludes(grid);
    yield.add_option("--require", options_.require, "Exit 1 unless the yield is surely this high")
        ->type_name("PERCENT")
        ->excludes(worst);
  }

  CLI::Option* add_grid(CLI::App& verb) {
    CLI::Option* grid =
        add_repeatable(verb, "--vary", options_.vary, "KEY=LOW:HIGH:STEP",
                       "A setting to step through; or list values, as KEY=ONE,ANOTHER");
    verb.add_option("--plot", options_.plot, "Draw the result")->type_name("FILE.svg")->needs(grid);
    return grid;
  }

  CLI::App& app_;
  ExperimentOptions options_;
};

/// The model that a parsed verb names, or none for a gate-level circuit. Throws if the name is
/// unknown, or the verb or one of its options is only for the other kind.
const BehaviouralModel* model_for(const CLI::App& verb, std::span<const BehaviouralModel> models,
                                  const std::vector<std::string>& names) {
  const auto circuit = verb.get_option("CIRCUIT")->as<std::string>();
  const auto model = std::ranges::find(models, lower_case(circuit), &BehaviouralModel::name);
  const bool is_model = model != models.end();
  if (std::ranges::count(names, lower_case(circuit)) == 0 &&
      !lower_case(circuit).ends_with(".bench")) {
    refuse_format_by_name(circuit);
    throw UserError("unknown circuit {}; use one of {}, or a .bench file", in_quotes(circuit),
                    fmt::join(names, ", "));
  }
  if (is_model && !takes_models(verb.get_name())) {
    throw UserError(
        "{} makes no sense for {}, which has no gate-level netlist; use run, verify, export or "
        "sweep",
        verb.get_name(), model->name);
  }
  for (const CLI::Option* option : verb.parse_order()) {
    const bool is_input_to_verify = option->get_name() == "INPUT" && verb.get_name() == "verify";
    if (option->get_group() == (is_model ? kGateLevel : kBehavioural) ||
        (is_model && is_input_to_verify))
      throw UserError("{} {} makes no sense for {}; leave it out", verb.get_name(),
                      option->get_name(), circuit);
  }
  return is_model ? &*model : nullptr;
}

/// Without --jobs and --merge, so that a result is the same bytes however its work was shared out.
std::string command_as_typed(int argc, const char* const* argv) {
  std::vector<std::string> words{"frogsim"};
  std::string_view option;
  for (const std::string_view word : std::span{argv, argv + argc}.subspan(1)) {
    if (word.starts_with("--")) option = word.substr(0, word.find('='));
    if (option != "--jobs" && option != "--merge") words.emplace_back(word);
    if (option == "--jobs" && word != option) option = {};
  }
  return shell_line(words);
}

}  // namespace

ExitStatus dispatch(int argc, const char* const* argv, std::span<const BehaviouralModel> models) {
  CLI::App app{"A gate-level simulator of FROG, Bose's 1973 learning machine.", "frogsim"};
  app.set_version_flag("--version", "frogsim " FROGSIM_VERSION);
  app.footer(
      "Exit status: 0 all is well; 1 the circuit misbehaved; 2 bad input or an I/O error; 3 "
      "undecided; 130 interrupted.");
  app.require_subcommand(0, 1);
  RunOptions run_options;
  ExportOptions export_options;
  const CLI::App* run_verb = add_run(app, run_options);
  const CLI::App* export_verb = add_export(app, export_options);
  ExperimentVerbs experiments{app};
  std::vector<std::string> names = circuit_names();
  for (const BehaviouralModel& model : models) names.push_back(model.name);
  for (CLI::App* verb : app.get_subcommands({})) {
    verb->get_option("CIRCUIT")->description(
        fmt::format("A .bench file, or one of {}",
                    fmt::join(takes_models(verb->get_name()) ? names : circuit_names(), ", ")));
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    OutputFile out;
    out.write(text.str());
    out.commit();
    return ExitStatus::kOk;
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty() && argc > 1)
      throw UserError("unknown verb {}; see frogsim --help", in_quotes(argv[1]));
    throw UserError("{}; see frogsim --help", error.what());
  }
  if (app.get_subcommands().empty())
    throw UserError("no verb; try \"frogsim run frog\", or see frogsim --help");
  const CLI::App* verb = app.get_subcommands().front();
  const BehaviouralModel* model = model_for(*verb, models, names);
  run_options.command = export_options.command = experiments.options().command =
      command_as_typed(argc, argv);
  if (verb == run_verb) return run(run_options, model);
  if (verb == export_verb) return export_circuit(export_options, model);
  return run_experiment(verb->get_name(), experiments.options(), model);
}

}  // namespace frogsim::cli
