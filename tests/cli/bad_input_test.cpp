#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// Bad input exits 2, says why, prints no result and leaves an earlier waveform as it was.
void expect_refusal(const Arguments& arguments, const std::string& message,
                    std::string_view file = {}) {
  SCOPED_TRACE(message);
  const Sandbox sandbox;
  sandbox.write("in", file);
  sandbox.write("x.vcd", "earlier");
  const Finished finished = sandbox.frogsim(Arguments{"run", "--vcd", "x.vcd"} + arguments);
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr(message));
  EXPECT_EQ(finished.out, "");
  EXPECT_EQ(sandbox.read("x.vcd"), "earlier");
  EXPECT_THAT(sandbox.files(), ElementsAre("in", "x.vcd"));
}

TEST(BadInput, InASetting) {
  const auto refuse = [](const char* assignment, const char* message) {
    expect_refusal({"chain", "--set", assignment}, message);
  };
  refuse("delay.mu=-1ns", "--set: delay.mu: \"-1ns\" is negative");
  refuse("delay.mu=20", "has no unit");
  refuse("delay.mu=99999999999999999999ms", "too long");
  refuse("delay.muu=20ns", R"(unknown key "delay.muu" for chain; the closest is "delay.mu")");
  refuse("world.trials=5", "unknown key \"world.trials\" for chain");
  refuse("delay.model=sloppy", "use inertial or transport");
  refuse("delay.spread=150%", "outside 0%..100%");
  refuse("chain.length=0", "from 1 to 10000");
  refuse("cycle.on=0ns", "an input would fall before all have risen");
  refuse("cycle.off=0ns", "the next cycle would begin");
  refuse("delay.mu", "expected KEY=VALUE");
  expect_refusal(Arguments{"frog"} + set({"cycle.on=250ns", "cycle.strobe=300ns"}),
                 "a read ends at 250 ns");
  expect_refusal({"plane", "--set", "chain.length=10000"}, "the limit is 40000");
  expect_refusal(Arguments{"frog"} + set({"cycle.on=1s", "world.trials=1e9"}), "simulated time");
}

TEST(BadInput, InAConfigFile) {
  const Arguments command{"chain", "--config", "in"};
  expect_refusal(command, R"(in:3: no element matches "*.block4.d5"; the closest is "*.block4.d4")",
                 "\n[instance]\n\"*.block4.d5\" = \"3ns\"\n");
  expect_refusal(command, "in:2: delay.tau: \"8\" has no unit", "[delay]\ntau = 8\n");
  expect_refusal(command, "in:2: not valid TOML", "[delay]\ntau 8ns\n");
  expect_refusal(command, R"(in:1: unknown key "mu" for chain; the closest is "delay.mu")",
                 "mu = 20ns");
  expect_refusal({"chain", "--config", "missing.toml"}, "missing.toml: cannot read: No such file");
  expect_refusal({"chain", "--config", "."}, "cannot read: Is a directory");
}

TEST(BadInput, InAScript) {
  const auto refuse = [](std::string_view script, const char* message) {
    expect_refusal({"chain", "in"}, message, script);
  };
  refuse("op,a1,b\nwrite,.8,.9\n\nwrite,1.2,.9\n", "in:4: column a1: \"1.2\" is outside 0..1");
  refuse("op,a1,b\nwirte,.8,.9\n", "in:2: column op: \"wirte\" is not an op");
  refuse("op,a1,b\nwrite,.8,\n", "in:2: column b: no value");
  refuse("op,a1,b\nread,.8,.9\n", "a read drives no taste");
  refuse("op,a1,b\nwrite,0,8,0,9\n", "a decimal comma needs quotes");
  refuse("op,a1,b,comment\nwrite,1,0,9,\n", "in:2: \"0,9\" may be one number");
  refuse("op,a1,b\nwrite,.8,.9\nop,a1,b,nbhood\nread,.8,,0\n", "in:2: this looks like a row");
  refuse("op a1 b\nwrite .8 .9\n", "between commas, semicolons or tabs");
  refuse("op,a1,b,cycle.on\nwrite,.8,.9,1\xB5s\n",
         "in:2: column cycle.on: \"1?s\" (save the file as UTF-8)");
  refuse("op\ta1\tb\tcycle.on\nwrite\t.8\t.9\t1,500ns\n", "may mark thousands or decimals");
  refuse("op,a1,b,nbhod\nwrite,.8,.9,1\n",
         R"(in:1: unknown column "nbhod"; the closest is "nbhood")");
  refuse("op,a1,a3,b\nwrite,.8,.8,.9\n", "unknown column \"a3\"");
  refuse("op,a1,b,B\nwrite,.8,.9,.9\n", "appears twice");
  refuse("op,a1,b,nbhood\nwrite,.8,.9,2\n", "not 0, 1 or hold");
  refuse("op,a1,b,cycle.a_rise,cycle.on\nread,.8\nwrite,.8,.9,9ns,5ns\n", "in:3: cycle.on is 5 ns");
  refuse("op,a1,b\nwrite,\".8,.9\n", "in:2: a quote opens here");
  refuse("write,.8,.9\n", "no header row");
  refuse("a1,op,b\n#DIV/0!,write,.9\n", "in:2: column a1");
  refuse("op,a1,b\n", "no cycles");
  refuse("write,.8,.9\nop,a1,b\nread,.8,\n", "in:1: this looks like a row");
  refuse("op,a1,b,comment\nwrite,.8,.9,\"open\nread,.8,,5\" long\nread,.8,,\"a\"\n",
         "in:2: a quote opens here and would swallow line 3");
  refuse("op,a1,b,comment\nwrite,.8,.9,5\" long\n", "in:2: a quote is out of place");
  refuse({"\xFF\xFEo\0p\0", 6}, "save it as UTF-8");
}

TEST(BadInput, InAWorld) {
  const auto refuse = [](const std::string& rest, const char* message) {
    expect_refusal({"frog", "in"}, message, "[[stimulus]]\nname = 'fly'\n" + rest);
  };
  const std::string fly = "visuals = [0.8]\nprobability = [0.5]\n[[stimulus]]\n";
  refuse("visuals = [0.8]\nprobability = [0.5, 0.52]\n",
         "in:4: the probabilities of all stimuli and regions sum to 1.02");
  refuse("visuals = [1.8]\nprobability = [1]\n", "in:3: visuals: \"1.8\" is outside 0..1");
  refuse("visuals = [0.8]\nprobabilty = [1]\n", "the closest is \"probability\"");
  refuse("visuals = [1, 1, 1, 1, 1, 1, 1]\nprobability = [1]\n", "give 1 to 6");
  refuse(fly + "name = 'bee'\nvisuals = [1, 1]\nprobability = [0.5]\n",
         "in:7: visuals of \"bee\" has 2 values, but that of \"fly\" has 1");
  refuse(fly + "name = 'fly'\nvisuals = [1]\nprobability = [0.5]\n",
         "in:5: a second stimulus is named \"fly\"");
}

TEST(BadInput, OnTheCommandLine) {
  expect_refusal({"toad"}, "unknown circuit \"toad\"");
  expect_refusal({"chain", "--frobnicate"}, "--frobnicate");
  expect_refusal({"chain", "--trace", "*.mem4"}, "--trace: no net matches \"*.mem4\"");
  expect_refusal({"chain", "--from", "2us", "--to", "1us"}, "is not after --from");
  expect_refusal({"chain", "--from", "1ms"}, "past the end of the run");
}

}  // namespace
}  // namespace frogsim::test
