// Times every verb, and the C++ API, on small and large inputs. Prints a table for
// docs/performance.md.

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <chrono>
#include <csignal>
#include <systemc>

#include "src/experiments/sweep.h"
#include "src/experiments/yield.h"
#include "tests/benchmarks/workloads.h"

namespace frogsim::test {
namespace {

constexpr const char* kPatienceSeconds = "60";
constexpr int kTimedOut = 128 + SIGKILL;
constexpr const char* kAxis = "delay.gates=0.1ns:1ns:0.1ns";
constexpr std::uint64_t kSamples = 20;

void print_row(const std::string& title, const std::vector<Workload>& workloads, auto cell) {
  fmt::print("| {} |", title);
  for (const Workload& workload : workloads) fmt::print(" {} |", cell(workload));
  fmt::print("\n");
  std::fflush(stdout);
}

std::string seconds_text(double seconds) {
  return fmt::format("{:.{}f}", seconds, seconds < 0.1 ? 3 : 2);
}

void time_verbs(const Sandbox& sandbox, const std::vector<Workload>& workloads) {
  const auto run = [&](const Arguments& verb, const Workload& workload) {
    return sandbox.run(Arguments{"sh", "-c", "exec \"$0\" \"$@\" > /dev/null", "timeout",
                                 "--foreground", "--signal=KILL", kPatienceSeconds, FROGSIM_PROGRAM,
                                 verb.front()} +
                       workload.arguments() + Arguments{verb.begin() + 1, verb.end()});
  };
  print_row("Peak memory of `run` (MB)", workloads, [&](const Workload& workload) {
    return fmt::format("{:.0f}", run({"run"}, workload).peak_megabytes);
  });
  for (const Arguments& verb :
       std::vector<Arguments>{{"run"},
                              {"run", "--vcd", "x.vcd"},
                              {"run", "--report", "x.html"},
                              {"export", "-o", "x.v"},
                              {"export", "-o", "x.bench"},
                              {"export", "-o", "x.dot"},
                              {"verify"},
                              {"explain"},
                              {"paths"},
                              {"sweep", "--vary", kAxis},
                              {"yield", "--samples", std::to_string(kSamples)},
                              {"yield", "--worst"},
                              {"verify", "--set", "delay.spread=10%"},
                              {"margins"},
                              {"faults"}}) {
    print_row(fmt::format("`{}`", fmt::join(verb, " ")), workloads, [&](const Workload& workload) {
      const Finished finished = run(verb, workload);
      if (finished.status == kTimedOut) return fmt::format("over {}", kPatienceSeconds);
      if (finished.status != 0) throw std::runtime_error("a run failed:\n" + finished.err);
      return seconds_text(finished.elapsed_seconds);
    });
  }
}

Job job_for(const Sandbox& sandbox, const Workload& workload) {
  Job job{workload.circuit};
  if (workload.circuit.ends_with(".bench"))
    job.netlist_file =
        std::make_shared<const NetlistFile>(read_bench(read_text_file(workload.circuit)));
  if (workload.input) job.input = read_text_file(sandbox.path() / *workload.input);
  for (const std::string& assignment : workload.settings) job.settings.assign(assignment);
  return job;
}

void time_api(const Sandbox& sandbox, const std::vector<Workload>& workloads) {
  std::vector<std::pair<std::string, std::string>> rows;
  for (const Workload& workload : workloads) {
    std::size_t row = 0;
    const auto note = [&](const std::string& title, const std::string& cell) {
      if (row == rows.size()) rows.emplace_back(title, "");
      rows[row++].second += fmt::format(" {} |", cell);
    };
    const auto time = [&](const std::string& title, auto work) {
      const auto start = std::chrono::steady_clock::now();
      work();
      note("C++: " + title,
           seconds_text(
               std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count()));
    };
    std::optional<Design> design;
    RunResult verdict;
    Monitor monitor;
    time("`Design`", [&] { design.emplace(job_for(sandbox, workload)); });
    time("`Simulation` on SystemC", [&] { verdict = result_of(*design, EngineKind::kSystemC); });
    time("the same again", [&] { confirm_on_systemc(*design, verdict); });
    time("`Simulation` on the fast engine", [&] { result_of(*design, EngineKind::kFast); });
    time("`sweep`", [&] { sweep(*design, Grid{std::vector<std::string>{kAxis}}, {monitor}); });
    time("`yield`", [&] { yield(*design, Grid{{}}, kSamples, {monitor}); });
    time("making way for another `Design`", [] { const Design small{Job{"mis"}}; });
    note("Nets", std::to_string(design->netlist().size()));
    note("Changes in a run (millions)",
         fmt::format("{:.3f}", 1e-6 * static_cast<double>(verdict.changes)));
  }
  for (const auto& [title, cells] : rows) fmt::print("| {} |{}\n", title, cells);
}

}  // namespace
}  // namespace frogsim::test

/// Arguments are .bench files to time as well.
int sc_main(int argc, char* argv[]) {
  using namespace frogsim::test;
  const Sandbox sandbox;
  std::vector<Workload> workloads = workloads_in(sandbox);
  for (const std::filesystem::path file : Arguments{argv + 1, argv + argc})
    workloads.push_back({file.stem(), std::filesystem::absolute(file)});

  print_row("Elapsed seconds", workloads, [](const Workload& workload) { return workload.title; });
  print_row("---", workloads, [](const Workload& /*workload*/) { return "---"; });
  time_verbs(sandbox, workloads);
  time_api(sandbox, workloads);
  return 0;
}
