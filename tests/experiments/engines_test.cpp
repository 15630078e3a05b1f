// The fast engine and the waveform solver against SystemC, on random netlists.

#include <fmt/ranges.h>
#include <random>

#include "src/analysis/resim/resimulator.h"
#include "src/analysis/resim/untimed_faults.h"
#include "src/experiments/batch/variant_runner.h"
#include "src/experiments/faults.h"
#include "src/netlist/graph.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using Points = std::vector<std::pair<Time::rep, Value>>;

struct Waves : ChangeSink {
  void consume(std::span<const Change> changes) override {
    for (const Change& change : changes)
      by_net[change.net].emplace_back(change.time.count(), change.value);
  }
  std::map<NetId, Points> by_net;
  bool passed = false;
};

Waves waves_of(const Design& design, EngineKind engine) {
  Waves waves;
  Simulation simulation{design, engine};
  simulation.engine().add_sink(waves);
  while (simulation.step()) {
  }
  waves.passed = simulation.outcome().findings.ok();
  return waves;
}

class RandomJob {
 public:
  explicit RandomJob(unsigned seed) : random_(seed) {}

  /// Delays are a few picoseconds, so that ties are common.
  Job make(bool with_zero_delays) {
    Job job{"random",
            TextFile{"script", script()},
            {},
            std::make_shared<const NetlistFile>(read_bench({"random.bench", netlist()}))};
    for (std::size_t i = kInputs; i < kNets; ++i)
      job.settings.assign(
          fmt::format("instance.random.n{}={}ps", i, below(5) + (with_zero_delays ? 0 : 1)));
    job.settings.assign(below(2) == 0 ? "delay.model=inertial" : "delay.model=transport");
    if (with_zero_delays) job.settings.assign(fmt::format("cycle.off={}ps", 1 + below(12)));
    job.settings.assign(with_zero_delays ? fmt::format("cycle.on={}ps", 2 + below(30))
                                         : "delay.spread=70%");
    return job;
  }

 private:
  static constexpr std::size_t kInputs = 3;
  static constexpr std::size_t kNets = 30;

  std::size_t below(std::size_t bound) { return random_() % bound; }

  std::string netlist() {
    // In three groups: without memory; the flip-flop; and the other memories.
    const std::vector<std::pair<std::string, std::size_t>> gates{
        {"C", 1},          {"MIN", 2},  {"MIN", 3},      {"MAX", 2},        {"MAX", 4},
        {"P", 2},          {"E", 2},    {"S", 2},        {"SI", 1},         {"GT", 2},
        {"DELAY[1ps]", 1}, {"NAND", 2}, {"NOR", 3},      {"XOR", 2},        {"XNOR", 4},
        {"BUFF", 1},       {"MUX", 3},  {"LUT 0xd0", 3}, {"LUT 0x1e8d", 4}, {"DFF", 1},
        {"DFF", 1},        {"DFF", 1},  {"MEM", 1},      {"T[3]", 1},       {"DECAY[0.1]", 3}};
    constexpr std::size_t kEachGroup = 3;
    const std::size_t groups_left_out = below(3);
    const bool has_loops = groups_left_out == 0;
    const bool is_clocked = !has_loops || below(2) == 0;
    std::string text = "INPUT(n0, n1, n2)\nOUTPUT(n2, n20, n27, n28, n29)\n";
    for (std::size_t i = kInputs; i < kNets; ++i) {
      auto [gate, arity] = gates[below(gates.size() - groups_left_out * kEachGroup)];
      if (gate == "DFF" && !is_clocked) gate = "MEM";
      std::vector<std::string> inputs;
      while (inputs.size() < arity) {
        const bool may_feed_back = gate == "DFF" || (has_loops && below(8) == 0);
        inputs.push_back(below(40) == 0 ? "vdd"
                                        : fmt::format("n{}", below(may_feed_back ? kNets : i)));
      }
      text += fmt::format("n{} = {}({})\n", i, gate, fmt::join(inputs, ", "));
    }
    return text;
  }

  std::string script() {
    constexpr std::array kValues{"0", "0.3", "0.5", "0.54", "1"};
    std::string text = "n0,n1,n2\n";
    for (int row = 0; row < 12; ++row)
      text += fmt::format("{},{},{}\n", kValues.at(below(5)), kValues.at(below(5)),
                          kValues.at(below(5)));
    return text;
  }

  std::mt19937 random_;
};

