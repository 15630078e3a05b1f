#include "src/render/html/page.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "src/render/html/escape.h"
#include "src/render/result_colour.h"
#include "src/support/text.h"

namespace frogsim {

std::string_view page_asset(std::string_view file_name);  // Made by frogsim_embed().

namespace {

constexpr std::size_t kMostRows = 1000;
constexpr std::size_t kLongestUnbroken = 30;
constexpr std::size_t kMostSettingsInLine = 4;

// In the order of Tone.
constexpr std::array kToneClasses{"plain", "pass", "fail", "doubt", "tightest"};
/// So that a row does not stand out by its colour alone.
constexpr std::array kToneMarks{"", "", "fails", "in doubt", "tightest"};

const char* class_of(Tone tone) { return kToneClasses.at(static_cast<std::size_t>(tone)); }

std::string_view alignment_of(const Column& column) {
  return column.is_right_aligned() ? R"( class="count")" : "";
}

std::string swatch_for(const Column& column, const Cell& cell) {
  constexpr std::array<std::string_view, 4> kColumnsOfResults{"kind", "beyond", "gives",
                                                              "then_gives"};
  const auto* text = std::get_if<std::string>(&cell);
  // The kinds of element are in capitals.
  if (text == nullptr || text->empty() || *text != lower_case(*text) ||
      std::ranges::count(kColumnsOfResults, column.name) == 0)
    return {};
  return fmt::format(R"(<i class="swatch" style="background:{}"></i>)", colour_of_result(*text));
}

std::string settings_markup(const std::vector<std::string>& settings) {
  if (settings.empty()) return "the defaults";
  std::string all = "<code>" + html_escaped(fmt::to_string(fmt::join(settings, ", "))) + "</code>";
  if (settings.size() <= kMostSettingsInLine) return all;
  return fmt::format("<details><summary>{} in force</summary>{}</details>", settings.size(), all);
}

}  // namespace

HtmlPage::HtmlPage(std::string title, Tone tone, std::string_view verdict,
                   const Provenance& provenance)
    : title_(std::move(title)),
      body_(fmt::format(
          fmt::runtime(page_asset("header.html")), fmt::arg("title", html_escaped(title_)),
          fmt::arg("tone", class_of(tone)), fmt::arg("verdict", html_escaped(verdict)),
          fmt::arg("command", html_escaped(provenance.command)),
          fmt::arg("input", html_escaped(fmt::to_string(fmt::join(provenance.inputs, "; ")))),
          fmt::arg("settings", settings_markup(provenance.settings)),
          fmt::arg("version", html_escaped(provenance.version)))) {}

void HtmlPage::add_paragraph(std::string_view text, Tone tone) {
  body_ += fmt::format("<p class=\"remark {}\">{}</p>\n", class_of(tone), html_escaped(text));
}

void HtmlPage::add_lines(std::string_view text) {
  if (trimmed(text).empty()) return;
  body_ += "<p class=\"lines\">";
  for (text = trimmed(text); !text.empty();) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    body_ += html_escaped(text.substr(0, end)) + '\n';
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  body_ += "</p>\n";
}

void HtmlPage::add_row(const Table& table, const Row& row, const Tone* tone) {
  body_ += tone == nullptr
               ? "<tr>"
               : fmt::format(R"(<tr class="{}"><td class="mark">{}</td>)", class_of(*tone),
                             kToneMarks.at(static_cast<std::size_t>(*tone)));
  for (std::size_t i = 0; i < row.size(); ++i) {
    const Column& column = table.columns[i];
    const std::string text = column.text(row[i]);
    body_ += fmt::format("<td{}>{}{}</td>",
                         text.size() > kLongestUnbroken ? R"( class="long")" : alignment_of(column),
                         swatch_for(column, row[i]), html_escaped(text));
  }
  body_ += "</tr>\n";
}

void HtmlPage::add_table(const Table& table, std::span<const Tone> tones) {
  const std::size_t marked =
      tones.size() - static_cast<std::size_t>(std::ranges::count(tones, Tone::kPlain));
  body_ += fmt::format("<h2>{}</h2>\n<div class=\"table\"><table>\n<thead><tr>{}",
                       html_escaped(table.title), marked > 0 ? "<th></th>" : "");
  for (const Column& column : table.columns)
    body_ += fmt::format("<th{}>{}</th>", alignment_of(column), html_escaped(column.name));
  body_ += "</tr></thead>\n<tbody>\n";
  std::size_t room_for_marked = std::min(marked, kMostRows);
  std::size_t room_for_plain = kMostRows - room_for_marked;
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    std::size_t& room = marked > 0 && tones[i] != Tone::kPlain ? room_for_marked : room_for_plain;
    if (room == 0) continue;
    --room;
    add_row(table, table.rows[i], marked > 0 ? &tones[i] : nullptr);
  }
  body_ += "</tbody></table></div>\n";
  if (table.rows.size() > kMostRows) {
    add_paragraph(fmt::format("And {}; --format json lists them all.",
                              counted(table.rows.size() - kMostRows, "more row")));
  }
}

void HtmlPage::add_base64(std::string_view id, std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Encoder = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  body_ += fmt::format(R"(<script type="text/plain" id="{}">)", html_escaped(id));
  body_.append(Encoder{bytes.data()}, Encoder{bytes.data() + bytes.size()});
  body_ += "</script>\n";
}

void HtmlPage::add_trusted_plot(std::string_view svg) {
  body_ += fmt::format("<figure class=\"plot\">{}</figure>\n", svg_element_of(svg));
  add_trusted_script(page_asset("plot_tips.js"));
}

void HtmlPage::add_trusted_script(std::string_view javascript) {
  body_ += fmt::format("<script type=\"module\">\n{}</script>\n", javascript);
}

std::string HtmlPage::html() const {
  return fmt::format(fmt::runtime(page_asset("page.html")), fmt::arg("title", html_escaped(title_)),
                     fmt::arg("style", std::string{page_asset("page.css")} + style_),
                     fmt::arg("body", body_));
}

}  // namespace frogsim
