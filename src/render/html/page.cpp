#include "src/render/html/page.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "src/render/html/escape.h"
#include "src/support/lines.h"
#include "src/support/text.h"

namespace frogsim {

std::string_view page_asset(std::string_view file_name);  // Made by frogsim_embed().

namespace {

constexpr std::size_t kMostRows = 1000;

std::string_view alignment_of(const Column& column) {
  return column.is_right_aligned() ? R"( class="count")" : "";
}

}  // namespace

void HtmlPage::add_verdict(bool is_ok, std::string_view text) {
  body_ +=
      fmt::format("<p class=\"verdict {}\">{}</p>\n", is_ok ? "pass" : "fail", html_escaped(text));
}

void HtmlPage::add_heading(std::string_view text) {
  body_ += fmt::format("<h2>{}</h2>\n", html_escaped(text));
}

void HtmlPage::add_paragraph(std::string_view text) {
  body_ += fmt::format("<p>{}</p>\n", html_escaped(text));
}

void HtmlPage::add_lines(std::string_view text) {
  for (Lines lines{text}; lines.next();) {
    if (!lines.text().empty()) add_paragraph(lines.text());
  }
}

void HtmlPage::add_table(const Table& table) {
  add_heading(table.title);
  body_ += "<div class=\"table\"><table>\n<thead><tr>";
  for (const Column& column : table.columns)
    body_ += fmt::format("<th{}>{}</th>", alignment_of(column), html_escaped(column.name));
  body_ += "</tr></thead>\n<tbody>\n";
  for (const Row& row : std::span{table.rows}.first(std::min(table.rows.size(), kMostRows))) {
    body_ += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i)
      body_ += fmt::format("<td{}>{}</td>", alignment_of(table.columns[i]),
                           html_escaped(table.columns[i].text(row[i])));
    body_ += "</tr>\n";
  }
  body_ += "</tbody></table></div>\n";
  if (table.rows.size() > kMostRows) {
    add_paragraph(fmt::format("And {}; --format json lists them all.",
                              counted(table.rows.size() - kMostRows, "more row")));
  }
}

void HtmlPage::add_data(std::string_view id, std::string_view json) {
  body_ += fmt::format(R"(<script type="application/json" id="{}">)", html_escaped(id));
  // In JSON a < can only be inside a string, where this spelling cannot end the script element.
  for (const char letter : json) {
    if (letter == '<') {
      body_ += "\\u003c";
    } else {
      body_ += letter;
    }
  }
  body_ += "</script>\n";
}

void HtmlPage::add_trusted_svg(std::string_view svg) {
  body_ += fmt::format("<figure>{}</figure>\n", svg_element_of(svg));
}

void HtmlPage::add_trusted_script(std::string_view javascript) {
  body_ += fmt::format("<script>\n{}</script>\n", javascript);
}

std::string HtmlPage::html() const {
  return fmt::format(fmt::runtime(page_asset("page.html")), fmt::arg("title", html_escaped(title_)),
                     fmt::arg("style", std::string{page_asset("page.css")} + style_),
                     fmt::arg("body", body_));
}

}  // namespace frogsim
