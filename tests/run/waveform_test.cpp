#include <csignal>
#include <sstream>

#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in_view(const std::string& view) {
  std::vector<std::string> names;
  std::istringstream lines{view};
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("+{")) {
      names.push_back(line.substr(line.rfind(' ') + 1));
      std::erase(names.back(), '\\');
    } else if (line.find_first_of("[@*-") != 0) {
      names.push_back(line);
    }
  }
  return names;
}

void expect_view_fits_its_dump(const Sandbox& sandbox, const std::string& stem) {
  const ParsedVcd dump{sandbox.read(stem + ".vcd")};
  const std::string view = sandbox.read(stem + ".gtkw");
  EXPECT_THAT(view,
              HasSubstr("[dumpfile] \"./" + stem + ".vcd\"\n[savefile] \"./" + stem + ".gtkw\""));
  const std::vector<std::string> names = names_in_view(view);
  EXPECT_GT(names.size(), 3);
  for (const std::string& name : names) {
    ASSERT_TRUE(dump.has(name)) << name << " of " << stem;
    if (dump.texts.contains(name)) continue;
    // GTKWave scales a graph to the range of its data.
    const auto [low, high] =
        std::ranges::minmax(dump.copies.contains(name) ? dump.copies.at(name) : dump.waves.at(name),
                            {}, &ParsedVcd::Point::value);
    EXPECT_TRUE(low.value == kZero && high.value == kOne) << name << " of " << stem;
  }
  for (auto [name, copy] : dump.copies) {
    std::erase_if(copy, [&](ParsedVcd::Point point) { return point.time > dump.end; });
    const std::string original = name.substr(0, name.rfind("_scaled")).substr(name.find('.') + 1);
    EXPECT_EQ(copy, dump.waves.at(original)) << name;
  }
  for (const auto& [name, wave] : dump.waves) EXPECT_LE(wave.back().time, dump.end) << name;
}

TEST(Views, ThoseInWavesAreCurrentAndNameOnlyTracedNets) {
  const Sandbox sandbox;
  ASSERT_EQ(sandbox.run({FROGSIM_SOURCE_DIR "/scripts/views", FROGSIM_PROGRAM, "."}).status, 0);
  int views = 0;
  for (const auto& entry : fs::directory_iterator{FROGSIM_SOURCE_DIR "/waves"}) {
    if (entry.path().extension() != ".gtkw" || entry.path().stem() == "replay") continue;
    EXPECT_TRUE(read_file(entry.path()) == sandbox.read(entry.path().filename()))
        << entry.path() << " is stale: run scripts/views";
    expect_view_fits_its_dump(sandbox, entry.path().stem());
    ++views;
  }
  EXPECT_EQ(views, 6);
}

TEST(Views, ACopyFollowsANetThatMovesOnlyInTheMiddleOfALongDump) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "INPUT(a)\nINPUT(b)\nOUTPUT(y)\ny = NOT(a)\n");
  std::string script = "a,b\n";
  for (int row = 0; row < 30'000; ++row) script += row == 15'000 ? "1,0.5\n" : "1,0\n";
  ASSERT_EQ(
      sandbox.frogsim({"run", "n.bench", sandbox.write("s.csv", script), "--vcd", "x.vcd"}).status,
      0);
  EXPECT_TRUE(ParsedVcd{sandbox.read("x.vcd")}.has("gtkwave.n.b_scaled"));
  expect_view_fits_its_dump(sandbox, "x");
}

TEST(Views, NameOnlyTracedNetsOnATrueScaleForEveryCircuitAndFilter) {
  const Sandbox sandbox;
  for (const Arguments& arguments :
       std::vector<Arguments>{{"tstar"},
                              {"chain"},
                              {"memory"},
                              {"mis"},
                              {"miu"},
                              {"plane"},
                              {"frog", "--to", "5us"},
                              {"chain", "--trace", "*.E"},
                              {"chain", "--set", "delay.gates=0"},
                              {"frog", "--cycle", "9", "--scope", "plane2.miu"},
                              {"frog", "--trace", "*.du.*", "--trace", "*plane3.miu.*"}}) {
    ASSERT_EQ(sandbox.frogsim(Arguments{"run", "--vcd", "x.vcd"} + arguments).status, 0)
        << arguments[0];
    expect_view_fits_its_dump(sandbox, "x");
  }
}

