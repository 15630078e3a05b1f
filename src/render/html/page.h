#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "src/results/table.h"

namespace frogsim {

/// One HTML file that works offline, built from top to bottom. Text is escaped; the `add_trusted`
/// functions take what frogsim itself wrote, as it is.
class HtmlPage {
 public:
  explicit HtmlPage(std::string title) : title_(std::move(title)) {}

  void add_verdict(bool is_ok, std::string_view text);
  void add_heading(std::string_view text);
  void add_paragraph(std::string_view text);
  /// A paragraph for each line that is not empty.
  void add_lines(std::string_view text);
  /// Under its title. A very long table is cut short, and says so.
  void add_table(const Table& table);
  /// For a later script to read: JSON.parse(document.getElementById(id).textContent).
  void add_data(std::string_view id, std::string_view json);

  /// A whole SVG document, scaled down to the page's width if need be.
  void add_trusted_svg(std::string_view svg);
  void add_trusted_markup(std::string_view html) { body_ += html; }
  void add_trusted_style(std::string_view css) { style_ += css; }
  void add_trusted_script(std::string_view javascript);

  std::string html() const;

 private:
  std::string title_, style_, body_;
};

/// An SVG document without its XML prologue, which has no place inside HTML.
inline std::string_view svg_element_of(std::string_view svg) {
  return svg.substr(svg.find("<svg"));
}

}  // namespace frogsim
