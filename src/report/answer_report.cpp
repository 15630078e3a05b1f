#include "src/report/answer_report.h"

#include <algorithm>

#include "src/render/html/page.h"
#include "src/support/lines.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostRangesInVerdict = 3;
/// Of a table or a text, about what the first screen has room for.
constexpr std::size_t kLinesInSight = 16;

/// Null if the table has no such column, or the cell is of another type.
template <typename Type>
const Type* cell_in(const Table& table, const Row& row, std::string_view column) {
  const auto position = static_cast<std::size_t>(
      std::ranges::find(table.columns, column, &Column::name) - table.columns.begin());
  return position < row.size() ? std::get_if<Type>(&row[position]) : nullptr;
}

Tone tone_of_result(const std::string& result) {
  if (result.starts_with("pass") || result == "shown" || result == "note" || result == "proved")
    return Tone::kPlain;
  // Some tables give a failure as "KIND at ELEMENT".
  const bool fails =
      lower_case(result).starts_with("fail") || result.find(" at ") != std::string::npos;
  return fails ? Tone::kFail : Tone::kInDoubt;
}

Tone tone_of(const Table& table, const Row& row) {
  for (const char* column : {"failures", "with_findings"}) {
    const auto* count = cell_in<std::int64_t>(table, row, column);
    if (count != nullptr && *count > 0) return Tone::kFail;
  }
  const auto* slack = cell_in<Time>(table, row, "slack");
  const auto* bound = cell_in<std::string>(table, row, "bound");
  if ((slack != nullptr && *slack < Time{}) || (bound != nullptr && *bound == "never passes"))
    return Tone::kFail;
  const auto* result = cell_in<std::string>(table, row, "result");
  return result != nullptr ? tone_of_result(*result) : Tone::kPlain;
}

std::optional<std::size_t> tightest_row(const Table& table) {
  std::optional<std::size_t> tightest;
  Time least = kNever;
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const auto* slack = cell_in<Time>(table, table.rows[i], "slack");
    if (slack == nullptr || *slack >= least) continue;
    least = *slack;
    tightest = i;
  }
  return tightest;
}

std::vector<Tone> tones_of(const Table& table) {
  std::vector<Tone> tones;
  tones.reserve(table.rows.size());
  for (const Row& row : table.rows) tones.push_back(tone_of(table, row));
  if (const auto tightest = tightest_row(table); tightest && tones[*tightest] == Tone::kPlain)
    tones[*tightest] = Tone::kTightest;
  return tones;
}

/// The one figure that a reader wants of a table, if it has one.
std::string gist_of(const Table& table) {
  if (const auto tightest = tightest_row(table)) {
    const Row& row = table.rows[*tightest];
    return fmt::format("The tightest slack is {}: {}. ",
                       to_string(*cell_in<Time>(table, row, "slack")), cell_text(row.front()));
  }
  std::string ranges;
  std::optional<Time> longest;
  std::int64_t samples = 0;
  std::int64_t failures = 0;
  for (const Row& row : table.rows) {
    const auto* from = cell_in<Time>(table, row, "from");
    const auto* to = cell_in<Time>(table, row, "to");
    if (table.key == "safe" && from != nullptr && to != nullptr &&
        table.rows.size() <= kMostRangesInVerdict)
      ranges += fmt::format("{} is safe from {} to {}. ", cell_text(row.front()), to_string(*from),
                            to_string(*to));
    if (const auto* length = cell_in<Time>(table, row, "longest"))
      longest = std::max(longest.value_or(*length), *length);
    const auto* tried = cell_in<std::int64_t>(table, row, "samples");
    const auto* failed = cell_in<std::int64_t>(table, row, "failures");
    if (tried == nullptr || failed == nullptr) continue;
    samples += *tried;
    failures += *failed;
  }
  if (longest) return fmt::format("The longest path takes {}.", to_string(*longest));
  if (samples == 0) return ranges;
  return fmt::format("{} of {} failed. ", failures,
                     counted(static_cast<std::size_t>(samples), "sample"));
}

