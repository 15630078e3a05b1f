#pragma once

#include <fmt/ranges.h>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {

/// Dotted keys with their text, from files and the command line. Keys ignore letter case, and the
/// latest entry for a key wins.
///
/// There is no list of valid keys: a key is valid if something asks for it. So once everything has
/// read its settings, call reject_unread().
class Settings {
 public:
  struct Entry {
    std::string key;
    std::vector<std::string> items;  ///< One, unless this is a list.
    std::string origin;              ///< "slow.toml:12", or "--set".

    /// The config or world file that holds it. Within one, the order of the lines means nothing.
    std::string file{};

    bool shares_a_file_with(const Entry& other) const {
      return !file.empty() && file == other.file;
    }
    std::string where() const { return origin + ": " + key; }
    const std::string& only_item() const;
    std::string assignment() const;
  };

  void add(Entry entry);
  void add_all(const Settings& later);
  void put_under(const Settings& earlier);
  /// Adds "KEY=VALUE", as typed after --set.
  void assign(std::string_view assignment, std::string origin = "--set");

  /// The value of `key` as `parse` reads it. Overridden entries have to be valid too.
  template <typename Parse>
  auto get(std::string_view key, Parse parse) {
    std::optional<std::invoke_result_t<Parse, std::string_view>> result;
    for (const Entry* entry : read({std::string{key}})) result = parse_entry(*entry, parse);
    return result;
  }

  /// The entry that wins among keys that mean the same, or null. One file may hold only one.
  const Entry* latest_of(const std::vector<std::string>& synonyms);

  /// As get(), for a list. Empty if the key is absent.
  template <typename Parse>
  auto get_list(std::string_view key, Parse parse) {
    std::vector<std::invoke_result_t<Parse, std::string_view>> result;
    for (const Entry* entry : read({std::string{key}})) {
      result.clear();
      for (const std::string& item : entry->items) {
        result.push_back(located([&] { return entry->where(); }, [&] { return parse(item); }));
      }
    }
    return result;
  }

  template <typename Parse>
  static auto parse_entry(const Entry& entry, Parse parse) {
    return located([&] { return entry.where(); }, [&] { return parse(entry.only_item()); });
  }

  /// Every entry whose key starts with `prefix`, which holds a dot. Oldest first.
  std::vector<const Entry*> under(std::string_view prefix);
  /// Where the winning entry for `key` came from, if there is one.
  std::optional<std::string> origin_of(std::string_view key) const;

  /// Takes back the reading of an entry from under(), which turned out to apply to nothing.
  void pass_over(const Entry& entry);

  /// Oldest first.
  auto entries() const {
    return slots_ | std::views::transform([](const auto& slot) -> const Entry& { return *slot; });
  }

  /// As under(), but they do not count as read.
  std::vector<std::string> keys_under(std::string_view prefix) const;
  /// Every entry, as KEY=VALUE.
  std::vector<std::string> assignments() const;
  /// As KEY=VALUE, the entries that were read and won, but for any whose origin starts so.
  std::vector<std::string> in_force(std::span<const std::string> leaving_out) const;
  bool was_asked_for(std::string_view key) const;

  /// A copy for running another circuit, such as a part of this one. There a key that nothing
  /// reads, or a pattern that matches nothing, is passed over.
  Settings on_loan() const;
  bool tolerates_unused() const { return tolerates_unused_; }

  /// Throws for the first entry that nothing asked for. `reader` names who would have: "chain".
  void reject_unread(std::string_view reader) const;

 private:
  struct Slot : Entry {
    std::string folded_key;
  };

  /// The places of the entries with this key, and of those under this prefix.
  std::vector<std::size_t> places_of(std::string_view key) const;
  std::vector<std::size_t> places_under(std::string_view prefix) const;
  void insert(std::size_t place, const Settings& other);

  std::vector<const Entry*> read(const std::vector<std::string>& keys);
  std::vector<const Entry*> read_at(const std::vector<std::size_t>& places);
  std::string hint_for(const Slot& unknown) const;

  // Every run takes a copy, and there may be thousands of entries. So copies share them, and they
  // are searched by hashes that lie side by side.
  std::vector<std::shared_ptr<const Slot>> slots_;
  std::vector<std::uint32_t> key_hashes_, section_hashes_;
  std::vector<bool> was_read_;
  std::vector<std::string> asked_for_;
  bool tolerates_unused_ = false;
};

/// A parser for one of a few words.
template <typename Choice>
auto one_of(std::vector<std::pair<std::string_view, Choice>> choices) {
  return [choices = std::move(choices)](std::string_view text) {
    std::vector<std::string_view> words;
    for (const auto& [word, choice] : choices) {
      if (word == lower_case(trimmed(text))) return choice;
      words.push_back(word);
    }
    throw UserError("{} is unknown; use {}", in_quotes(text), fmt::join(words, " or "));
  };
}

}  // namespace frogsim
