// No command loses an input or an earlier result, however it is spelled and however it ends.

#include <csignal>

#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

namespace fs = std::filesystem;

/// A command, and every file that it writes.
struct Writer {
  std::string command;
  Arguments files;
};

const Arguments kWaveAndPage{"x.gtkw", "x.html", "x.vcd"};
const Arguments kWavePlotAndPage{"x.gtkw", "x.html", "x.svg", "x.vcd"};

const std::vector<Writer> kQuickWriters{
    {"run tstar --vcd x.vcd --report x.html", kWaveAndPage},
    {"run rat --set rat.ticks=20 --vcd x.vcd --plot x.svg --report x.html", kWavePlotAndPage},
    {"export tstar -o x.v", {"x.v"}},
    {"export tstar -o x.bench", {"x.bench"}},
    {"export hclsa -o x.dot", {"x.dot"}},
    {"sweep tstar --vary seed=1,2 --plot x.svg --report x.html", {"x.html", "x.svg"}},
    {"margins mis --write-config x.toml --report x.html", {"x.html", "x.toml"}},
    {"verify tstar --set delay.tau=1ns --save . --report x.html",
     {"element-states.csv", "x.html"}}};

/// A sandbox in which an earlier command has left these files.
class Earlier : public Sandbox {
 public:
  explicit Earlier(Arguments names) : names_(std::move(names)) {
    for (const std::string& name : names_) write(name, kText);
  }

  void expect_untouched() const {
    EXPECT_EQ(files(), names_);
    for (const std::string& name : names_) EXPECT_TRUE(read(name) == kText) << name;
  }

 private:
  static constexpr std::string_view kText = "# Valid as a config too.\n";

  Arguments names_;
};

void expect_failure(const Finished& finished, const std::string& message) {
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr(message));
}

TEST(Outputs, NoneReplacesAnInputByAnyName) {
  for (const auto& [command, files] : kQuickWriters) {
    for (const std::string& file : files) {
      SCOPED_TRACE(fmt::format("{}, {}", command, file));
      const Earlier sandbox{files};
      const Sandbox elsewhere;
      fs::create_symlink(sandbox.path() / file, elsewhere.path() / "soft");
      fs::create_hard_link(sandbox.path() / file, elsewhere.path() / "hard");
      for (const fs::path& input :
           {"../work" / fs::path{file}, elsewhere.path() / "soft", elsewhere.path() / "hard"}) {
        expect_failure(
            sandbox.shell(fmt::format("frogsim {} --config {}", command, input.string())),
            "would replace the input");
      }
      sandbox.expect_untouched();
    }
  }
}

TEST(Outputs, NoneReplacesAShardAnotherOutputOrTheResults) {
  for (const auto& [line, victim] : std::vector<std::pair<std::string, std::string>>{
           {"frogsim faults tstar --merge x.html --report x.html", "the input x.html"},
           {"ln -s x.html y.svg; frogsim run rat --plot y.svg --report x.html",
            "the output x.html"},
           {"ln -s y.gtkw y.html; frogsim run tstar --vcd y.vcd --report y.html", "the output"},
           {"frogsim run tstar --report x.html >> x.html", "the results"}}) {
    SCOPED_TRACE(line);
    const Earlier sandbox{{"x.html"}};
    expect_failure(sandbox.shell("trap 'find . -type l -delete' EXIT; " + line),
                   "would replace " + victim);
    sandbox.expect_untouched();
  }
}

TEST(Outputs, VerifyKeepsASavedScriptThatIsItsInput) {
  const Sandbox sandbox;
  constexpr const char* kEdited = "op,a1,b\nwrite,.3,.9\n";
  EXPECT_THAT(sandbox
                  .frogsim({"verify", "tstar", sandbox.write("element-states.csv", kEdited),
                            "--set", "delay.tau=1ns", "--save", "."})
                  .out,
              HasSubstr("explain tstar ./element-states-2.csv"));
  EXPECT_EQ(sandbox.read("element-states.csv"), kEdited);
  EXPECT_THAT(sandbox.files(), Contains("element-states-2.csv"));
}

TEST(Outputs, AWaveformReplacesOnlyAWaveform) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.frogsim({"run", "chain", "--vcd", sandbox.write("my.csv", "mine")}).status, 2);
  EXPECT_EQ(sandbox.read("my.csv"), "mine");
}

TEST(Outputs, AMissingDirectoryIsNamed) {
  expect_failure(Sandbox{}.shell("frogsim run chain --vcd no/such/x.vcd"),
                 "no/such/x.vcd: cannot write");
  expect_failure(Sandbox{}.shell("frogsim export chain -o no/such/x.v"),
                 "no/such/x.v: cannot write");
}

