// Times frogsim beside Icarus Verilog on the same netlist, delays and stimulus, and checks that the
// two give the same waveform on every net. Prints the tables of docs/performance.md.

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "tests/support/dump.h"
#include "tests/support/process.h"

namespace frogsim::test {
namespace {

constexpr std::size_t kRepeats = 7;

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

/// Gives the verdict on the waveforms.
std::string race(const std::string& title, const Arguments& job) {
  const Sandbox sandbox;
  checked(sandbox.frogsim(Arguments{"export", "-o", "x.v"} + job));
  checked(sandbox.run({"iverilog", "-o", "x.vvp", "x.v"}));
  for (const bool traced : {false, true}) {
    const Timing ours = time_frogsim(sandbox, traced ? job + Arguments{"--vcd", "ours.vcd"} : job);
    const Timing peer = time_icarus(sandbox, traced ? Arguments{"+vcd=icarus.vcd"} : Arguments{});
    fmt::print("| {} | {} | {:.3f} | {:.3f} | {:.1f}x | {:.3f} | {:.3f} | {:.1f}x |\n", title,
               traced ? "every net" : "none", ours.simulating, peer.simulating,
               peer.simulating / ours.simulating, ours.whole, peer.whole, peer.whole / ours.whole);
  }
  const Comparison comparison =
      compare(Dump{sandbox.read("ours.vcd")}, Dump{sandbox.read("icarus.vcd")});
  if (!comparison.difference.empty())
    throw std::runtime_error("the waveforms differ at " + comparison.difference);
  return fmt::format("{}: the same waveform on all {} nets and outputs ({} changes).\n", title,
                     comparison.nets, comparison.changes);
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

int main() try {
  using namespace frogsim::test;
  // First, while this process is small: a child's peak memory counts its parent's.
  growth();
  fmt::print(
      "\n| Delays | Trace | Simulating: frogsim (s) | Icarus (s) | Ratio | Whole process: frogsim "
      "(s) | Icarus (s) | Ratio |\n"
      "|---|---|---|---|---|---|---|---|\n");
  std::string verdicts = race("Uniform", {"frog"});
  verdicts += race("Random", Arguments{"frog"} + kRandomDelays);
  fmt::print("\n{}", verdicts);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "benchmark: {}\n", error.what());
  return 1;
}
