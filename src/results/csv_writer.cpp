#include <csv.h>

#include "src/results/answer.h"
#include "src/results/result_writer.h"

namespace frogsim {
namespace {

std::string text_cell(std::string text) {
  // What already looks guarded is guarded too, or -x and '-x would come out alike.
  const std::size_t start = text.find_first_of("=+-@\t\r");
  if (start != std::string::npos && start == text.find_first_not_of('\'')) text.insert(0, 1, '\'');
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

class CsvWriter : public ResultWriter {
 public:
  CsvWriter(OutputFile& out, std::vector<Column> columns)
      : out_(out), columns_(std::move(columns)) {}

  void row(const Row& row) override {
    for (const Cell& cell : row) {
      if (&cell != row.data()) out_.write(",");
      if (const auto* count = std::get_if<std::int64_t>(&cell)) out_.print("{}", *count);
      if (const auto* time = std::get_if<Time>(&cell)) out_.print("{}", time->count());
      if (const auto* real = std::get_if<double>(&cell)) out_.print("{}", *real);
      if (const auto* value = std::get_if<Value>(&cell)) {
        const bool is_padded =
            columns_[static_cast<std::size_t>(&cell - row.data())].decimals == Value::kDecimals;
        out_.write(is_padded ? fixed_text(*value, Value::kDecimals) : to_string(*value));
      }
      if (const auto* text = std::get_if<std::string>(&cell)) out_.write(text_cell(*text));
    }
    out_.write("\n");
  }

  void finish(std::span<const Table> /*tables*/, const Outcome& /*outcome*/) override {}

 private:
  OutputFile& out_;
  std::vector<Column> columns_;
};

}  // namespace

std::unique_ptr<ResultWriter> csv_writer(OutputFile& out, const std::vector<Column>& columns) {
  auto writer = std::make_unique<CsvWriter>(out, columns);
  Row header;
  for (const Column& column : columns) header.emplace_back(column.key());
  writer->row(header);
  return writer;
}

void print_csv(OutputFile& out, const Table& table) {
  const auto writer = csv_writer(out, table.columns);
  for (const Row& row : table.rows) writer->row(row);
}

}  // namespace frogsim