TEST(Views, NetsWithAwkwardNamesStayNets) {
  const Sandbox sandbox;
  sandbox.frogsim(
      {"run",
       sandbox.write("n.bench", "INPUT($end)\nOUTPUT(y})\ny} = NOT($var.x)\n$var.x = NOT($end)"),
       "--vcd", "x.vcd"});
  EXPECT_TRUE(ParsedVcd{sandbox.read("x.vcd")}.has("n.%24var.x"));
  EXPECT_THAT(sandbox.read("x.gtkw"),
              testing::AllOf(HasSubstr("+{$end} n.\\%24end\n"), HasSubstr("+{y%7D} n.\\y%7D\n")));
  expect_view_fits_its_dump(sandbox, "x");
}

TEST(Views, MarkEachFindingAndOpenOnTheFirst) {
  const Sandbox sandbox;
  const Report report =
      report_of(sandbox, {"run", "chain", "--set", "delay.mu=19ns", "--vcd", "x.vcd"});
  const std::string time = report["findings"].at(0).at("time_ps");
  const std::string view = sandbox.read("x.gtkw");
  EXPECT_THAT(view, testing::ContainsRegex("\\*-[0-9.]+ " + time + ' ' + time + ' '));
  EXPECT_THAT(view, HasSubstr("[markername] Anbhood-leaked"));
  const Time start{std::stoll(view.substr(view.find("[timestart]") + 12))};
  EXPECT_THAT(Time{std::stoll(time)} - start, testing::AllOf(testing::Gt(0ns), testing::Lt(100ns)));
}

TEST(Views, OneThatTheUserSavedIsKept) {
  const Sandbox sandbox;
  constexpr const char* kSaved = "[*]\n[*] GTKWave Analyzer v3.3.118\nchain.B\n";
  sandbox.write("x.gtkw", kSaved);
  EXPECT_THAT(sandbox.frogsim({"run", "chain", "--vcd", "x.vcd"}).err, HasSubstr("kept x.gtkw"));
  EXPECT_EQ(sandbox.read("x.gtkw"), kSaved);
}

TEST(Views, OneThatTheUserSavedKeepsItsGraphsWhenTheFocusMoves) {
  const Sandbox sandbox;
  sandbox.write("x.gtkw", "[*]\n[*] GTKWave Analyzer\n+{d} gtkwave.chain.tstar2.block7.d_scaled\n");
  sandbox.frogsim({"run", "chain", "--vcd", "x.vcd", "--cycle", "1"});
  EXPECT_TRUE(ParsedVcd{sandbox.read("x.vcd")}.has("gtkwave.chain.tstar2.block7.d_scaled"));
}

TEST(Views, ACycleIsItsRowsWindowAndOpensOnWhatGaveItsResult) {
  const Sandbox sandbox;
  const std::vector<std::string> starts =
      report_of(sandbox, {"run", "frog", "--vcd", "x.vcd", "--cycle", "137"})
          .column("rows", "start_ps");
  EXPECT_EQ(starts.front(), "20000");
  sandbox.frogsim(
      {"run", "frog", "--vcd", "y.vcd", "--from", starts[136] + "ps", "--to", starts[137] + "ps"});
  const ParsedVcd dump{sandbox.read("x.vcd")};
  EXPECT_TRUE(dump.waves == ParsedVcd{sandbox.read("y.vcd")}.waves);
  EXPECT_THAT(dump.texts.at("testbench.stimulus").front(), HasSubstr("137"));
  EXPECT_THAT(sandbox.read("x.gtkw"),
              testing::AllOf(HasSubstr("[timestart] " + starts[136]), HasSubstr("Asample"),
                             HasSubstr("-answer: plane3.pm.chain123\n"),
                             HasSubstr("plane3.pm.chain123.tstar1.block7.d")));
  expect_view_fits_its_dump(sandbox, "x");
}

TEST(Views, AMachinesCycleIsTheOneThatItsRowNames) {
  const Sandbox sandbox;
  for (const auto& [machine, counter] :
       {std::pair{"rat", "tick"}, {"art2", "step"}, {"hclsa", "interaction"}}) {
    const Record row = report_of(sandbox, {"run", machine})["rows"].at(2);
    sandbox.frogsim({"run", machine, "--vcd", "x.vcd", "--cycle", row.at(counter)});
    EXPECT_THAT(sandbox.read("x.vcd"), HasSubstr("$end\n#" + row.at("start_ps") + "\n$dumpvars"));
  }
}

TEST(Views, AScopeComesFirstAndAFindingsOwnNetIsShown) {
  const Sandbox sandbox;
  sandbox.frogsim({"run", "chain", "--vcd", "x.vcd", "--scope", "tstar2"});
  EXPECT_THAT(sandbox.read("x.gtkw"), HasSubstr("testbench.stimulus\n@800200\n-tstar2: ports"));
  EXPECT_THAT(sandbox.read("x.gtkw"), Not(HasSubstr("tstar3.block1")));
  sandbox.write("n.bench", "INPUT(a)\nOUTPUT(y)\nn = NOT(r)\nr = MIN(a, n)\ny = MAX(a, r)\n");
  sandbox.frogsim({"run", "n.bench", "--vcd", "x.vcd", "--set", "delay.gates=0"});
  EXPECT_THAT(names_in_view(sandbox.read("x.gtkw")), Contains(HasSubstr("n.r")));
}

