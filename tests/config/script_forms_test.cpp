#include "src/support/user_error.h"
#include "testbench/art2/pattern_file.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

TEST(Scripts, GiveOneResultHoweverTheyWereSaved) {
  for (const char* text : {
           "op,a1,a2,b\nwrite,0.8,0.7,0.9\nread,0.8,0.7,\n",
           "\xEF\xBB\xBFop,a1,a2,b\r\nwrite,0.8,0.7,0.9\r\nread,0.8,0.7,\r\n,,,\r\n",
           "op,a1,a2,b\rwrite,0.8,0.7,0.9\rread,0.8,0.7",
           ("My test, day 1\n\n OP , A1 , A2 , B \n\nWrite, .8, 7E-1, 0.90\n# then\nREAD, .8, .7, "
            "0\n"),
           "Saved,02.01.2027,,\nRun,3\nop,a1,a2,b,,\nwrite,80%,70 %,+0.9,,\nread,0.8,0.7\n",
           "comment,op,a1,a2,b\n#1,write,0.8,0.7,0.9\n# then\n# padded,,,,\n2,read,0.8,0.7,\n",
           "op,a1,a2,b\n#WRITE,1,1,1\n##\"READ\",1,1\n# NV,1\nwrite,0.8,0.7,0.9\nread,0.8,0.7,\n",
           ("op,a1,a2,b\n#TODO!\nwrite,0.8,0.7,0.9\n#why?\n#write,0.5,0.5,0.5\n####\n#WHY?,,,"
            "\nread,"
            "0.8,0.7,\n"),
           "op,a1,a2,b\nwrite,0.8,0.7,0.9\n\"# quoted, and padded\",,,\nread,0.8,0.7,\n",
           "Session,12,2024\nop,a1,a2,b\nwrite,0.8,0.7,0.9\nread,0.8,0.7,\n",
           "sep=;\nb;a2;a1;op\n0,9;0,7;0,8;write\n;0,7;0,8;read\n",
           "op;a1;a2;b;nbhood\nwrite;0,800;0,700;0,900;1,000\nread;0,800;0,700;0,000;0,000\n",
           "op\ta1\ta2\tb\nwrite\t0.8\t0.7\t0.9\nread\t0.8\t0.7\t\n",
           "op\u00A0,a1,a2,b\nwrite,\u00A00.8,0.7\u200B,0.9\n\uFEFFread,0.8,0.7,\n",
           "op,a1,a2,b,comment\nwrite,0.8,0.7,0.9,Windows-1252 caf\xE9\nread,0.8,0.7,,\n",
           ("\"op\",\"a1\",\"a2\",\"b\",comment,\nwrite,\"0,8\",0.7,0.9,\"two\nlines, "
            "too\",\nread,0.8,0.7,,,\n"),
       }) {
    EXPECT_THAT(run_on("chain", text).column("rows", "out"), ElementsAre("0.0", "0.105")) << text;
  }
}

