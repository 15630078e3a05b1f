#include "src/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <map>

#include "src/cli/inquiry.h"
#include "src/cli/verbs.h"
#include "src/experiments/explain.h"
#include "src/experiments/faults.h"
#include "src/experiments/verify.h"
#include "src/formats/quantities.h"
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
      "export", "Write the netlist: as text to edit, or as Verilog with a testbench");
  add_common(*verb, options);
  verb->add_option("-o,--output", options.output, "The file to write")
      ->required()
      ->type_name("FILE.bench|.v");
  verb->footer(
      "Example:\n  frogsim export chain -o chain.v && iverilog -o chain.vvp chain.v && vvp -n "
      "chain.vvp");
  return verb;
}

/// The verbs that give an Answer.
class Inquiries {
 public:
  using Ask = std::function<Answer(const Design&, const Execution&)>;

  explicit Inquiries(CLI::App& app) : app_(app) {}

  CLI::App& add(const std::string& name, const std::string& help, const std::string& example,
                Ask ask) {
    CLI::App* verb = app_.add_subcommand(name, help);
    add_common(*verb, options_);
    verb->footer("Example:\n  frogsim " + name + ' ' + example);
    asks_[verb] = std::move(ask);
    return *verb;
  }

  /// For a verb that makes many runs.
  CLI::App& add_experiment(const std::string& name, const std::string& help,
                           const std::string& example, Ask ask) {
    CLI::App& verb = add(name, help, example, std::move(ask));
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

  InquiryOptions& options() { return options_; }
  ExitStatus run(const CLI::App* verb) const { return inquire(options_, asks_.at(verb)); }

 private:
  CLI::App& app_;
  InquiryOptions options_;
  std::map<const CLI::App*, Ask> asks_;
};

struct VerificationOptions {
  std::string save_in = "verify-failures";
  std::optional<std::string> net, at;
};

void add_verification(Inquiries& verbs, VerificationOptions& options) {
  verbs
      .add("verify", "Run the circuit's whole check suite", "chain --set delay.mu=12ns",
           [&](const Design& design, const Execution& execution) {
             return verify(design, options.save_in, execution.monitor);
           })
      .add_option("--save", options.save_in, "Where to save a script for each check that fails")
      ->type_name("DIRECTORY")
      ->capture_default_str();

  CLI::App& explaining = verbs.add(
      "explain", "Say why a net changed, or why the first failure happened",
      "chain --net tstar1.E --at 280ns", [&](const Design& design, const Execution& execution) {
        Question question{options.net, std::nullopt};
        if (options.at)
          question.at = located([] { return "--at"; }, [&] { return parse_moment(*options.at); });
        return explain(design, question, execution.monitor);
      });
  explaining.add_option("--net", options.net, "The net, by its full name or the end of it")
      ->type_name("NAME");
  explaining.add_option("--at", options.at, "Explain its last change up to this time")
      ->type_name("TIME");

  verbs.add_experiment("faults", "Find which stuck-at faults a script, or the suite, detects",
                       "tstar", fault_coverage);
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
  Inquiries inquiries{app};
  VerificationOptions verification;
  add_verification(inquiries, verification);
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
  if (!app.get_subcommands().empty()) return inquiries.run(app.get_subcommands().front());
  throw UserError("no verb; try \"frogsim run frog\", or see frogsim --help");
}

}  // namespace frogsim::cli
