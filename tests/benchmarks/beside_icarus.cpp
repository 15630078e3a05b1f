// Times frogsim beside Icarus Verilog on the same netlist, delays and stimulus, and checks that the
// two give the same waveform on every net. Prints tables for docs/performance.md.

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"

namespace frogsim::test {
namespace {

constexpr std::size_t kRepeats = 5;

/// Tau and mu are lengthened so that the machine still works when every delay is 30% out.
const Arguments kRandomDelays = set({"delay.spread=30%", "delay.tau=12ns", "delay.mu=45ns"});

struct Timing {
  double whole = 0, simulating = 0, megabytes = 0;
};

Finished checked(Finished finished) {
  if (finished.status != 0)
    throw std::runtime_error("a run failed:\n" + finished.err + finished.out.substr(0, 500));
  return finished;
}

template <typename Measure>
Timing median_of(std::size_t repeats, Measure measure) {
  std::vector<Timing> runs(repeats);
  std::ranges::generate(runs, measure);
  Timing median;
  for (double Timing::*field : {&Timing::whole, &Timing::simulating, &Timing::megabytes}) {
    std::ranges::sort(runs, {}, field);
    median.*field = runs[repeats / 2].*field;
  }
  return median;
}

Timing time_frogsim(const Sandbox& sandbox, const Arguments& job, std::size_t repeats = kRepeats) {
  return median_of(repeats, [&] {
    const Finished finished = checked(sandbox.frogsim(Arguments{"run", "--stats"} + job));
    return Timing{finished.cpu_seconds, std::stod(finished.err.substr(finished.err.find(',') + 1)),
                  finished.peak_megabytes};
  });
}

Timing time_icarus(const Sandbox& sandbox, const Arguments& options) {
  const Arguments command{"vvp", "-n", "x.vvp"};
  return median_of(kRepeats, [&] {
    const double loading = checked(sandbox.run(command + Arguments{"+load_only"})).cpu_seconds;
    const Finished finished = checked(sandbox.run(command + options));
    return Timing{finished.cpu_seconds, finished.cpu_seconds - loading, finished.peak_megabytes};
  });
}

/// What a race with Icarus leaves for later tables.
struct Race {
  std::string verdict;
  double icarus_seconds = 0;  ///< Simulating, untraced.
};

Race race(const std::string& title, const Arguments& job) {
  const Sandbox sandbox;
  checked(sandbox.frogsim(Arguments{"export", "-o", "x.v"} + job));
  checked(sandbox.run({"iverilog", "-o", "x.vvp", "x.v"}));
  Race result;
  for (const bool traced : {false, true}) {
    const Timing ours = time_frogsim(sandbox, traced ? job + Arguments{"--vcd", "ours.vcd"} : job);
    const Timing peer = time_icarus(sandbox, traced ? Arguments{"+vcd=icarus.vcd"} : Arguments{});
    fmt::print("| {} | {} | {:.3f} | {:.3f} | {:.1f}x | {:.3f} | {:.3f} | {:.1f}x |\n", title,
               traced ? "every net" : "none", ours.simulating, peer.simulating,
               peer.simulating / ours.simulating, ours.whole, peer.whole, peer.whole / ours.whole);
    if (!traced) result.icarus_seconds = peer.simulating;
  }
  const Comparison comparison =
      compare(ParsedVcd{sandbox.read("ours.vcd")}, ParsedVcd{sandbox.read("icarus.vcd")});
  if (!comparison.difference.empty())
    throw std::runtime_error("the waveforms differ at " + comparison.difference);
  result.verdict = fmt::format("{}: the same waveform on all {} nets and outputs ({} changes).\n",
                               title, comparison.nets, comparison.changes);
  return result;
}

std::string yield_row(const std::string& title, const Arguments& job, int samples,
                      const Race& peer) {
  const Arguments command =
      Arguments{"yield", "--format", "json", "--samples", std::to_string(samples)} + job;
  const Finished one = checked(Sandbox{}.frogsim(command + Arguments{"--jobs", "1"}));
  const Finished two = checked(Sandbox{}.frogsim(command + Arguments{"--jobs", "2"}));
  return fmt::format("| {} | {} | {:.2f} | {:.0f}x | {:.2f}x |\n", title, samples, one.cpu_seconds,
                     peer.icarus_seconds * samples / one.cpu_seconds,
                     one.elapsed_seconds / two.elapsed_seconds);
}

void growth() {
  fmt::print(
      "| Random delays | Trace | Whole process (s) | Simulating (s) | Peak memory (MB) "
      "|\n|---|---|---|---|---|\n");
  const auto row = [](const std::string& setting, bool traced) {
    const Arguments job = Arguments{"frog"} + kRandomDelays + set({setting}) +
                          (traced ? Arguments{"--vcd", "x.vcd"} : Arguments{});
    const Timing timing = time_frogsim(Sandbox{}, job, 3);
    fmt::print("| `{}` | {} | {:.2f} | {:.3f} | {:.0f} |\n", setting, traced ? "every net" : "none",
               timing.whole, timing.simulating, timing.megabytes);
  };
  for (const bool traced : {false, true}) {
    for (const char* setting : {"world.trials=250", "world.trials=2500", "world.trials=25000"})
      row(setting, traced);
  }
  row("chain.length=30", false);
}

}  // namespace
}  // namespace frogsim::test

/// Arguments are .bench files to time as well, with or without flip-flops. With --races-only, just
/// those files are run, or else just the replay, and only beside Icarus.
int main(int argc, char* argv[]) try {
  using namespace frogsim::test;
  Arguments files{argv + 1, argv + argc};
  const bool is_races_only = std::erase(files, "--races-only") > 0;
  // First, while this process is small: a child's peak memory counts its parent's.
  if (!is_races_only) growth();

  fmt::print(
      "\n| Circuit, delays | Trace | Simulating: frogsim (s) | Icarus (s) | Ratio | Whole process: "
      "frogsim (s) | Icarus (s) | Ratio |\n"
      "|---|---|---|---|---|---|---|---|\n");
  const bool has_frog = !is_races_only || files.empty();
  std::string verdicts = !has_frog ? "" : race("frog, uniform", {"frog"}).verdict;
  std::string yields;
  const auto contest = [&](const std::string& name, const Arguments& job, int samples) {
    const Race result = race(name + ", random", job);
    verdicts += result.verdict;
    if (!is_races_only) yields += yield_row(name, job, samples, result);
  };
  if (has_frog) contest("frog", Arguments{"frog"} + kRandomDelays, 6000);
  for (const std::string& file : files) {
    const Arguments job = Arguments{std::filesystem::absolute(file)} + set({"delay.spread=30%"});
    // Enough vectors for about a million changes, whatever the circuit's size.
    const auto changes_per_100 =
        std::stoll(report_of(Sandbox{}, Arguments{"run"} + job).fields.at("changes"));
    contest(std::filesystem::path{file}.stem(),
            job + set({fmt::format("vectors.count={}", 1 + 100'000'000 / changes_per_100)}), 500);
  }
  fmt::print("\n{}", verdicts);
  if (is_races_only) return 0;
  fmt::print(
      "\n| `yield` | Samples | CPU (s) | Against Icarus | Two threads against one |\n"
      "|---|---|---|---|---|\n{}",
      yields);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "benchmark: {}\n", error.what());
  return 1;
}