TEST(Scripts, AreRefusedWhereARowCouldBeLostOrReadTwoWays) {
  for (const auto& [text, message] : std::map<std::string, std::string>{
           {"op,a1,b,comment\nwrite,0.8,0,9", R"(s.csv:2: "0,9" may be one number)"},
           {"op,a1,b,comment\nwrite,0,1,0.9", R"(s.csv:2: "0,1" may be one number)"},
           {"op,a1,b,cycle.off,comment\nwrite,.8,.9,0,5us", R"("0,5us" may be one number)"},
           {"read,0.8\nop,a1,b\nwrite,.8,.9", "s.csv:1: this looks like a row"},
           {"write;0,8\nop,a1,b\nwrite,.8,.9", "s.csv:1: this looks like a row"},
           {"op,a1,b,comment\nwrite,.8,.9,\"5 inch\nwrite,.8,.9,\nread,.8,,5\"",
            "s.csv:2: a quote opens here and would swallow line 3"},
           {"comment,op,a1,b\n#first,write,.8,.9\n,read,.8", R"(s.csv:2: "#first" may be a cell)"},
           {"a1,op,b\n#WERT!,write,.9\n.8,read", R"(s.csv:2: column a1: "#WERT!")"},
           {"a1,op,b\n#NV,write,.9\n.8,read", R"(s.csv:2: column a1: "#NV")"},
           {"a1,op,b\n#DEEL/0!,write,.9\n.8,read", R"(s.csv:2: column a1: "#DEEL/0!")"},
           {"op,a1,b\n#WERT!,#WERT!,\nread,.8", R"(s.csv:2: column op: "#WERT!")"},
           {"op,a1,b\n###,###,###\nread,.8", R"(s.csv:2: column op: "###")"},
           {"#1,write,.8,.9\ncomment,op,a1,b\n,read,.8", "s.csv:1: this looks like a row"},
           {"op;a1;b;cycle.on\nwrite;1;1;1.500 ns", "may mark thousands"}}) {
    const Sandbox sandbox;
    const Finished finished = sandbox.frogsim({"run", "chain", sandbox.write("s.csv", text)});
    EXPECT_EQ(finished.status, 2) << text;
    EXPECT_THAT(finished.err, HasSubstr(message));
  }
}

TEST(Scripts, GiveOneTimeHoweverItWasSpelt) {
  const auto length = [](const std::string& on) {
    return run_on("chain", "op;a1;b;cycle.on\nwrite;0,8;0,9;" + on).fields.at("simulated_ps");
  };
  const std::string expected = length("1500ns");
  EXPECT_NE(length("1501ns"), expected);
  for (const char* on : {"1500 ns", "1.5us", "1,500 \u00B5s", "15E2NS"})
    EXPECT_EQ(length(on), expected) << on;
}

TEST(Vectors, GiveOneResultHoweverTheyWereSaved) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "INPUT(1)\nINPUT(2)\nINPUT(X)\nOUTPUT(y)\nz = P(1, X)\ny = S(z, 2)\n");
  for (const char* text : {
           "1,2,X\n0.5,1,0.8\n1,1,1\n",
           "\xEF\xBB\xBFTest 1\r\n\r\n x , 2 , 1 ,\r\n8E-1,1,.5,\r\n1,1.0,100%,\r\n,,,\r\n",
           "sep=;\r2;1;x;comment\r1;0,5;0,80;\"a; b\"\r1;1;1;7",
           "1\t2\tx\n0,5\t1\t0,8\n1\t1\t1\n",
       }) {
    EXPECT_THAT(
        report_of(sandbox, {"run", "n.bench", sandbox.write("s.csv", text)}).column("rows", "y"),
        ElementsAre("0.4", "1.0"))
        << text;
  }
  EXPECT_THAT(sandbox.frogsim({"run", "n.bench", sandbox.write("s.csv", "1,2,z\n1,1,1\n")}).err,
              HasSubstr("s.csv:1: unknown column \"z\""));
}

TEST(Patterns, AreTheSameHoweverTheyWereSaved) {
  for (const char* text : {
           "pattern,in0,in1,learning\nA,0.8,2.375,1\nB,1500,0,0\n",
           ("\xEF\xBB\xBFMy patterns\r\n\r\n Learning , IN1 , In0 , Pattern ,\r\nTRUE, 2.375, .8, "
            "A,\r\n,,,,\r\nno,0,1.5E3,B,\r\n"),
           "sep=;\rpattern;in0;in1;learning\rA;0,80;2,375;1\rB;1500,000;0;0,0",
           "pattern\tin0\tin1\tlearning\nA\t0,8\t2,375\t1\nB\t1500\t0\t0\n",
           "\"pattern\",in0,in1,learning\n\"A\",\"0,8\",2.375\u00A0,1\n# a note,,,\nB,1500,0,0\n",
       }) {
    SCOPED_TRACE(text);
    const art2::PatternFile file = art2::read_patterns({"in", text});
    ASSERT_EQ(file.patterns.size(), 2);
    EXPECT_EQ(file.patterns[0].name, "A");
    EXPECT_THAT(file.patterns[0].values, ElementsAre(0.8, 2.375));
    EXPECT_THAT(file.patterns[1].values, ElementsAre(1500, 0));
    EXPECT_TRUE(file.patterns[0].learning && !file.patterns[1].learning);
  }
}

TEST(Patterns, AreRefusedWhereTheyCouldBeMisread) {
  for (const auto& entry : std::map<std::string, std::string>{
           {"pattern,in0\nA,\"1,500\"", R"(in:2: in0: the comma in "1,500" may mark thousands)"},
           {"pattern\tin0\nA\t0.5\nB\t1,500", "in:3: in0: the comma"},
           {"pattern;in0\nA;0,5\nB;1.500", "in:3: in0: the point"},
           {"pattern;in0;in1\nA;1.500;900\nB;1500;900", "in:2: in0: the point"},
           {"pattern,in0,comment\nA,1,500", R"(in:2: "1,500" may be one number)"},
           {"pattern,in0,inn1\nA,1,1", R"(unknown column "inn1"; the closest is "in1")"},
           {"pattern,in0\nA,1,500", "in:2: cell 3 holds \"500\""},
           {"pattern,in0,in1\nA,1", "in:2: in1 is empty"},
           {"pattern,in0,IN0\nA,1,1", "in:1: two columns are named \"in0\""},
           {"patern,in0\nA,1", "the closest is \"patern\""},
           {"pattern,in0\ncaf\xE9,1", "\"caf?\" (save the file as UTF-8)"}}) {
    EXPECT_THAT(
        [&] {
          art2::read_patterns({"in", entry.first});
        },
        testing::ThrowsMessage<UserError>(HasSubstr(entry.second)));
  }
}

}  // namespace
}  // namespace frogsim::test
