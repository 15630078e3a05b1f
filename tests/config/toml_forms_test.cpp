#include <map>

#include "src/config/toml_reader.h"
#include "testbench/frog/stimulus/world.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using Messages = std::map<std::string, std::string>;

frog::World world_of(const std::string& text) {
  Settings settings;
  frog::World world = frog::World::read({"in", text}, settings);
  settings.reject_unread("frog");
  return world;
}

TEST(Configs, AreTheSameHoweverTheyWereTyped) {
  for (const char* text : {
           "seed = 1000\n[delay]\nmu = \"10ns\"\nspread = \"7.5%\"\n",
           "seed = 1_000\r\n\r\n[ Delay ]\r\nMU = '0.01us'\r\nSpread = \"7,5 %\"",
           "# title\rseed=1e3\r[delay]\rmu=10ns\rspread=7.5%\r",
           "\tdelay.spread\t=\t7,5 % # wide\n  delay.mu = 10 ns\nSEED = 1000.0\n",
           "seed\u00A0=\u00A01000\n\u00A0\n[delay]\u00A0\nmu = .01\u202F\u00B5s\nspread = 75E-1%\n",
           "seed = 0x3E8\ndelay = {mu = 10 ns, spread = 7.5%}\n",
           "seed = 01000\n[delay]\nmu = \u201C10ns\u201D\nspread = \"\"\"\n7.5%\"\"\"\n",
       }) {
    SCOPED_TRACE(text);
    Settings settings = read_toml({"in", text}).settings;
    EXPECT_EQ(settings.get("seed", parse_seed), 1000);
    EXPECT_EQ(settings.get("delay.mu", parse_duration), 10ns);
    EXPECT_EQ(settings.get("delay.spread", parse_percentage), 0.075_v);
    EXPECT_EQ(settings.entries().size(), 3);
  }
}

TEST(Configs, KeepTextAsItWasTyped) {
  for (const auto& [line, assignment] :
       Messages{{"a = \"x = .8, #[1; 2] \\\" 'y'\" # 5\" = 3", "a=x = .8, #[1; 2] \" 'y'"},
                {"a = 'C:\\' # it's", "a=C:\\"},
                {"a = '''it's = .8'''''", "a=it's = .8''"},
                {"a = Bob's fly, 1.50", "a=Bob's fly, 1.50"},
                {"a = 1.50", "a=1.50"},
                {"a = True", "a=True"},
                {"[instance]\n\"*.t[1-3] = x\" = 1ns", "instance.*.t[1-3] = x=1ns"}}) {
    EXPECT_THAT(read_toml({"in", line}).settings.assignments(), ElementsAre(assignment));
  }
  EXPECT_THAT(read_toml({"in", "[instance]\n'*a' = 1ns\n'*A' = 2ns"}).settings.assignments(),
              ElementsAre("instance.*a=1ns", "instance.*A=2ns"));
}

TEST(Configs, AreRefusedWithTheLineAndTheCause) {
  std::string deep = "a";
  while (deep.size() < 400'000) deep += ".a";
  for (const auto& entry : Messages{
           {"Slow parts\nseed = 1",
            "in:1: not valid TOML: \"Slow parts\".*start a title or a note with #"},
           {"seed = 1\rmu: 10ns", "in:2: .*write KEY = VALUE"},
           {"[delay]\nmu =\ntau = 1ns", "in:2: not valid TOML"},
           {"[instance]\n*.d8 = 1ns", "in:2: .*patterns in straight quotes"},
           {"mu = 1ns tau = 2ns", "in:1: not valid TOML"},
           {"name = \u201Cfly #1\u201D", "in:1: .*straight quotes"},
           {"mu = 1ns\nmu = 2ns", "in:2: .*give it once"},
           {"[delay]\nmu = 1ns\n[Delay]\nMU = 2ns", "in:4: \"Delay.MU\" is set here and on line 2"},
           {"a = {good = 0,9}", "in:1: .*write decimals with a point"},
           {"seed = 1\n# caf\xE9", "in:2: this line is not UTF-8"},
           {"\n" + deep + " = 1", "in:2: keys or lists nest more than 32 deep"},
           {"a = " + std::string(400'000, '['), "in:1: keys or lists nest"},
           {'[' + std::string(2000, 'a') + "]\nb = 1", "in:1: the key .* is longer than"}}) {
    EXPECT_THAT(
        [&] {
          read_toml({"in", entry.first});
        },
        testing::ThrowsMessage<UserError>(testing::ContainsRegex(entry.second)));
  }
}

TEST(Worlds, AreTheSameHoweverTheyWereTyped) {
  for (const char* text : {
           "[world]\nseed = \"thesis\"\n[[stimulus]]\nname = \"fly\"\nvisuals = [0.8, 0.7]\ngood = "
           "0.9\nprobability = [0.06, 0.94]\n",
           "World.Seed = THESIS\r[[Stimulus]]\rProbability=[6%,94 "
           "%]\rGOOD=.9\rVisuals=[.8,7E-1,]\rName=fly",
           "world.seed = thesis\r\n[[stimulus]]\r\nname = fly\r\nvisuals = [0,8; 0,70]\r\ngood = "
           "0,9\r\n"
           "probability = [\r\n  0,06; # home\r\n  0,94\r\n]\r\n",
           "world = {seed = 'thesis'}\nstimulus = [\n{name = fly, visuals = [\"0,8\",\u00A0.7], "
           "bad = .1, probability = [.06, 0.940_0]},\n]",
       }) {
    SCOPED_TRACE(text);
    const frog::World world = world_of(text);
    EXPECT_EQ(world.seed, std::nullopt);
    ASSERT_EQ(world.stimuli.size(), 1);
    EXPECT_EQ(world.stimuli[0].name, "fly");
    EXPECT_THAT(world.stimuli[0].visuals, ElementsAre(0.8_v, 0.7_v));
    EXPECT_EQ(world.stimuli[0].tastes.good, 0.9_v);
    EXPECT_THAT(world.stimuli[0].probability, ElementsAre(0.06_v, 0.94_v));
  }
}

TEST(Worlds, AreRefusedWhereTheyCouldBeMisread) {
  for (const auto& entry : Messages{
           {"visuals = [0,8]", "in:4: visuals: \"8\" is outside 0..1; commas part a list's values"},
           {"visuals = [0,01]", "in:4: .*write decimals with a point"},
           {"visuals = [0.8 0.7]", "in:4: visuals: \"0.8 0.7\" is not a number"},
           {"visuals = [0.8\ngood = 1", "in:5: .*write a list as"},
           {"visuals = [1]\nVisuals = [0]", "in:5: \"Visuals\" is set here and on line 4"},
           {"visuals = [1]\n[world]\ntrials = 1,000",
            "in:6: world.trials: the comma .* may mark thousands"},
           {"visuals = [1]\n[world]\ntrials = 1.000",
            "in:6: world.trials: the point .* may mark thousands"},
           {"visuals = [1]\n[run]\ntrials = 5",
            "in:6: unknown key .* the closest is \"world.trials\""},
           {"visuals = [1]\n[[stimuli]]", "in:5: unknown list of tables \"stimuli\"; try"}}) {
    EXPECT_THAT([&] { world_of("[[stimulus]]\nname = fly\nprobability = [1]\n" + entry.first); },
                testing::ThrowsMessage<UserError>(testing::ContainsRegex(entry.second)));
  }
}

}  // namespace
}  // namespace frogsim::test
