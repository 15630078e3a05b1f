#include "tests/benchmarks/workloads.h"

#include <fmt/format.h>
#include <fmt/os.h>

#include <fmt/ranges.h>
#include <array>
#include <random>

namespace frogsim::test {
namespace {

/// Eight stimuli, each as likely in one region as in another.
std::string world(std::size_t regions, std::size_t visuals) {
  constexpr std::size_t kStimuli = 8;
  constexpr std::array kTastes{"good = 0.2\nbad = 0.8", "good = 0.9\nbad = 0.1",
                               "good = 0.2\nbad = 0.8", "pain = 0.8"};
  constexpr std::size_t kSteps = 10'000'000;
  std::mt19937 random{1};
  std::string text = "[world]\ntrials = 250\nseed = 3\n";
  for (std::size_t i = 0; i < kStimuli; ++i) {
    std::vector<std::size_t> tenths(visuals);
    for (std::size_t& tenth : tenths) tenth = 6 + random() % 4;
    std::vector<std::size_t> chances(regions, kSteps / kStimuli / regions);
    chances.front() += kSteps / kStimuli % regions;
    text += fmt::format(
        "[[stimulus]]\nname = \"s{}\"\nvisuals = [0.{}]\n{}\nprobability = [{}e-7]\n", i,
        fmt::join(tenths, ", 0."), kTastes.at(i % kTastes.size()), fmt::join(chances, "e-7, "));
  }
  return text;
}

/// Reads and writes of `patterns` different patterns. It is streamed, since a child's peak memory
/// counts its parent's.
std::string write_script(const Sandbox& sandbox, std::size_t rows, std::size_t patterns) {
  std::string name = fmt::format("{}-rows.csv", rows);
  auto file = fmt::output_file((sandbox.path() / name).string());
  file.print("op,a1,a2,b\n");
  std::mt19937 random{1};
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t pattern = random() % patterns;
    const bool is_write = random() % 3 == 0;
    file.print("{},0.{},0.{},{}\n", is_write ? "write" : "read", 20 + 7 * (pattern % 10),
               20 + 7 * (pattern / 10), is_write ? "0.9" : "");
  }
  return name;
}

}  // namespace

std::vector<Workload> workloads_in(const Sandbox& sandbox) {
  return {{"`chain`", "chain"},
          {"`frog`", "frog"},
          {"6 visuals", "frog", sandbox.write("visuals.toml", world(4, 6))},
          {"64 regions", "frog", sandbox.write("regions.toml", world(64, 4))},
          {"Chain of 100", "chain", write_script(sandbox, 1000, 100), {"chain.length=100"}},
          {"Million rows", "chain", write_script(sandbox, 1'000'000, 3)}};
}

}  // namespace frogsim::test
