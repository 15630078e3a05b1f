#include "src/wave/scaled_copies.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace frogsim {

ScaledCopies::ScaledCopies(const std::vector<VcdVariable>& originals) {
  std::size_t codes = 0;
  for (const VcdVariable& original : originals) {
    codes = std::max(codes, static_cast<std::size_t>(original.code) + 1);
    if (original.name.starts_with("gtkwave.")) scope_ = "gtkwave_.";
  }
  copy_of_code_.resize(codes);
}

std::string ScaledCopies::name_for(std::string_view original) const {
  return fmt::format("{}{}_scaled", scope_, original);
}

void ScaledCopies::add(const VcdVariable& original, GraphScale scale, Time last_change) {
  last_change_ = std::max(last_change_, last_change);
  const Copy*& copy = copy_of_code_[static_cast<std::size_t>(original.code)];
  if (copy == nullptr) {
    const auto code = static_cast<VcdCode>(copy_of_code_.size() + copies_.size());
    copy = &copies_.emplace_back(Copy{{{}, code, original.type}, to_string(code) + '\n', scale});
  }
  variables_.push_back(
      {names_.emplace_back(name_for(original.name)), copy->variable.code, original.type});
}

std::string_view ScaledCopies::woven_into(std::string_view lines) {
  if (copies_.empty() || is_past_last_change_) return lines;
  // In Boolean logic only a net that never moves needs a copy, so most of a dump goes unread.
  if (const std::size_t stamp = lines.rfind("\n#"); stamp != std::string_view::npos) {
    Time::rep time = 0;
    std::from_chars(lines.data() + stamp + 2, lines.data() + lines.size(), time);
    is_past_last_change_ = Time{time} > last_change_;
  }
  woven_.clear();
  std::size_t copied = 0;
  for (std::size_t start = 0, end = 0; start < lines.size(); start = end + 1) {
    end = lines.find('\n', start);
    if (lines[start] != 'r' && lines[start] != 'b') continue;
    std::size_t code = 0;
    std::size_t code_start = end;
    for (; lines[code_start - 1] != ' '; --code_start)
      code =
          code * kCodeLetters + static_cast<std::size_t>(lines[code_start - 1] - kFirstCodeLetter);
    if (copy_of_code_[code] == nullptr) continue;
    woven_ += lines.substr(copied, end + 1 - copied);
    woven_ += lines.substr(start, code_start - start);
    woven_ += copy_of_code_[code]->line_end;
    copied = end + 1;
  }
  return woven_ += lines.substr(copied);
}

std::string ScaledCopies::epilogue(Time end) const {
  if (copies_.empty()) return {};
  std::string text;
  for (const auto edge : {&GraphScale::high, &GraphScale::low}) {
    text += fmt::format("#{}\n", (end += kPicosecond).count());
    for (const auto& [variable, line_end, scale] : copies_) {
      text += vcd_text(variable.type == VcdType::kReal
                           ? Sample{scale.*edge}
                           : Sample{static_cast<std::int64_t>(scale.*edge)});
      text += line_end;
    }
  }
  return text;
}

}  // namespace frogsim