TEST(Views, WhatTheRunCannotShowIsRefused) {
  const Sandbox sandbox;
  for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
           {"--vcd x.vcd --cycle 10", "which has 9 cycles"},
           {"--vcd x.vcd --cycle 0", "--cycle"},
           {"--vcd x.vcd --cycle 1 --to 1us", "excludes"},
           {"--cycle 1", "add --vcd"},
           {"--report x.html --scope block7", "fits 3 parts"},
           {"--vcd x.vcd --scope chain.tstar7", "no part is named"},
           {"--vcd x.vcd --scope tstar1 --trace chain.B", "leaves out all"},
           {"--vcd x.lxt2", ".vcd, .vcd.gz or .fst"},
           {"--vcd x.fst.gz", ".vcd, .vcd.gz or .fst"},
           {"--vcd x.vcd.xz", ".vcd, .vcd.gz or .fst"}}) {
    const Finished finished = sandbox.shell("frogsim run chain " + options);
    EXPECT_EQ(finished.status, 2) << options;
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_EQ(finished.out, "");
  }
  EXPECT_THAT(sandbox.files(), IsEmpty());
}

TEST(Vcd, FstAndGzipHoldTheSameChangesAndAreTheSameBytesEachTime) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "INPUT(1)\nINPUT(a[0])\nOUTPUT(y)\ny = NAND(1, a[0])\n");
  for (const std::string job : {"plane --set delay.spread=10%", "n.bench", "rat"}) {
    const Finished finished =
        sandbox.shell("for f in x.vcd x.vcd.gz x.fst y.FST; do frogsim run " + job +
                      " --vcd $f > /dev/null || exit; done; zcat x.vcd.gz | cmp - x.vcd && cmp "
                      "x.fst y.FST && fst2vcd x.fst");
    ASSERT_EQ(finished.status, 0) << job << finished.err << finished.out;
    EXPECT_THAT(finished.out, HasSubstr("$date\n\tnone"));
    const ParsedVcd vcd{sandbox.read("x.vcd")};
    const ParsedVcd fst{finished.out};
    EXPECT_TRUE(fst.waves == vcd.waves && fst.copies == vcd.copies && fst.end == vcd.end) << job;
    EXPECT_EQ(fst.texts, vcd.texts);
    EXPECT_THAT(sandbox.read("x.gtkw"), HasSubstr("[dumpfile] \"./x.fst\""));
  }
}

TEST(Vcd, AnFstThatCannotBeMadeWholeReplacesNothing) {
  const Sandbox sandbox;
  sandbox.write("x.fst", "earlier");
  const Finished without =
      sandbox.run({"env", "PATH=/nowhere", FROGSIM_PROGRAM, "run", "chain", "--vcd", "x.fst"});
  EXPECT_THAT(without.err, HasSubstr("cannot start vcd2fst"));
  EXPECT_EQ(without.out, "");
  const Finished cramped = sandbox.shell("ulimit -f 2; frogsim run chain --vcd x.fst > /dev/null");
  EXPECT_EQ(cramped.status, 2);
  EXPECT_THAT(cramped.err, HasSubstr("vcd2fst failed"));
  EXPECT_EQ(sandbox.read("x.fst"), "earlier");
}

TEST(Vcd, ACircuitMayBeCalledWhatTheDumpsOwnScopesAre) {
  const Sandbox sandbox;
  constexpr const char* kNets = "INPUT(phase)\nINPUT(phase_)\nOUTPUT(y)\ny = MIN(phase, phase_)\n";
  sandbox.frogsim({"run", sandbox.write("testbench.bench", kNets), "--vcd", "x.vcd"});
  const ParsedVcd dump{sandbox.read("x.vcd")};
  EXPECT_TRUE(dump.waves.contains("testbench.phase"));
  EXPECT_THAT(dump.texts,
              ElementsAre(testing::Key("testbench.phase__"), testing::Key("testbench.stimulus")));
  expect_view_fits_its_dump(sandbox, "x");
  sandbox.frogsim({"run", sandbox.write("gtkwave.bench", kNets), "--vcd", "x.vcd", "--to", "1ns"});
  EXPECT_THAT(sandbox.read("x.gtkw"), HasSubstr(" gtkwave_.gtkwave.y_scaled"));
}

