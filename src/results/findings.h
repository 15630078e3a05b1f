#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "modules/core/change.h"

namespace frogsim {

/// Two signals meet at an element. The first lets a pulse through, which the second was to prevent.
struct Race {
  NetId at{};
  std::string opener, closer;  ///< In the thesis's terms: "NBHOOD", "the inhibit".
};

/// When something is about the input itself, and so limits what the results are worth.
inline constexpr const char* kBeforeTheRun = "before the run";

/// The kind for a run that a user's process ended early.
inline constexpr std::string_view kStopped = "stopped";

/// Something that a check saw.
struct Finding {
  std::string_view kind;  ///< A fixed name, such as "nbhood-leaked".
  Time time{};
  std::string element;
  std::string what;
  std::string advice;
  std::string during{};     ///< "cycle 3", or "trial 17".
  std::uint64_t count = 1;  ///< How often it was seen. The rest describes the first time.

  bool is_known_fault = false;  ///< Of the design itself: no setting would have helped.

  // Where `explain` starts.
  std::optional<NetId> net{};
  bool is_late = false;  ///< The net's change came after `time`, when it was wanted before.
  std::optional<Race> race{};
};

/// What a run's checks came to. Any failure makes the exit status 1, and otherwise anything left
/// undecided makes it 3. Notes are harmless.
class Findings {
 public:
  /// Repeats are those of the same kind at the same element. False if it is waived, and then a
  /// check that reports only the first thing wrong must go on to the next.
  bool fail(Finding finding) {
    if (sets_aside(finding)) return false;
    if (is_new(failures_, std::string{finding.kind} + ' ' + finding.element))
      failures_.push_back(std::move(finding));
    return true;
  }

  /// Repeats are those of the same kind anywhere. They are common, so only the first is described.
  template <typename Describe>
  void note(std::string_view kind, Describe&& describe) {
    const auto described = [&] {
      Finding finding = describe();
      finding.kind = kind;
      return finding;
    };
    if (waivers_.contains(kind) && sets_aside(described())) return;
    if (is_new(notes_, std::string{kind})) notes_.push_back(described());
  }

  /// From now on, failures and notes of this kind at or under `place` are only counted.
  void waive(const std::string& kind, std::string_view place) { waivers_[kind].emplace(place); }

  /// Records what could be shown neither right nor wrong.
  void leave_undecided(Finding finding) { undecided_.push_back(std::move(finding)); }

  /// Whether everything was checked, and held.
  bool ok() const { return !has_failed() && undecided_.empty(); }
  bool has_failed() const { return !failures().empty(); }
  const std::vector<Finding>& undecided() const { return undecided_; }
  const std::vector<Finding>& failures() const { return failures_; }
  const std::vector<Finding>& notes() const { return notes_; }
  const std::vector<Finding>& waived() const { return waived_; }

 private:
  /// A repeat only raises the count of the first, so that a long run stays readable.
  bool is_new(std::vector<Finding>& list, const std::string& key) {
    const auto [entry, inserted] = positions_.try_emplace(key, list.size());
    if (!inserted) ++list[entry->second].count;
    return inserted;
  }

  /// True if it is waived, and then it has been counted.
  bool sets_aside(const Finding& finding) {
    const auto places = waivers_.find(finding.kind);
    if (places == waivers_.end()) return false;
    for (std::string_view name = finding.element; !places->second.contains(name);) {
      if (name.find('.') == std::string_view::npos) return false;
      name = name.substr(0, name.rfind('.'));
    }
    if (is_new(waived_, "waived " + places->first + ' ' + finding.element))
      waived_.push_back(finding);
    return true;
  }

  std::vector<Finding> failures_, notes_, undecided_, waived_;
  std::map<std::string, std::set<std::string, std::less<>>, std::less<>> waivers_;
  std::unordered_map<std::string, std::size_t> positions_;
};

}  // namespace frogsim
