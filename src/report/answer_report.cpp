#include "src/report/answer_report.h"

#include "src/render/html/escape.h"
#include "src/render/html/page.h"

namespace frogsim {

std::string answer_report(const Answer& answer, const std::string& command) {
  HtmlPage page{answer.title};
  page.add_trusted_markup("<p><code>" + html_escaped(command) + "</code></p>\n");
  // A plot says what the lead would have drawn in characters.
  if (answer.plot.empty()) page.add_lines(answer.lead);
  page.add_lines(answer.conclusion);
  if (!answer.plot.empty()) page.add_trusted_svg(answer.plot);
  for (const Table& table : answer.tables) {
    if (!table.rows.empty() && !table.is_for_machines) page.add_table(table);
  }
  return page.html();
}

}  // namespace frogsim