/// Of the lines that start with `word`.
std::string_view last_line(std::string_view text, std::string_view word) {
  std::string_view found;
  for (Lines lines{text}; lines.next();) {
    if (lines.text().starts_with(word)) found = lines.text();
  }
  return found;
}

struct Verdict {
  Tone tone;
  std::string text;
};

Verdict verdict_of(const Answer& answer) {
  const std::string told = answer.lead + '\n' + answer.conclusion;
  const std::string_view rest =
      trimmed(answer.conclusion.empty() ? answer.lead : answer.conclusion);
  std::string gist = answer.tables.empty() ? "" : gist_of(answer.tables.front());
  if (gist.empty()) gist = rest.substr(0, rest.find('\n'));
  // A sentence that leads on to the next line stays with that.
  if (const std::size_t stop = gist.rfind(". "); gist.ends_with(':') && stop != std::string::npos)
    gist.resize(stop + 1);
  if (gist.empty()) gist = answer.title;
  const auto stated = [&](Tone tone, std::string_view word) {
    const std::string_view line = last_line(told, word);
    return Verdict{tone,
                   line.empty() ? fmt::format("{}: {}", word, trimmed(gist)) : std::string{line}};
  };
  if (!last_line(told, "INTERRUPTED").empty()) return stated(Tone::kInDoubt, "INTERRUPTED");
  if (!answer.ok && !answer.is_measurement) return stated(Tone::kFail, "FAIL");
  if (answer.is_undecided) return stated(Tone::kInDoubt, "UNDECIDED");
  if (!last_line(told, "Shard ").empty()) return stated(Tone::kInDoubt, "Shard ");
  if (!answer.ok) return stated(Tone::kFail, "MEASURED, WITH FAILURES");
  // Only what says that it passed is green. A coverage or a path is neither a pass nor a failure.
  const bool says_pass = !last_line(told, "PASS").empty();
  const Tone plain = says_pass ? Tone::kPass : Tone::kPlain;
  return stated(answer.has_caveats ? Tone::kInDoubt : plain, says_pass ? "PASS" : "RESULT");
}

/// The few rows of a long table that need a look come first, by themselves.
void add_table(HtmlPage& page, const Table& table) {
  const std::vector<Tone> tones = tones_of(table);
  Table marked{{}, table.title + ": the rows to look at", table.columns, {}};
  std::vector<Tone> their_tones;
  bool is_one_out_of_sight = false;
  for (std::size_t i = 0; i < tones.size() && marked.rows.size() <= kLinesInSight; ++i) {
    if (tones[i] == Tone::kPlain) continue;
    marked.rows.push_back(table.rows[i]);
    their_tones.push_back(tones[i]);
    is_one_out_of_sight = i >= kLinesInSight;
  }
  if (is_one_out_of_sight && marked.rows.size() <= kLinesInSight)
    page.add_table(marked, their_tones);
  page.add_table(table, tones);
}

}  // namespace

std::string answer_report(const Answer& answer, const Provenance& provenance) {
  const auto [tone, verdict] = verdict_of(answer);
  HtmlPage page{answer.title, tone, verdict, provenance};
  const auto add_text = [&, &verdict = verdict](std::string_view text) {
    if (!verdict.ends_with(trimmed(text))) page.add_lines(text);
  };
  // A plot says what the lead would have drawn in characters.
  answer.plot.empty() ? add_text(answer.lead) : page.add_trusted_plot(answer.plot);
  const bool is_brief =
      std::ranges::count(answer.conclusion, '\n') <= std::ptrdiff_t{kLinesInSight} / 2;
  if (is_brief) add_text(answer.conclusion);
  for (const auto* tables : {&answer.plot_tables, &answer.tables}) {
    for (const Table& table : *tables) {
      if (!table.rows.empty() && !table.is_for_machines) add_table(page, table);
    }
  }
  if (!is_brief) add_text(answer.conclusion);
  return page.html();
}

}  // namespace frogsim
