#include "src/formats/toml_reader.h"

#include <toml++/toml.h>

#include <algorithm>
#include <utility>

#include "src/formats/text.h"

namespace frogsim {
namespace {

struct Leaf {
  std::string key;
  const toml::node* node;
};

// NOLINTNEXTLINE(misc-no-recursion): toml++ limits how deep tables nest.
void collect(const toml::table& table, const std::string& prefix, std::vector<Leaf>& leaves) {
  for (const auto& [name, node] : table) {
    std::string key = prefix + std::string{trimmed(name.str())};
    if (const toml::table* inner = node.as_table()) {
      collect(*inner, key + '.', leaves);
    } else {
      leaves.push_back({std::move(key), &node});
    }
  }
}

/// toml++ sorts keys by name, but among settings the later line wins.
std::vector<Leaf> leaves_in_file_order(const toml::table& table) {
  std::vector<Leaf> leaves;
  collect(table, "", leaves);
  std::ranges::sort(leaves, [](const Leaf& a, const Leaf& b) {
    return a.node->source().begin < b.node->source().begin;
  });
  return leaves;
}

std::string text_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  // The shortest text that gives the same double is the decimal as typed, up to 15 digits.
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  throw UserError("expected a number or a quoted text");
}

Settings::Entry entry_for(const Leaf& leaf, const TextFile& file) {
  Settings::Entry entry{leaf.key, {}, file.at_line(leaf.node->source().begin.line)};
  located([&] { return entry.where(); },
          [&] {
            if (const toml::array* list = leaf.node->as_array()) {
              for (const toml::node& item : *list) entry.items.push_back(text_of(item));
            } else {
              entry.items.push_back(text_of(*leaf.node));
            }
          });
  return entry;
}

toml::table parse(const TextFile& file) {
  try {
    return toml::parse(file.text, std::string_view{file.name});
  } catch (const toml::parse_error& error) {
    throw UserError(
        "{}: not valid TOML: {}. Times and text need straight quotes, as in mu = \"20ns\", "
        "and numbers a leading digit and a point, as in 0.8",
        file.at_line(error.source().begin.line), error.description());
  }
}

}  // namespace

TomlDocument read_toml(const TextFile& file, std::string_view record_key) {
  const toml::table root = parse(file);
  TomlDocument document;
  for (const Leaf& leaf : leaves_in_file_order(root)) {
    if (!leaf.node->is_array_of_tables()) {
      document.settings.add(entry_for(leaf, file));
      continue;
    }
    if (record_key.empty() || lower_case(leaf.key) != record_key) {
      throw UserError("{}: unknown list of tables {}; {}",
                      file.at_line(leaf.node->source().begin.line), in_quotes(leaf.key),
                      record_key.empty()
                          ? "a config file holds settings only, and a world is given as INPUT"
                          : fmt::format("try [[{}]]", record_key));
    }
    for (const toml::node& table : *leaf.node->as_array()) {
      TomlRecord& record = document.records.emplace_back();
      record.line = table.source().begin.line;
      for (const Leaf& field : leaves_in_file_order(*table.as_table())) {
        record.fields.add(entry_for(field, file));
      }
    }
  }
  // [[stimulus]] and [[Stimulus]] are two arrays to TOML, and one list to their author.
  std::ranges::stable_sort(document.records, {}, &TomlRecord::line);
  return document;
}

}  // namespace frogsim
