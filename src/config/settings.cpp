#include "src/config/settings.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <iterator>
#include <unordered_set>
#include <utility>

#include "src/support/text.h"

namespace frogsim {
namespace {

std::string_view unquoted(std::string_view text) {
  const bool is_quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

const std::string& Settings::Entry::only_item() const {
  if (items.size() != 1) throw UserError("takes one value, not a list");
  return items.front();
}

std::string Settings::Entry::assignment() const {
  return fmt::format("{}={}", key, fmt::join(items, ","));
}

void Settings::add(Entry entry) {
  std::string folded_key = lower_case(entry.key);
  hashes_.push_back(std::hash<std::string>{}(folded_key));
  slots_.push_back({std::move(entry), std::move(folded_key)});
}

void Settings::add_all(const Settings& later) {
  for (const Slot& slot : later.slots_) add(slot.entry);
}

void Settings::put_under(const Settings& earlier) {
  slots_.insert(slots_.begin(), earlier.slots_.begin(), earlier.slots_.end());
  hashes_.insert(hashes_.begin(), earlier.hashes_.begin(), earlier.hashes_.end());
}

std::vector<std::string> Settings::keys() const {
  std::vector<std::string> keys;
  for (const Slot& slot : slots_) keys.push_back(slot.entry.key);
  return keys;
}

Settings Settings::on_loan() const {
  Settings loaned;
  loaned.add_all(*this);
  loaned.tolerates_unused_ = true;
  return loaned;
}

void Settings::pass_over(const Entry& entry) {
  std::ranges::find(slots_, &entry, [](const Slot& slot) { return &slot.entry; })->was_read = false;
}

std::vector<std::string> Settings::assignments() const {
  std::vector<std::string> all;
  for (const Slot& slot : slots_) all.push_back(slot.entry.assignment());
  return all;
}

std::vector<std::string> Settings::in_force(std::span<const std::string> leaving_out) const {
  std::vector<std::string> winners;
  std::unordered_set<std::string_view> seen;
  for (auto slot = slots_.rbegin(); slot != slots_.rend(); ++slot) {
    const auto is_its_file = [&](const std::string& name) {
      return slot->entry.origin.starts_with(name);
    };
    if ((tolerates_unused_ && !slot->was_read) || !seen.insert(slot->entry.key).second ||
        std::ranges::any_of(leaving_out, is_its_file))
      continue;
    winners.push_back(slot->entry.assignment());
  }
  std::ranges::reverse(winners);
  return winners;
}

bool Settings::was_asked_for(std::string_view key) const {
  return std::ranges::find(asked_for_, lower_case(key), lower_case) != asked_for_.end();
}

void Settings::assign(std::string_view assignment, std::string origin) {
  const std::size_t equals = assignment.rfind('=');
  if (equals == std::string_view::npos) {
    throw UserError("{}: {}: expected KEY=VALUE, such as delay.mu=20ns", origin,
                    in_quotes(assignment));
  }
  // The quotes of instance."GLOB" may or may not have survived the shell.
  const std::string_view key = trimmed(assignment.substr(0, equals));
  const std::size_t quote = std::min(key.find(".\""), key.find(".'"));
  const std::size_t tail = quote == std::string_view::npos ? key.size() : quote + 1;
  add({std::string{key.substr(0, tail)}.append(unquoted(key.substr(tail))),
       {std::string{unquoted(trimmed(assignment.substr(equals + 1)))}},
       std::move(origin)});
}

std::vector<const Settings::Entry*> Settings::read(std::string_view key) {
  if (std::ranges::find(asked_for_, key) == asked_for_.end()) asked_for_.emplace_back(key);
  const std::string folded_key = lower_case(key);
  std::vector<const Entry*> found;
  const std::size_t hash = std::hash<std::string>{}(folded_key);
  for (auto at = hashes_.begin(); (at = std::find(at, hashes_.end(), hash)) != hashes_.end();
       ++at) {
    Slot& slot = slots_[static_cast<std::size_t>(at - hashes_.begin())];
    if (slot.folded_key != folded_key) continue;
    slot.was_read = true;
    found.push_back(&slot.entry);
  }
  return found;
}

const Settings::Entry* Settings::latest_of(const std::vector<std::string>& synonyms) {
  std::vector<const Entry*> found;
  for (const std::string& key : synonyms) std::ranges::copy(read(key), std::back_inserter(found));
  std::ranges::sort(found);  // They lie in one vector, oldest first.
  for (std::size_t i = 1; i < found.size(); ++i) {
    if (found[i]->shares_a_file_with(*found[i - 1]) && found[i]->key != found[i - 1]->key) {
      throw UserError("{} is another name for {}, at {}; remove one", found[i]->where(),
                      found[i - 1]->key, found[i - 1]->origin);
    }
  }
  return found.empty() ? nullptr : found.back();
}

std::vector<const Settings::Entry*> Settings::under(std::string_view prefix) {
  asked_for_.push_back(std::string{prefix} + "GLOB");
  std::vector<const Entry*> found;
  for (Slot& slot : slots_) {
    if (!slot.folded_key.starts_with(prefix)) continue;
    slot.was_read = true;
    found.push_back(&slot.entry);
  }
  return found;
}

std::optional<std::string> Settings::origin_of(std::string_view key) const {
  const auto slot =
      std::ranges::find(slots_.rbegin(), slots_.rend(), lower_case(key), &Slot::folded_key);
  return slot == slots_.rend() ? std::nullopt : std::optional{slot->entry.origin};
}

std::string Settings::hint_for(const Slot& unknown) const {
  const std::string& key = unknown.folded_key;
  const std::size_t dot = key.find('.');
  const std::string section = key.substr(0, dot + 1);
  const std::string rest = key.substr(dot + 1);
  std::vector<std::string> in_section;
  std::vector<std::string> words;
  std::vector<std::string> sections;
  for (const std::string& known : asked_for_) {
    const std::string known_section = known.substr(0, known.find('.') + 1);
    const std::string known_rest = known.substr(known_section.size());
    if (key.starts_with(lower_case(known) + '.'))
      return fmt::format("{} takes a value, and has no keys under it", known);
    // Its [section] is missing or wrong.
    if (lower_case(known_rest) == rest) return "the closest is " + in_quotes(known);
    if (std::ranges::count(sections, known_section.empty() ? known : known_section + '*') == 0)
      sections.push_back(known_section.empty() ? known : known_section + '*');
    if (known_section != section) continue;
    in_section.push_back(known_rest);
    // Kinds of element, in capitals, are too much alike to guess between.
    // So are pins: c_fall is no slip for a_fall.
    const bool is_of_another_pin =
        rest.find('_') == 1 && known_rest.find('_') == 1 && rest[0] != known_rest[0];
    if (known_rest == lower_case(known_rest) && !is_of_another_pin) words.push_back(known_rest);
  }
  if (section.empty() || in_section.empty())
    return hint(key, asked_for_, fmt::format("it takes {}", fmt::join(sections, ", ")));
  // And DFFE is some other kind, not a slip for "die".
  constexpr std::size_t kLongestKind = 5;
  const bool is_like_a_kind =
      rest.size() <= kLongestKind && unknown.entry.key.ends_with(upper_case(rest));
  if (const auto meant = likely_meant(rest, words); meant && !is_like_a_kind)
    return "the closest is " + in_quotes(section + *meant);
  return fmt::format("after {} it takes {}", in_quotes(section), fmt::join(in_section, ", "));
}

void Settings::reject_unread(std::string_view reader) const {
  const auto unread = std::ranges::find(slots_, false, &Slot::was_read);
  if (unread == slots_.end() || tolerates_unused_) return;
  throw UserError("{}: unknown key {} for {}; {}", unread->entry.origin,
                  in_quotes(unread->entry.key), reader, hint_for(*unread));
}

}  // namespace frogsim
