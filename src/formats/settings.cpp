#include "src/formats/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "src/formats/text.h"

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
  slots_.push_back({std::move(entry), std::move(folded_key)});
}

void Settings::add_all(const Settings& later) {
  for (const Slot& slot : later.slots_) add(slot.entry);
}

void Settings::put_under(const Settings& earlier) {
  slots_.insert(slots_.begin(), earlier.slots_.begin(), earlier.slots_.end());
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
  std::set<std::string_view> seen;
  for (auto slot = slots_.rbegin(); slot != slots_.rend(); ++slot) {
    const auto is_its_file = [&](const std::string& name) {
      return slot->entry.origin.starts_with(name);
    };
    if (!slot->was_read || !seen.insert(slot->entry.key).second ||
        std::ranges::any_of(leaving_out, is_its_file))
      continue;
    winners.insert(winners.begin(), slot->entry.assignment());
  }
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
  const std::size_t tail = key.find('.') + 1;
  add({std::string{key.substr(0, tail)}.append(unquoted(key.substr(tail))),
       {std::string{unquoted(trimmed(assignment.substr(equals + 1)))}},
       std::move(origin)});
}

std::vector<const Settings::Entry*> Settings::read(std::string_view key) {
  if (std::ranges::find(asked_for_, key) == asked_for_.end()) asked_for_.emplace_back(key);
  const std::string folded_key = lower_case(key);
  std::vector<const Entry*> found;
  for (Slot& slot : slots_) {
    if (slot.folded_key != folded_key) continue;
    slot.was_read = true;
    found.push_back(&slot.entry);
  }
  return found;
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

void Settings::reject_unread(std::string_view reader) const {
  const auto unread = std::ranges::find(slots_, false, &Slot::was_read);
  if (unread == slots_.end() || tolerates_unused_) return;
  const Entry& entry = unread->entry;
  // A key whose [section] is missing or wrong is far, in edits, from the one that was meant.
  const std::string ending = unread->folded_key.substr(unread->folded_key.rfind('.') + 1);
  std::vector<std::string> likely;
  std::ranges::copy_if(asked_for_, std::back_inserter(likely), [&](const std::string& key) {
    return lower_case(key.substr(key.rfind('.') + 1)) == ending;
  });
  throw UserError("{}: unknown key {} for {}; the closest is {}", entry.origin,
                  in_quotes(entry.key), reader,
                  in_quotes(closest(entry.key, likely.empty() ? asked_for_ : likely)));
}

}  // namespace frogsim
