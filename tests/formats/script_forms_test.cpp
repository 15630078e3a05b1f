#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

TEST(Scripts, GiveOneResultHoweverTheyWereSaved) {
  for (const char* text : {
           "op,a1,a2,b\nwrite,0.8,0.7,0.9\nread,0.8,0.7,\n",
           "\xEF\xBB\xBFop,a1,a2,b\r\nwrite,0.8,0.7,0.9\r\nread,0.8,0.7,\r\n,,,\r\n",
           "op,a1,a2,b\rwrite,0.8,0.7,0.9\rread,0.8,0.7",
           "My test, day 1\n\n OP , A1 , A2 , B \n\nWrite, .8, 7E-1, 0.90\n# then\nREAD, .8, .7, "
           "0\n",
           "comment,op,a1,a2,b\n#1,write,0.8,0.7,0.9\n# then\n#2,read,0.8,0.7,\n",
           "sep=;\nb;a2;a1;op\n0,9;0,7;0,8;write\n;0,7;0,8;read\n",
           "op\ta1\ta2\tb\nwrite\t0.8\t0.7\t0.9\nread\t0.8\t0.7\t\n",
           "\"op\",\"a1\",\"a2\",\"b\",comment,\nwrite,\"0,8\",0.7,0.9,\"two\nlines, "
           "too\",\nread,0.8,0.7,,,\n",
       }) {
    EXPECT_THAT(run_on("chain", text).column("rows", "out"), ElementsAre("0.0", "0.105")) << text;
  }
}

}  // namespace
}  // namespace frogsim::test
