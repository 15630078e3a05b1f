#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "src/results/result_writer.h"
#include "src/results/table.h"

namespace frogsim {

/// How a verdict or a row looks.
enum class Tone : std::uint8_t {
  kPlain,
  kPass,
  kFail,
  kInDoubt,  ///< Undecided, unfinished or passed only in part.
  kTightest,
};

/// One HTML file that works offline, built from top to bottom. Text is escaped; the `add_trusted`
/// functions take what frogsim itself wrote, as it is.
class HtmlPage {
 public:
  /// Every page starts with its verdict, and what it takes to make the page again.
  HtmlPage(std::string title, Tone tone, std::string_view verdict, const Provenance& provenance);

  /// One in doubt, or failing, stands out.
  void add_paragraph(std::string_view text, Tone tone = Tone::kPlain);
  /// Text that was laid out for a terminal.
  void add_lines(std::string_view text);
  /// Under its title. `tones` has one for each row, or none. A very long table is cut short, plain
  /// rows first, and says so.
  void add_table(const Table& table, std::span<const Tone> tones = {});
  /// For a script to read, from the text of the element with that id.
  void add_base64(std::string_view id, std::string_view bytes);

  /// An SVG document from a Chart. Pointing at anything in it that has a title shows that.
  void add_trusted_plot(std::string_view svg);
  void add_trusted_markup(std::string_view html) { body_ += html; }
  void add_trusted_style(std::string_view css) { style_ += css; }
  void add_trusted_script(std::string_view javascript);

  std::string html() const;

 private:
  void add_row(const Table& table, const Row& row, const Tone* tone);

  std::string title_, style_, body_;
};

/// An SVG document without its XML prologue, which has no place inside HTML.
inline std::string_view svg_element_of(std::string_view svg) {
  return svg.substr(svg.find("<svg"));
}

}  // namespace frogsim
