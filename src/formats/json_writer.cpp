#include <nlohmann/json.hpp>
#include <utility>

#include "src/formats/result_writer.h"

namespace frogsim {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Cell& cell) {
  if (const auto* count = std::get_if<std::int64_t>(&cell)) return *count;
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* value = std::get_if<Value>(&cell)) {
    return static_cast<double>(value->steps()) / Value::kStepsPerOne;
  }
  return nullptr;
}

Json to_json(const std::vector<Column>& columns, const Row& row) {
  Json object = Json::object();
  for (std::size_t i = 0; i < row.size(); ++i) object[columns[i].name] = to_json(row[i]);
  return object;
}

Json to_json(const Finding& finding) {
  return {{"kind", finding.kind},     {"time_ps", finding.time.count()},
          {"during", finding.during}, {"element", finding.element},
          {"what", finding.what},     {"advice", finding.advice},
          {"count", finding.count}};
}

/// The frame is written by hand, an item to a line, because the rows stream.
class JsonWriter : public ResultWriter {
 public:
  JsonWriter(OutputFile& out, std::vector<Column> columns)
      : out_(out), columns_(std::move(columns)) {
    out_.write("{\n");
    open_list("rows");
  }

  void row(const Row& row) override { item(to_json(columns_, row)); }

  void finish(std::span<const Table> tables, const Outcome& outcome) override {
    for (const Table& table : tables) {
      next_list(table.key);
      for (const Row& row : table.rows) item(to_json(table.columns, row));
    }
    next_list("notes");
    for (const Finding& note : outcome.findings.notes()) item(to_json(note));
    next_list("findings");
    for (const Finding& failure : outcome.findings.failures()) item(to_json(failure));
    close_list();

    const Json summary{{"circuit", outcome.circuit},
                       {"elements", outcome.elements},
                       {"changes", outcome.changes},
                       {"simulated_ps", outcome.simulated.count()},
                       {"interrupted", outcome.interrupted},
                       {"ok", outcome.findings.ok() && !outcome.interrupted}};
    out_.print("{}\n", text(summary, 2).substr(2));  // Without its own opening line.
  }

 private:
  static std::string text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
  }
  void open_list(std::string_view key) {
    out_.print("  {}: [", text(key));
    list_is_empty_ = true;
  }
  void item(const Json& json) {
    out_.print("{}\n    {}", std::exchange(list_is_empty_, false) ? "" : ",", text(json));
  }
  void close_list() { out_.write(list_is_empty_ ? "],\n" : "\n  ],\n"); }
  void next_list(std::string_view key) {
    close_list();
    open_list(key);
  }

  OutputFile& out_;
  std::vector<Column> columns_;
  bool list_is_empty_ = true;
};

}  // namespace

std::unique_ptr<ResultWriter> json_writer(OutputFile& out, std::vector<Column> columns) {
  return std::make_unique<JsonWriter>(out, std::move(columns));
}

}  // namespace frogsim
