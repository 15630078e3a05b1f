#include "src/config/toml_reader.h"

#include <toml++/toml.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "src/config/toml_mending.h"
#include "src/support/lines.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::size_t kLongestKey = 1000;

struct Leaf {
  std::string key;
  const toml::node* node;

  std::size_t line() const { return node->source().begin.line; }
};

// NOLINTNEXTLINE(misc-no-recursion): each level lengthens the key, which is limited.
void collect(const toml::table& table, const std::string& prefix, const TextFile& file,
             std::vector<Leaf>& leaves) {
  for (const auto& [name, node] : table) {
    Leaf leaf{prefix + std::string{trimmed(name.str())}, &node};
    if (leaf.key.size() > kLongestKey) {
      throw UserError("{}: the key {} is longer than the limit of {} characters",
                      file.at_line(leaf.line()), in_quotes(leaf.key), kLongestKey);
    }
    if (const toml::table* inner = node.as_table()) {
      collect(*inner, leaf.key + '.', file, leaves);
    } else {
      leaves.push_back(std::move(leaf));
    }
  }
}

/// TOML refuses a repeated key, but to it `mu` and `MU` are two.
void refuse_repeats(const std::vector<Leaf>& leaves, const TextFile& file) {
  std::unordered_map<std::string, std::size_t> lines;
  for (const Leaf& leaf : leaves) {
    if (leaf.node->is_array_of_tables()) continue;
    // In a pattern for elements' names, letter case does count.
    const bool has_pattern =
        leaf.key.find_first_of("*?[") != std::string::npos || std::ranges::count(leaf.key, '.') > 1;
    const auto [first, is_new] =
        lines.emplace(has_pattern ? leaf.key : lower_case(leaf.key), leaf.line());
    if (!is_new) {
      throw UserError("{}: {} is set here and on line {}; remove one", file.at_line(leaf.line()),
                      in_quotes(leaf.key), first->second);
    }
  }
}

/// toml++ sorts keys by name, but messages should follow the file.
std::vector<Leaf> leaves_in_file_order(const toml::table& table, const TextFile& file) {
  std::vector<Leaf> leaves;
  collect(table, "", file, leaves);
  std::ranges::sort(leaves, [](const Leaf& a, const Leaf& b) {
    return a.node->source().begin < b.node->source().begin;
  });
  refuse_repeats(leaves, file);
  return leaves;
}

std::string text_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  // The shortest text that gives the same double is the decimal as typed, up to 15 digits.
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  throw UserError("expected a value, or one list of values such as [0.8, 0.7]");
}

Settings::Entry entry_for(const Leaf& leaf, const TextFile& file) {
  Settings::Entry entry{leaf.key, {}, file.at_line(leaf.line()), file.name};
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

std::string_view advice_for(std::string_view description, std::string_view line) {
  const auto says = [&](std::string_view words) {
    return description.find(words) != std::string_view::npos;
  };
  if (says("redefine")) return "give it once";
  if (says("leading zero") || line.find('{') != std::string_view::npos)
    return "write decimals with a point, as in [0.06, 0.07] or {good = 0.9}";
  if (says("array")) return "write a list as [0.8, 0.7]";
  if (line.find_first_of("=[") == std::string_view::npos)
    return "write KEY = VALUE, and start a title or a note with #";
  return R"(write [SECTION] or KEY = VALUE, with text and patterns in straight quotes, as in "*.d8" = "20ns")";
}

toml::table parse(const TextFile& file) {
  try {
    return toml::parse(mended_toml(file));
  } catch (const toml::parse_error& error) {
    Lines lines{file.text};
    while (lines.number() < error.source().begin.line && lines.next()) {
    }
    throw UserError("{}: not valid TOML: {}: {}; {}", file.at_line(lines.number()),
                    in_quotes(trimmed(lines.text())), error.description(),
                    advice_for(error.description(), lines.text()));
  }
}

}  // namespace

TomlDocument read_toml(const TextFile& file, std::string_view record_key) {
  const toml::table root = parse(file);
  TomlDocument document;
  for (const Leaf& leaf : leaves_in_file_order(root, file)) {
    if (!leaf.node->is_array_of_tables()) {
      document.settings.add(entry_for(leaf, file));
      continue;
    }
    if (record_key.empty() || lower_case(leaf.key) != record_key) {
      throw UserError(
          "{}: unknown list of tables {}; {}", file.at_line(leaf.line()), in_quotes(leaf.key),
          record_key.empty() ? "a config file holds settings only, and a world is given as INPUT"
                             : fmt::format("try [[{}]]", record_key));
    }
    for (const toml::node& table : *leaf.node->as_array()) {
      TomlRecord& record = document.records.emplace_back();
      record.line = table.source().begin.line;
      for (const Leaf& field : leaves_in_file_order(*table.as_table(), file)) {
        record.fields.add(entry_for(field, file));
      }
    }
  }
  // [[stimulus]] and [[Stimulus]] are two arrays to TOML, and one list to their author.
  std::ranges::stable_sort(document.records, {}, &TomlRecord::line);
  return document;
}

}  // namespace frogsim
