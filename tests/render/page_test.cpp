#include "src/render/html/page.h"

#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

TEST(HtmlPage, KeepsTextAsText) {
  const std::string text = "<x>&\"{}";
  HtmlPage page{text, Tone::kFail, text, {text, text, {text}, {text}}};
  page.add_lines(text);
  page.add_paragraph(text);
  page.add_table({"key", text, {{text, Column::Type::kText}, {"value"}}, {{text, 0.54_v}}});
  page.add_base64("data", text);
  EXPECT_THAT(page.html(), Not(HasSubstr("<x>")));
  EXPECT_THAT(page.html(), HasSubstr("<td>&lt;x&gt;&amp;&quot;{}</td><td>0.54</td>"));
}

TEST(HtmlPage, SaysWhenItCutsATableShortAndKeepsTheFailingRows) {
  HtmlPage page{"title", Tone::kPlain, "", {}};
  std::vector<Tone> tones(1002, Tone::kPlain);
  tones.back() = Tone::kFail;
  page.add_table({"key", "title", {{"value"}}, std::vector<Row>(1002, Row{kOne})}, tones);
  EXPECT_THAT(page.html(), testing::AllOf(HasSubstr("And 2 more rows"), HasSubstr(">fails<")));
}

}  // namespace
}  // namespace frogsim::test