TEST(Outputs, ALinkStaysOneEvenIfItsFileIsNew) {
  const Sandbox sandbox;
  fs::create_symlink("far.v", sandbox.path() / "x.v");
  EXPECT_EQ(sandbox.frogsim({"export", "tstar", "-o", "x.v"}).status, 0);
  EXPECT_THAT(sandbox.read("far.v"), HasSubstr("endmodule"));
}

TEST(Outputs, IfOneCannotBeWrittenNoneIs) {
  for (const auto& [command, files] : kQuickWriters) {
    SCOPED_TRACE(command);
    const Earlier sandbox{files};
    const std::string line = "frogsim " + command + " --format json";
    for (const std::string& failing :
         {line + " > /dev/full", line + " >&-", "ulimit -f 1; " + line + " > /dev/null"}) {
      expect_failure(sandbox.shell(failing), "cannot write");
    }
    for (const std::string& file : files) {
      expect_failure(sandbox.shell(fmt::format("mv {0} ..; ln -s /dev/full {0}; "
                                               "trap 'mv ../{0} .' EXIT; {1}",
                                               file, line)),
                     file + ": cannot write: No space left");
    }
    sandbox.expect_untouched();
  }
}

TEST(Outputs, AClosedPipeEndsALongRun) {
  const Earlier sandbox{kWaveAndPage};
  for (const std::string run : {"frog --set world.trials=1e9",
                                "clavier --set clavier.cycles=1e8 --set clavier.row_cycles=1"}) {
    expect_failure(sandbox.shell("frogsim run " + run + " --vcd x.vcd --to 1ns | head -1"),
                   "standard output: cannot write: Broken pipe");
    expect_failure(sandbox.shell("frogsim run " + run + " --vcd >(head -1) --report x.html"),
                   "cannot write: Broken pipe");
  }
  expect_failure(sandbox.shell("frogsim --help > /dev/full"), "cannot write");
  sandbox.expect_untouched();
}

TEST(UnderAMemoryCap, RunningOutLeavesEarlierFilesWhole) {
  const Earlier sandbox{kWaveAndPage};
  expect_failure(
      sandbox.shell("ulimit -v 300000; yes p,1 | sed '1i pattern,in0' | head -n 8000000 | "
                    "frogsim run art2 /dev/stdin --vcd x.vcd"),
      "out of memory");
  sandbox.expect_untouched();
}

const Arguments kLongRun{"run",   "frog", "--set", "world.trials=1e9", "--vcd",
                         "x.vcd", "--to", "1us",   "--report",         "x.html"};

TEST(Outputs, AKilledCommandLeavesEarlierFilesAndNothingElse) {
  const Arguments plot_and_page{"--plot", "x.svg", "--report", "x.html"};
  const Earlier sandbox{{"x.gtkw", "x.html", "x.svg", "x.v", "x.vcd"}};
  for (const Arguments& command :
       {kLongRun,
        Arguments{"run", "clavier", "--set", "clavier.cycles=1e8", "--vcd", "x.vcd"} +
            plot_and_page,
        {"export", "frog", "--set", "world.trials=1e9", "-o", "x.v"},
        Arguments{"yield", "chain", "--samples", "1e8", "--vary", "seed=1,2"} + plot_and_page,
        Arguments{"sweep", "rat", "--seeds", "1e5", "--vary", "seed=1,2"} + plot_and_page}) {
    for (const int signal : {SIGKILL, SIGTERM, SIGHUP}) {
      SCOPED_TRACE(fmt::format("{} {}, signal {}", command[0], command[1], signal));
      EXPECT_EQ(sandbox.interrupt(command, signal).status, signal == SIGKILL ? 137 : 130);
      sandbox.expect_untouched();
    }
  }
}

TEST(Outputs, CtrlCPutsTheWaveformSoFarBesideAnEarlierOne) {
  const Earlier sandbox{kWaveAndPage};
  EXPECT_THAT(sandbox.interrupt(kLongRun, SIGINT).err, HasSubstr("so far is in x.partial.vcd"));
  EXPECT_THAT(sandbox.read("x.partial.gtkw"), HasSubstr("[dumpfile] \"./x.partial.vcd\""));
  EXPECT_THAT(sandbox.read("x.partial.vcd"), HasSubstr("$dumpvars"));
  sandbox.shell("rm x.partial.*");
  sandbox.expect_untouched();
}

TEST(Outputs, ExportTellsAProgramWhatItWrote) {
  const Sandbox sandbox;
  const Arguments command{"export", "rat", "-o", "x.DOT"};
  EXPECT_EQ(sandbox.frogsim(command).out, "");
  EXPECT_EQ(sandbox.frogsim(command + Arguments{"--format", "csv"}).out,
            "file,format,circuit\nx.DOT,dot,rat\n");
}

}  // namespace
}  // namespace frogsim::test
