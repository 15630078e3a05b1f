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
  for (const std::string& name : names) EXPECT_TRUE(dump.has(name)) << name << " of " << stem;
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

TEST(Views, NameOnlyTracedNetsForEveryCircuitAndFilter) {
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
              testing::AllOf(HasSubstr("+{$end} n.%24end\n"), HasSubstr("+{y%7D} n.y%7D\n")));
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
