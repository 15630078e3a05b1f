#include <fmt/format.h>
#include <unistd.h>

#include <sstream>

#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

constexpr std::size_t kMostBytes = 10'000'000;
const Arguments kLeak = Arguments{"run", "chain"} + set({"delay.mu=12ns"});
const Arguments kReport{"--report", "x.html"};

/// Opens x.html in headless Chromium, runs `steps` with the functions of reader.js, and gives the
/// lines that they say, among which is any error or request. Any console message fails the test.
std::vector<std::string> read_in_browser(const Sandbox& sandbox, std::string_view steps) {
  std::string page = sandbox.read("x.html");
  page.insert(page.find("</head>"),
              fmt::format("<script>{}whenLoaded(async () => {{{}}});</script>",
                          read_file(FROGSIM_SOURCE_DIR "/tests/report/reader.js"), steps));
  Arguments command{"chromium",
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--user-data-dir=profile",
                    "--enable-logging=stderr",
                    "--window-size=1400,1000",
                    "--virtual-time-budget=5000",
                    "--dump-dom",
                    "file://" + (sandbox.path() / sandbox.write("read.html", page)).string()};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");  // It will not start as root otherwise.
  const Finished browser = sandbox.run(command);
  EXPECT_THAT(browser.err, Not(HasSubstr(":CONSOLE")));

  constexpr std::string_view kOpening = R"(<body><pre id="transcript">)";
  const std::size_t opening = browser.out.find(kOpening);
  if (opening == std::string::npos) return {"no transcript", browser.err};
  const std::size_t start = opening + kOpening.size();
  std::istringstream text{browser.out.substr(start, browser.out.find("</pre>", start) - start)};
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  return lines;
}

TEST(ReportPage, TheSliderColoursWiresAsNbhoodTravels) {
  const Sandbox sandbox;
  ASSERT_EQ(sandbox.frogsim(kLeak + kReport).status, 1);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      const e = "chain.tstar1.block8.e";
      const look = () => say(`${now()} ${wireValue(e)} ${traceValue("tstar1.E")} ${wireColour(e)}`);
      slideBy(-4); look();
      slideBy(1); look();
      click("Change ›"); look();
      click("‹ Change"); say(now());
      click("Play"); await wait(400); click("Pause"); say(parseFloat(now()) > 33);)"),
              ElementsAre("32 ns 0 0 rgb(195, 202, 211)", "33 ns 1 1 rgb(157, 22, 202)",
                          "34 ns 0 0 rgb(195, 202, 211)", "33 ns", "true"));
}

TEST(ReportPage, AClickOnAFindingGoesToItsMomentAndItsPart) {
  const Sandbox sandbox;
  sandbox.frogsim(kLeak + kReport);
  EXPECT_THAT(
      read_in_browser(sandbox, R"(
      const look = () => say(`${now()} ${all("#part .marked title")[0].textContent}`);
      say(all(".verdict.fail")[0].textContent);
      look();
      click("chain.tstar3.block3.mem3"); look();
      all("#overview .box0")[0].dispatchEvent(new Event("click"));
      say(wireValue("chain.tstar1.block3.mem3"));)"),
      ElementsAre(HasSubstr("FAIL: chain ran 9 cycles"), "36 ns chain.tstar2.block3.mem3 = 0",
                  "49 ns chain.tstar3.block3.mem3 = 0", "0.6"));
}

TEST(ReportPage, WaveformsShareOneScaleAndZoomAndPan) {
  const Sandbox sandbox;
  sandbox.write("s.csv", "op,a1,a2,b\nwrite,1,0.5,1\n");
  ASSERT_EQ(sandbox.frogsim(Arguments{"run", "chain", "s.csv"} + kReport).status, 0);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      const span = () => slider().max - slider().min;
      slideBy(100);
      const before = span();
      click("Zoom in"); click("Zoom in");
      say(Math.round(before / span()));
      say(Math.round((4 * traceHeight("A2")) / traceHeight("A1")) / 4);
      say(traceValue("A2"));
      const from = slider().min;
      drag("A2", 0.75, 0.25); say(((slider().min - from) / span()).toFixed(1));
      drag("A2", 0.3, 0.3); say(((slider().value - slider().min) / span()).toFixed(1));)"),
              ElementsAre("4", "0.5", "0.5", "0.5", "0.3"));
}