TEST(Vcd, ANetMayBeCalledWhatTheStartColumnIs) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "INPUT(start)\nOUTPUT(start_ps)\nstart_ps = NOT(start)\n");
  EXPECT_THAT(sandbox.frogsim({"run", "n.bench", "--format", "csv"}).out,
              testing::StartsWith("cycle,start,start_ps,start__ps"));
}

TEST(Vcd, HoldsRealValuesUnderSchematicNames) {
  const Sandbox sandbox;
  sandbox.frogsim(
      {"run", "chain", sandbox.write("s.csv", "op,a1,b\nwrite,.8,.9\nread,.8,"), "--vcd", "x.vcd"});
  const ParsedVcd dump{sandbox.read("x.vcd")};
  EXPECT_EQ(dump.waves.at("chain.tstar1.block3.mem3"),
            (ParsedVcd::Wave{{0ns, 0_v}, {25ns, 0.9_v}}));
  EXPECT_EQ(dump.at("chain.tstar2.block1.c1", 0ns), kOne);
  EXPECT_EQ(dump.waves.at("chain.tstar2.C"), dump.waves.at("chain.tstar1.block8.e"));
  EXPECT_THAT(dump.texts.at("testbench.phase"),
              ElementsAre("IDLE", "WRITE", "IDLE", "READ", "IDLE"));
  EXPECT_EQ(sandbox.run({"vcd2fst", "x.vcd", "x.fst"}).status, 0);
}

TEST(Vcd, AWindowOpensOnTheRightValues) {
  const Sandbox sandbox;
  sandbox.frogsim({"run", "chain", "--vcd", "all.vcd"});
  const ParsedVcd all{sandbox.read("all.vcd")};
  // Between changes, and on an instant at which some happen.
  for (const Time from : {Time{1'030'500}, Time{1'031'000}}) {
    sandbox.frogsim(
        {"run", "chain", "--vcd", "part.vcd", "--from", to_string(from), "--to", "1.6us"});
    const ParsedVcd part{sandbox.read("part.vcd")};
    EXPECT_EQ(part.end, 1600ns);
    EXPECT_EQ(part.texts.at("testbench.phase").front(), "WRITE");
    for (const auto& [name, wave] : all.waves) {
      ParsedVcd::Wave expected{{from, all.at(name, from)}};
      std::ranges::copy_if(wave, std::back_inserter(expected), [&](ParsedVcd::Point point) {
        return from < point.time && point.time <= 1600ns;
      });
      ASSERT_EQ(part.waves.at(name), expected) << name;
    }
  }
}

TEST(Vcd, AFilterKeepsOnlyWhatMatches) {
  const Sandbox sandbox;
  sandbox.frogsim(
      {"run", "chain", "--vcd", "x.vcd", "--trace", "*.tstar[12].E", "--trace", "*.max"});
  EXPECT_THAT(ParsedVcd{sandbox.read("x.vcd")}.waves,
              ElementsAre(testing::Key("chain.max"), testing::Key("chain.tstar1.E"),
                          testing::Key("chain.tstar2.E")));
}

TEST(Vcd, CtrlCLeavesOneThatOpens) {
  const Sandbox sandbox;
  const Finished finished = sandbox.interrupt({"run", "frog", "--set", "world.trials=1000000",
                                               "--vcd", "x.vcd", "--trace", "*plane1.gtm.*"},
                                              SIGINT);
  EXPECT_EQ(finished.status, 130);
  EXPECT_THAT(finished.out, HasSubstr("INTERRUPTED"));
  EXPECT_THAT(sandbox.files(), ElementsAre("x.gtkw", "x.vcd"));
  expect_view_fits_its_dump(sandbox, "x");
}

TEST(View, HandsTheSaveFileToGtkwave) {
  const Sandbox sandbox;
  sandbox.write("gtkwave", "#!/bin/sh\n/bin/cp \"$1\" seen\n");
  fs::permissions(sandbox.path() / "gtkwave", fs::perms::owner_all);
  EXPECT_EQ(sandbox
                .run({"env", "PATH=" + sandbox.path().string(), FROGSIM_PROGRAM, "run", "chain",
                      "--view"})
                .status,
            0);
  EXPECT_THAT(sandbox.read("seen"), HasSubstr("chain.NBHOOD"));

  const Finished without =
      sandbox.run({"env", "PATH=/nowhere", FROGSIM_PROGRAM, "run", "chain", "--view"});
  EXPECT_EQ(without.status, 2);
  EXPECT_THAT(without.err, HasSubstr("cannot start gtkwave"));
}

}  // namespace
}  // namespace frogsim::test
