#include "src/render/html/page.h"

#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

TEST(HtmlPage, KeepsTextAsText) {
  const std::string text = "<x>&\"{}";
  HtmlPage page{text};
  page.add_verdict(false, text);
  page.add_paragraph(text);
  page.add_table({"key", text, {{text, Column::Type::kText}, {"value"}}, {{text, 0.54_v}}});
  page.add_data("data", R"(["</script><x>"])");
  EXPECT_THAT(page.html(), Not(HasSubstr("<x>")));
  EXPECT_THAT(page.html(), HasSubstr("<td>&lt;x&gt;&amp;&quot;{}</td><td>0.54</td>"));
}

TEST(HtmlPage, SaysWhenItCutsATableShort) {
  HtmlPage page{"title"};
  page.add_table({"key", "title", {{"value"}}, std::vector<Row>(1002, Row{kOne})});
  EXPECT_THAT(page.html(), HasSubstr("And 2 more rows"));
}

}  // namespace
}  // namespace frogsim::test