TEST(ReportPage, OfALongRunIsSmallAndShowsItsEnd) {
  const Sandbox sandbox;
  std::string script = "op,a1,a2,b\n";
  for (int i = 0; i < 5000; ++i) script += "read,0.8,0.7,\n";
  sandbox.write("s.csv", script + "write,0.8,0.7,0.6\n");
  sandbox.frogsim(kLeak + Arguments{"s.csv"} + kReport);
  EXPECT_LT(sandbox.read("x.html").size(), 500'000);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      slideBy(-3); say(`${now()} ${traceValue("phase")} ${wireValue("chain.tstar1.block8.e")}`);)"),
              ElementsAre("1400033 ns WRITE 1"));
}

TEST(ReportPage, OfAFrogFullOfFindingsStaysSmall) {
  const Sandbox sandbox;
  ASSERT_EQ(sandbox.frogsim(Arguments{"run", "frog"} + set({"delay.mu=5ns"}) + kReport).status, 1);
  EXPECT_LT(sandbox.read("x.html").size(), kMostBytes);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      const stops = all(".stop.fail:enabled");
      say(stops.length > 3);
      say(stops.every((stop) => {
        stop.click();
        return stop.textContent.includes(now()) && all("#schematic .marked").length > 0;
      }));)"),
              ElementsAre("true", "true"));
}

TEST(ReportPage, OfALargeFlatNetlistShowsWhatFeedsAnOutput) {
  std::string bench = "INPUT(n0)\nOUTPUT(n2000)\n";
  for (int i = 1; i <= 2000; ++i) bench += fmt::format("n{} = NOT(n{})\n", i, i - 1);
  const Sandbox sandbox;
  ASSERT_EQ(sandbox.frogsim(Arguments{"run", sandbox.write("x.bench", bench)} + kReport).status, 0);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      say(wireValue("x.n1999")); say(all("#part .node").length < 100);)"),
              ElementsAre("1", "true"));
}

TEST(ReportPage, OfALoopThatStopsTheRunShowsItsLastMoment) {
  const Sandbox sandbox;
  sandbox.write("x.bench", "INPUT(a)\nOUTPUT(y)\ny = NAND(a, y)\n");
  sandbox.write("s.csv", "a\n1\n");
  sandbox.frogsim(Arguments{"run", "x.bench", "s.csv"} + set({"delay.gates=0"}) + kReport);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      say(all('.stop[aria-current="true"]')[0].textContent); say(wireValue("x.a"));)"),
              ElementsAre(HasSubstr("[oscillation]"), "1"));
}

TEST(ReportPage, KeepsAStimulusNameAsText) {
  const Sandbox sandbox;
  sandbox.write("w.toml", R"(world.trials = 1
    stimulus = [{name = '</script><b>"\<!--', visuals = [0.8], good = 0.9, probability = [1]}])");
  sandbox.frogsim(Arguments{"run", "frog", "w.toml"} + kReport);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      slideBy(50); say(traceValue("stimulus")); say(all("b").length);)"),
              ElementsAre(HasSubstr(R"(&lt;/script&gt;&lt;b&gt;"\&lt;!--)"), "0"));
}

TEST(ReportPage, KeepsANetsNameAsText) {
  const Sandbox sandbox;
  sandbox.write("x.bench", "INPUT(a)\nOUTPUT(</script><b>\"\\)\n</script><b>\"\\ = NOT(a)\n");
  sandbox.frogsim(Arguments{"run", "x.bench"} + kReport);
  EXPECT_THAT(read_in_browser(sandbox, R"(
      say(withText("#part text", "script").textContent); say(all("b").length);)"),
              ElementsAre(R"(&lt;/script&gt;&lt;b&gt;"\)", "0"));
}

TEST(ReportFile, LeavesTheResultsAndTheWaveformAsTheyWere) {
  const Sandbox alone;
  const Sandbox both;
  const Arguments run = kLeak + Arguments{"--vcd", "x.vcd"};
  EXPECT_EQ(both.frogsim(run + kReport).out, alone.frogsim(run).out);
  EXPECT_EQ(both.read("x.vcd"), alone.read("x.vcd"));
  EXPECT_EQ(both.read("x.gtkw"), alone.read("x.gtkw"));
  EXPECT_THAT(both.read("x.html"), HasSubstr("nbhood-leaked"));
}

TEST(ReportFile, IsCheckedBeforeTimeZero) {
  const Sandbox sandbox;
  sandbox.write("s.html", "op,a1,b\nwrite,0.8,0.6\n");
  for (const auto& [path, message] :
       {std::pair{"missing/x.html", "cannot write"}, std::pair{"s.html", "would replace the input"},
        std::pair{"x.vcd", "end the name in .html"}}) {
    const Finished finished = sandbox.frogsim({"run", "chain", "s.html", "--report", path});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_EQ(finished.out, "");
  }
  EXPECT_THAT(sandbox.files(), ElementsAre("s.html"));
}

}  // namespace
}  // namespace frogsim::test
