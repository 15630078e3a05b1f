#include "tests/mutation/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "src/experiments/batch/run_result.h"
#include "src/netlist/bench/netlist_file.h"
#include "src/support/text.h"
#include "src/support/workers.h"

namespace frogsim::test {
namespace {

constexpr int kRows = 120;

/// Writes one input. It is legal since it writes no visual below 0.05, and keeps to two tastes
/// for each memory.
class Author {
 public:
  Author(const Netlist& netlist, std::uint64_t seed) : random_(seed) {
    for (const Port& port : netlist.ports().inputs) pins_.push_back(lower_case(leaf_of(port.name)));
    const int weakest = below(2) == 0 ? 5 : 60;
    patterns_.resize(2 + below(4));
    for (std::vector<Value>& pattern : patterns_) {
      for (const std::string& pin : pins_) {
        if (pin[0] == 'a') pattern.push_back(from(weakest));
      }
    }
    for (Value& taste : tastes_) taste = from(std::max(weakest, 50));
  }

  std::string table() {
    std::string text = fmt::format("{}\n", fmt::join(pins_, ","));
    for (int row = 0; row < kRows; ++row) {
      const std::size_t sparseness = 1 + below(4);
      for (const std::string& pin : pins_) {
        const bool is_flag = pin == "nodecf" || pin == "here";
        text +=
            to_string(is_flag ? Value::of(below(2) == 0) : from(below(sparseness) == 0 ? 40 : 0)) +
            ',';
      }
      text.back() = '\n';
    }
    return text;
  }

  std::string script(bool has_ops) {
    std::string text = has_ops ? "op," : "";
    for (const std::string& pin : pins_) text += (pin == "c" ? "nbhood" : pin) + ',';
    for (int row = 0; row < kRows; ++row) {
      const bool writes = below(5) < 2;
      const std::string region = fmt::format("region{}", 1 + below(4));
      text.back() = '\n';
      if (has_ops) text += writes ? "write," : "read,";
      const std::vector<Value>& pattern = patterns_[below(patterns_.size())];
      for (const std::string& pin : pins_) {
        text += to_string(pin.starts_with("region") ? Value::of(pin == region)
                                                    : cell(pin, pattern, writes)) +
                ',';
      }
    }
    text.back() = '\n';
    return text;
  }

  std::string world(std::uint64_t seed) {
    constexpr std::size_t kStimuli = 5;
    std::string text = fmt::format("[world]\ntrials = {}\nseed = {}\n", kRows, seed);
    for (std::size_t i = 0; i < kStimuli; ++i) {
      std::vector<std::string> visuals;
      for (std::size_t k = 0; k < patterns_[0].size(); ++k)
        visuals.push_back(to_string(patterns_[below(4) == 0 ? 0 : i % patterns_.size()][k]));
      const std::size_t memory = below(3);
      text += fmt::format(
          "[[stimulus]]\nname = \"s{}\"\nvisuals = [{}]\n{} = {}\nprobability = [0.05, 0.05, 0.05, "
          "0.05]\n",
          i, fmt::join(visuals, ", "), std::array{"good", "bad", "pain"}.at(memory),
          to_string(tastes_.at(2 * memory + below(2))));
    }
    return text;
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }

  /// Mostly twentieths, which make ties, or a step either side of one.
  Value from(int least_hundredths) {
    const Value least = Value::hundredths(least_hundredths);
    Value value = least + Value::from_steps(static_cast<std::int64_t>(
                              below(static_cast<std::size_t>((kOne - least).steps()) + 400'000)));
    if (below(4) > 0) value = Value::from_steps(std::int64_t{value.steps()} / 500'000 * 500'000);
    if (below(6) == 0) value = value - Value::from_steps(1);
    return std::clamp(value, least, kOne);
  }

  Value cell(const std::string& pin, const std::vector<Value>& pattern, bool writes) {
    if (pin[0] == 'a') {
      const Value visual = pattern.at(std::stoul(pin.substr(1)) - 1);
      const Value stray = Value::hundredths(static_cast<int>(below(13)) - 6);
      const Value shown =
          std::array{visual, visual, visual, visual, visual + stray, from(0), kZero}.at(
              below(writes ? 6 : 7));
      return std::clamp(shown, writes ? Value::hundredths(5) : kZero, kOne);
    }
    if (pin == "nbhood" || pin == "c") return Value::of((below(8) > 0) == writes);
    if (pin == "strobe") return Value::of(!writes);
    if (pin == "here") return Value::of(below(2) == 0);
    if (pin == "hunger" || pin == "fatigue") return from(0);
    if (!writes || (pin != "b" && below(2) == 0)) return kZero;
    const std::size_t memory = pin == "bad" ? 1 : (pin == "pain" ? 2 : 0);
    return below(12) == 0 ? Value::hundredths(30) : tastes_.at(2 * memory + below(2));
  }

  std::mt19937_64 random_;
  std::vector<std::string> pins_;
  std::vector<std::vector<Value>> patterns_;
  std::array<Value, 6> tastes_;
};

}  // namespace

bool can_be_broken(const std::string& circuit, const std::string& exported, std::size_t tries) {
  const Design design{Job{
      .circuit = "mutant.bench",
      .netlist_file = std::make_shared<const NetlistFile>(read_bench({"mutant.bench", exported}))}};
  const auto input = [&](std::size_t seed) -> TextFile {
    Author author{design.netlist(), seed};
    if (circuit == "frog" && seed % 3 == 0) return {"judge.toml", author.world(seed)};
    if (circuit == "mis" || circuit == "miu" || circuit == "du")
      return {"judge.csv", author.table()};
    return {"judge.csv", author.script(circuit != "plane" && circuit != "frog")};
  };
  Monitor unwatched;
  const auto fails = [&](std::size_t seed) {
    return !result_of(design.with_input(input(seed)), EngineKind::kFast).passes();
  };
  return find_first(tries, unwatched, fails).has_value();
}

}  // namespace frogsim::test
