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

std::uint32_t short_hash(std::string_view text) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
}

std::uint32_t section_hash(std::string_view key) {
  return short_hash(key.substr(0, key.find('.')));
}

std::vector<std::size_t> places_with(const std::vector<std::uint32_t>& hashes, std::uint32_t hash,
                                     auto is_match) {
  std::vector<std::size_t> places;
  for (auto at = hashes.begin(); (at = std::find(at, hashes.end(), hash)) != hashes.end(); ++at) {
    if (const auto place = static_cast<std::size_t>(at - hashes.begin()); is_match(place))
      places.push_back(place);
  }
  return places;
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
  key_hashes_.push_back(short_hash(folded_key));
  section_hashes_.push_back(section_hash(folded_key));
  was_read_.push_back(false);
  slots_.push_back(std::make_shared<const Slot>(Slot{std::move(entry), std::move(folded_key)}));
}

void Settings::insert(std::size_t place, const Settings& other) {
  const auto splice = [place](auto& into, const auto& from) {
    into.insert(into.begin() + static_cast<std::ptrdiff_t>(place), from.begin(), from.end());
  };
  splice(slots_, other.slots_);
  splice(key_hashes_, other.key_hashes_);
  splice(section_hashes_, other.section_hashes_);
  splice(was_read_, other.was_read_);
}

void Settings::add_all(const Settings& later) {
  const std::size_t count = slots_.size();
  insert(count, later);
  std::fill(was_read_.begin() + static_cast<std::ptrdiff_t>(count), was_read_.end(), false);
}

void Settings::put_under(const Settings& earlier) { insert(0, earlier); }

std::vector<std::size_t> Settings::places_of(std::string_view key) const {
  const std::string folded_key = lower_case(key);
  return places_with(key_hashes_, short_hash(folded_key),
                     [&](std::size_t place) { return slots_[place]->folded_key == folded_key; });
}

std::vector<std::size_t> Settings::places_under(std::string_view prefix) const {
  return places_with(section_hashes_, section_hash(prefix), [&](std::size_t place) {
    return slots_[place]->folded_key.starts_with(prefix);
  });
}

std::vector<std::string> Settings::keys_under(std::string_view prefix) const {
  std::vector<std::string> keys;
  for (const std::size_t place : places_under(prefix)) keys.push_back(slots_[place]->key);
  return keys;
}

Settings Settings::on_loan() const {
  Settings loaned;
  loaned.add_all(*this);
  loaned.tolerates_unused_ = true;
  return loaned;
}

void Settings::pass_over(const Entry& entry) {
  for (const std::size_t place : places_of(entry.key)) {
    if (slots_[place].get() == &entry) was_read_[place] = false;
  }
}

std::vector<std::string> Settings::assignments() const {
  std::vector<std::string> all;
  for (const Entry& entry : entries()) all.push_back(entry.assignment());
  return all;
}

std::vector<std::string> Settings::in_force(std::span<const std::string> leaving_out) const {
  std::vector<std::string> winners;
  std::unordered_set<std::string_view> seen;
  for (std::size_t place = slots_.size(); place-- > 0;) {
    const Entry& entry = *slots_[place];
    const auto is_its_file = [&](const std::string& name) {
      return entry.origin.starts_with(name);
    };
    if ((tolerates_unused_ && !was_read_[place]) || !seen.insert(entry.key).second ||
        std::ranges::any_of(leaving_out, is_its_file))
      continue;
    winners.push_back(entry.assignment());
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

std::vector<const Settings::Entry*> Settings::read_at(const std::vector<std::size_t>& places) {
  std::vector<const Entry*> found;
  for (const std::size_t place : places) {
    was_read_[place] = true;
    found.push_back(slots_[place].get());
  }
  return found;
}

std::vector<const Settings::Entry*> Settings::read(const std::vector<std::string>& keys) {
  std::vector<std::size_t> places;
  for (const std::string& key : keys) {
    if (std::ranges::find(asked_for_, key) == asked_for_.end()) asked_for_.push_back(key);
    std::ranges::copy(places_of(key), std::back_inserter(places));
  }
  std::ranges::sort(places);
  return read_at(places);
}

const Settings::Entry* Settings::latest_of(const std::vector<std::string>& synonyms) {
  const std::vector<const Entry*> found = read(synonyms);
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
  return read_at(places_under(prefix));
}

std::optional<std::string> Settings::origin_of(std::string_view key) const {
  const std::vector<std::size_t> places = places_of(key);
  return places.empty() ? std::nullopt : std::optional{slots_[places.back()]->origin};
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
      rest.size() <= kLongestKind && unknown.key.ends_with(upper_case(rest));
  if (const auto meant = likely_meant(rest, words); meant && !is_like_a_kind)
    return "the closest is " + in_quotes(section + *meant);
  return fmt::format("after {} it takes {}", in_quotes(section), fmt::join(in_section, ", "));
}

void Settings::reject_unread(std::string_view reader) const {
  const auto place = std::find(was_read_.begin(), was_read_.end(), false);
  if (place == was_read_.end() || tolerates_unused_) return;
  const Slot& unread = *slots_[static_cast<std::size_t>(place - was_read_.begin())];
  throw UserError("{}: unknown key {} for {}; {}", unread.origin, in_quotes(unread.key), reader,
                  hint_for(unread));
}

}  // namespace frogsim
