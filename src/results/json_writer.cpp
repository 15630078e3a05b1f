#include <nlohmann/json.hpp>
#include <utility>

#include "src/results/answer.h"
#include "src/results/result_writer.h"

namespace frogsim {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Cell& cell) {
  if (const auto* count = std::get_if<std::int64_t>(&cell)) return *count;
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* time = std::get_if<Time>(&cell)) return time->count();
  if (const auto* real = std::get_if<double>(&cell)) return *real;
  if (const auto* value = std::get_if<Value>(&cell)) {
    return static_cast<double>(value->steps()) / Value::kStepsPerOne;
  }
  return nullptr;
}

Json to_json(const std::vector<Column>& columns, const Row& row) {
  Json object = Json::object();
  for (std::size_t i = 0; i < row.size(); ++i) object[columns[i].key()] = to_json(row[i]);
  return object;
}

Json to_json(const Finding& finding) {
  return {{"kind", finding.kind},     {"time_ps", finding.time.count()},
          {"during", finding.during}, {"element", finding.element},
          {"what", finding.what},     {"advice", finding.advice},
          {"count", finding.count}};
}

/// An object of lists and then plain members. Its frame is written by hand, an item to a line, so
/// that rows can stream.
class JsonStream {
 public:
  explicit JsonStream(OutputFile& out) : out_(out) { out_.write("{\n"); }

  void open_list(std::string_view key) {
    close_list();
    out_.print("  {}: [", text(key));
    items_ = 0;
  }
  void item(const Json& json) { out_.print("{}\n    {}", (*items_)++ == 0 ? "" : ",", text(json)); }
  void list(const Table& table) {
    open_list(table.key);
    for (const Row& row : table.rows) item(to_json(table.columns, row));
  }
  void verbatim(std::string_view key, std::string_view json) {
    close_list();
    out_.print("  {}: {},\n", text(key), json);
  }
  void finish(Json members, const Provenance& provenance) {
    if (!provenance.command.empty()) {
      members["command"] = provenance.command;
      members["version"] = provenance.version;
      // Not an ordered object, which searches for each of what may be many thousands of keys.
      nlohmann::json settings = nlohmann::json::object();
      for (const std::string& each : provenance.settings)
        settings[each.substr(0, each.rfind('='))] = each.substr(each.rfind('=') + 1);
      verbatim("settings", settings.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
    close_list();
    out_.print("{}\n", text(members, 2).substr(2));  // Without its own opening line.
  }

 private:
  static std::string text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
  }
  void close_list() {
    if (items_) out_.write(*items_ == 0 ? "],\n" : "\n  ],\n");
    items_.reset();
  }

  OutputFile& out_;
  std::optional<std::size_t> items_;  ///< In the open list.
};

class JsonWriter : public ResultWriter {
 public:
  JsonWriter(OutputFile& out, std::vector<Column> columns, Provenance provenance)
      : json_(out), columns_(std::move(columns)), provenance_(std::move(provenance)) {
    json_.open_list("rows");
  }

  void row(const Row& row) override { json_.item(to_json(columns_, row)); }

  void finish(std::span<const Table> tables, const Outcome& outcome) override {
    for (const Table& table : tables) json_.list(table);
    json_.open_list("notes");
    for (const Finding& note : outcome.findings.notes()) json_.item(to_json(note));
    json_.open_list("findings");
    for (const Finding& failure : outcome.findings.failures()) json_.item(to_json(failure));
    json_.open_list("undecided");
    for (const Finding& gap : outcome.findings.undecided()) json_.item(to_json(gap));
    json_.open_list("waived");
    for (const Finding& waived : outcome.findings.waived()) json_.item(to_json(waived));
    json_.finish({{"circuit", outcome.circuit},
                  {"elements", outcome.elements},
                  {"changes", outcome.changes},
                  {"simulated_ps", outcome.simulated.count()},
                  {"interrupted", outcome.interrupted},
                  {"verdict", verdict_line(outcome)},
                  {"ok", outcome.findings.ok() && !outcome.interrupted}},
                 provenance_);
  }

 private:
  JsonStream json_;
  std::vector<Column> columns_;
  Provenance provenance_;
};

}  // namespace

std::unique_ptr<ResultWriter> json_writer(OutputFile& out, std::vector<Column> columns,
                                          Provenance provenance) {
  return std::make_unique<JsonWriter>(out, std::move(columns), std::move(provenance));
}

void print_json(OutputFile& out, const Answer& answer, const Provenance& provenance) {
  JsonStream json{out};
  for (const Table& table : answer.tables) json.list(table);
  if (!answer.shard.empty()) json.verbatim("shard", answer.shard);
  Json members;
  for (const auto& [key, cell] : answer.facts) members[key] = to_json(cell);
  members["ok"] = answer.ok && !answer.is_undecided;
  json.finish(members, provenance);
}

}  // namespace frogsim