TEST(Engines, GiveIdenticalWaveformsOnEveryNet) {
  isolated([] {
    std::size_t changes = 0;
    for (unsigned seed = 1; seed <= 600; ++seed) {
      const Design design{RandomJob{seed}.make(/*with_zero_delays=*/seed % 3 != 0)};
      const Waves authority = waves_of(design, EngineKind::kSystemC);
      ASSERT_TRUE(waves_of(design, EngineKind::kFast).by_net == authority.by_net)
          << "seed " << seed;
      for (const auto& [net, wave] : authority.by_net) changes += wave.size();
    }
    EXPECT_GT(changes, 100'000);
  });
}

TEST(Engines, GiveIdenticalWaveformsForTheWholeMachine) {
  isolated([] {
    const Design frog = with_settings(Design{Job{"frog"}},
                                      {"delay.spread=35%", "world.trials=20", "cycle.off=50ns"});
    for (const char* seed : {"seed=1000000000", "seed=2", "seed=3"}) {
      const Design design = with_settings(frog, {seed});
      EXPECT_TRUE(waves_of(design, EngineKind::kFast).by_net ==
                  waves_of(design, EngineKind::kSystemC).by_net)
          << seed;
    }
  });
}

/// Gives whether the solver could tell.
bool solver_agrees_with_systemc(const Design& design, unsigned seed) {
  const DelayTable table = Simulation{design, EngineKind::kFast}.delay_table();
  std::optional<Resimulator> resimulator = Resimulator::record(design, table.nominal);
  if (!resimulator || resimulator->rule_on(table.actual) != ResimResult::kPasses) return false;
  Waves authority = waves_of(design, EngineKind::kSystemC);
  EXPECT_TRUE(authority.passed) << "seed " << seed;
  for (const NetId net : design.netlist().ids()) {
    Points solved;
    for (const WavePoint point : resimulator->solver().wave(net))
      solved.emplace_back(point.time().count(), point.value());
    EXPECT_TRUE(solved == authority.by_net[net]) << design.netlist()[net].name << ", seed " << seed;
  }
  return true;
}

TEST(WaveSolver, GivesTheWaveformsOfSystemC) {
  isolated([] {
    int solved = 0;
    for (unsigned seed = 1; seed <= 400; ++seed)
      solved += solver_agrees_with_systemc(Design{RandomJob{seed}.make(false)}, seed) ? 1 : 0;
    EXPECT_GT(solved, 150);
    const Design frog = with_settings(Design{Job{"frog"}},
                                      {"delay.spread=20%", "world.trials=60", "world.decay=0.001"});
    EXPECT_TRUE(solver_agrees_with_systemc(frog, 1));
  });
}

TEST(VariantRunner, GivesTheScoreboardsVerdictOnEverySample) {
  isolated([] {
    const Design design = with_settings(Design{Job{"chain"}}, {"delay.spread=60%"});
    const DelayTable table = Simulation{design}.delay_table();
    const VariantRunner runner{design, table.nominal};
    int failures = 0;
    for (unsigned seed = 1; seed <= 2000; ++seed) {
      const RunResult verdict =
          result_of(with_settings(design, {fmt::format("seed={}", seed)}), EngineKind::kFast);
      const Delays drawn = DelaySampler{design.netlist(), table.tolerance}.draw(seed);
      ASSERT_TRUE(runner.judge(drawn) == verdict) << "seed " << seed;

      failures += verdict.passes() ? 0 : 1;
    }
    EXPECT_THAT(failures, testing::AllOf(testing::Gt(200), testing::Lt(1800)));
  });
}

/// Gives how many of the faults the resimulator found by itself.
int resimulator_agrees_on_faults(const Design& design, std::size_t stride = 1) {
  const Delays delays = Simulation{design, EngineKind::kFast}.delays();
  std::optional<Resimulator> resimulator = Resimulator::record(design, delays);
  const std::vector<StuckAt> faults = all_faults(design.netlist());
  int found = 0;
  for (std::size_t i = 0; resimulator && i < faults.size(); i += stride) {
    const StuckAt& fault = faults[i];
    const ResimResult result = resimulator->rule_on(fault);
    if (result == ResimResult::kUnsure) continue;
    EXPECT_EQ(result == ResimResult::kPasses, run_with_fault(design, delays, fault).passes())
        << fault_name(design.netlist(), fault);
    found += result == ResimResult::kPasses ? 0 : 1;
  }
  return found;
}

TEST(Resimulator, RulesOnStuckNetsAsTheScoreboardDoes) {
  isolated([] {
    const Design chain{Job{"chain"}};
    EXPECT_GT(resimulator_agrees_on_faults(chain), 150);
    EXPECT_GT(resimulator_agrees_on_faults(with_settings(chain, {"cycle.nbhood_fall=-2ns"})), 150);
    for (const TextFile& script : chain.scenario().suite())
      resimulator_agrees_on_faults(chain.with_input(script));
    Job frog{"frog"};
    for (const char* setting : {"world.trials=20", "world.decay=0.01", "chain.length=1"})
      frog.settings.assign(setting);
    EXPECT_GT(resimulator_agrees_on_faults(Design{frog}, 197), 30);
    for (unsigned seed = 1; seed <= 40; ++seed)
      resimulator_agrees_on_faults(Design{RandomJob{seed}.make(false)});
  });
}

/// How many variations were tried, and how many of them the resimulator ruled on by itself.
struct Decided {
  int tried = 0, passes = 0, failures = 0;

  void check(ResimResult result, const RunResult& engine, unsigned seed) {
    ++tried;
    if (result == ResimResult::kUnsure) return;
    ++(result == ResimResult::kPasses ? passes : failures);
    EXPECT_EQ(result == ResimResult::kPasses, engine.passes()) << "seed " << seed;
  }
};

TEST(Resimulator, AgreesWithTheEngineOrAbstainsOnRandomNetlists) {
  isolated([] {
    std::map<bool, Decided> faults;  // By whether the netlist has an untimed function.
    std::map<bool, Decided> samples;
    for (unsigned seed = 1; seed <= 400; ++seed) {
      // Short cycles, so that samples fail; and in every fourth netlist, zero delays.
      const Design design =
          with_settings(Design{RandomJob{seed}.make(seed % 4 == 0)},
                        {"delay.spread=70%", fmt::format("cycle.on={}ps", 8 + seed % 30)});
      const DelayTable table = Simulation{design, EngineKind::kFast}.delay_table();
      std::optional<Resimulator> resimulator = Resimulator::record(design, table.nominal);
      const VariantRunner runner{design, table.nominal};
      const bool is_plain = has_untimed_function(design.netlist());
      const std::vector<StuckAt> list = all_faults(design.netlist());
      for (std::size_t i = seed % 3; i < list.size(); i += 3) {
        const StuckAt& fault = list[i];
        faults[is_plain].check(resimulator ? resimulator->rule_on(fault) : ResimResult::kUnsure,
                               run_with_fault(design, table.nominal, fault), seed);
        const Delays drawn = DelaySampler{design.netlist(), table.tolerance}.draw(i);
        samples[is_plain].check(resimulator ? resimulator->rule_on(drawn) : ResimResult::kUnsure,
                                runner.run_on_engine(drawn), seed);
      }
    }
    // Of about 15,000 variations with an untimed function, and 7,000 without.
    EXPECT_GT(faults[true].passes, 3500);
    EXPECT_GT(faults[true].failures, 3000);
    EXPECT_GT(faults[false].passes, 600);
    EXPECT_GT(samples[true].passes, 6000);
    EXPECT_GT(samples[true].failures, 500);
    EXPECT_GT(samples[false].passes, 900);
  });
}

TEST(VariantRunner, ADieThatMeetsItsClockPassesOnTheEngine) {
  isolated([] {
    int cleared = 0;
    int failed = 0;
    for (unsigned seed = 1; seed <= 300; ++seed) {
      // A period near the longest path, so that it is met on some dies and not on others.
      const Design design =
          with_settings(Design{RandomJob{seed}.make(seed % 4 == 0)},
                        {"delay.spread=70%", fmt::format("cycle.on={}ps", 8 + seed % 20)});
      if (design.netlist().flip_flops().empty()) continue;
      const DelayTable table = delay_table_of(design);
      const VariantRunner runner{design, table.nominal};
      for (unsigned die = 0; die < 20; ++die) {
        const Delays drawn = DelaySampler{design.netlist(), table.tolerance}.draw(die);
        const RunResult simulated = runner.run_on_engine(drawn);
        const RunResult judged = runner.judge(drawn);
        ASSERT_EQ(judged.kind, simulated.kind) << "seed " << seed << ", die " << die;
        cleared += judged.changes != simulated.changes ? 1 : 0;
        failed += simulated.passes() ? 0 : 1;
      }
    }
    EXPECT_GT(cleared, 300);
    EXPECT_GT(failed, 100);
  });
}

TEST(FaultList, TheUntimedFunctionRulesAsTheEngineDoesOrIsNotOffered) {
  isolated([] {
    std::map<bool, Decided> faults;  // By whether the netlist has flip-flops.
    int declined = 0;
    for (unsigned seed = 1; seed <= 240; ++seed) {
      // Around the longest path, which is where the offer has to stop.
      Design design{RandomJob{seed}.make(seed % 4 == 0)};
      if (!has_untimed_function(design.netlist())) continue;
      const Delays delays = Simulation{design, EngineKind::kFast}.delays();
      const Time on = longest_crossing(design.netlist(), delays) + Time{seed % 5} - kPicosecond;
      design = with_settings(design, {"cycle.on=" + to_string(on)});
      if (design.netlist().clock() && seed % 2 == 0)
        design = with_settings(design, {"vectors.observe=outputs"});
      Simulation unrun{design, EngineKind::kFast};
      const Script* script = unrun.testbench().untimed_script();
      declined += script == nullptr ? 1 : 0;
      if (script == nullptr) continue;
      const std::vector<StuckAt> list = all_faults(design.netlist());
      const auto results =
          rule_on_untimed(design.netlist(), *script, unrun.testbench().watches(), list, Monitor{});
      for (std::size_t i = 0; i < list.size(); ++i)
        faults[design.netlist().clock().has_value()].check(
            results[i], run_with_fault(design, delays, list[i]), seed);
    }
    EXPECT_GT(declined, 20);
    for (const bool is_clocked : {false, true}) {
      EXPECT_GT(faults[is_clocked].passes, 2000);
      EXPECT_GT(faults[is_clocked].failures, 1000);
    }
  });
}

/// Gives how many faults were joined to another.
std::size_t classes_agree_on_the_engine(const Design& untested, const std::string& label) {
  const Design design = as_on_a_tester(untested);
  Simulation unrun{design, EngineKind::kFast};
  std::size_t joined = 0;
  for (const FaultClass& faults : fault_classes(unrun)) {
    if (faults.size() == 1) continue;
    const bool passes = run_with_fault(design, unrun.delays(), faults.front()).passes();
    for (const StuckAt& fault : std::span{faults}.subspan(1)) {
      EXPECT_EQ(run_with_fault(design, unrun.delays(), fault).passes(), passes)
          << label << ": " << fault_name(design.netlist(), fault);
    }
    joined += faults.size() - 1;
  }
  return joined;
}

TEST(FaultList, JoinsOnlyFaultsThatTheEngineTreatsAlike) {
  isolated([] {
    const Design chain{Job{"chain"}};
    EXPECT_GT(classes_agree_on_the_engine(chain, "chain"), 150);
    for (const TextFile& script : chain.scenario().suite())
      classes_agree_on_the_engine(chain.with_input(script), script.name);
    std::size_t joined = 0;
    for (unsigned seed = 1; seed <= 200; ++seed) {
      // Three in four have cycles that may be too short for the untimed function to decide.
      const Design design{RandomJob{seed}.make(seed % 4 != 0)};
      if (result_of(design, EngineKind::kFast).passes())
        joined += classes_agree_on_the_engine(design, fmt::format("seed {}", seed));
    }
    EXPECT_GT(joined, 2000);
  });
}

TEST(Resimulator, LeavesAZeroDelayAtAnOutputToTheEngine) {
  const Sandbox sandbox;
  sandbox.write("n.bench",
                "INPUT(a, b)\nOUTPUT(y)\nn = OR(a, b)\ny = AND(n, a)\nslow = DELAY[9ns](vdd)\n");
  const Finished finished =
      sandbox.frogsim({"faults", "n.bench", sandbox.write("s.csv", "a,b\n1,1"), "--set",
                       "delay.MIN=0ns", "--set", "cycle.on=2ns"});
  EXPECT_THAT(finished.out, HasSubstr("detects 2 of 10")) << finished.err;
}

TEST(Engines, SystemCRunsADesignAgainAsItDidAtFirst) {
  isolated([] {
    for (unsigned seed = 1; seed <= 300; ++seed) {
      const Design design{RandomJob{seed}.make(true)};
      const Waves first = waves_of(design, EngineKind::kSystemC);
      {
        Simulation abandoned{with_settings(design, {"delay.gates=3ns"})};
        abandoned.engine().drive(design.netlist().ports().inputs[0].net, kOne);
        if (seed % 2 == 0) abandoned.step();
      }
      EXPECT_TRUE(waves_of(design, EngineKind::kSystemC).by_net == first.by_net) << "seed " << seed;
    }
  });
}

TEST(Engines, ADisagreementIsALoudError) {
  isolated([] {
    const Design design{Job{"chain"}};
    RunResult claimed = result_of(design, EngineKind::kFast);
    confirm_on_systemc(design, claimed);
    ++claimed.changes;
    EXPECT_THAT([&] { confirm_on_systemc(design, claimed); },
                testing::ThrowsMessage<std::logic_error>(HasSubstr("THE ENGINES DISAGREE")));
  });
}

}  // namespace
}  // namespace frogsim::test
