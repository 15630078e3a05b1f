#include "tests/support/report.h"

#include <nlohmann/json.hpp>

namespace frogsim::test {
namespace {

std::string text_of(const nlohmann::json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

std::vector<std::string> Report::column(const std::string& list, const std::string& name) const {
  std::vector<std::string> cells;
  for (const Record& record : lists.at(list)) cells.push_back(record.at(name));
  return cells;
}

std::vector<Record> Report::untimed_rows() const {
  std::vector<Record> rows = lists.at("rows");
  for (Record& row : rows)
    std::erase_if(row, [](const auto& cell) { return cell.first.ends_with("_ps"); });
  return rows;
}

std::set<std::string> Report::kinds() const {
  const std::vector<std::string> all = column("findings", "kind");
  return {all.begin(), all.end()};
}

Report report_of(const Sandbox& sandbox, const Arguments& arguments) {
  const Finished finished = sandbox.frogsim(arguments + Arguments{"--format", "json"});
  if (finished.status > 1 && finished.out.empty())
    throw std::runtime_error("frogsim refused: " + finished.err);
  Report report{finished.status, {}, {}};
  const nlohmann::json json = nlohmann::json::parse(finished.out);
  for (const auto& member : json.items()) {
    if (!member.value().is_array()) {
      report.fields[member.key()] = text_of(member.value());
      continue;
    }
    std::vector<Record>& list = report.lists[member.key()];
    for (const auto& object : member.value()) {
      Record& record = list.emplace_back();
      for (const auto& field : object.items()) record[field.key()] = text_of(field.value());
    }
  }
  return report;
}

Report run_on(const std::string& circuit, std::string_view input, const Arguments& assignments) {
  const Sandbox sandbox;
  return report_of(sandbox,
                   Arguments{"run", circuit, sandbox.write("input", input)} + set(assignments));
}

}  // namespace frogsim::test
