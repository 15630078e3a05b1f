#include "testbench/frog/stimulus/datasheet.h"

#include <algorithm>

#include "src/support/quantities.h"
#include "testbench/frog/stimulus/script_text.h"

namespace frogsim::frog {
namespace {

constexpr Value kMild = Value::hundredths(60);
constexpr Value kStrong = Value::hundredths(90);
/// More gates than any path within a T*-element has.
constexpr int kAmpleDepth = 30;
constexpr std::size_t kPositionsListed = 4;
constexpr std::size_t kPositionsMeasured = 16;

struct Row {
  std::size_t pattern = 0;
  Value taste;  ///< 0 for a read.
  bool is_varied = false;
};

constexpr Row kWrite{0, kMild};
constexpr Row kSecondTaste{0, kStrong};
constexpr Row kRead{0, kZero};
constexpr Row kWriteNext{1, kMild};

constexpr Row varied(Row row) { return {row.pattern, row.taste, true}; }

class Sheet {
 public:
  Sheet(const EdgePlanner& planner, std::optional<std::size_t> visuals)
      : visuals_(visuals),
        length_(std::min(planner.chain_length(), kPositionsMeasured)),
        is_partial_(visuals && length_ < planner.chain_length()),
        timing_(planner.common_timing()),
        tau_(planner.tau()),
        mu_(planner.mu()),
        ample_(capped(kAmpleDepth * planner.slowest_gate())),
        long_(capped(planner.time_to_rest() +
                     2 * static_cast<int>(planner.chain_length() + 1) * (tau_ + 3 * ample_))) {
    if (planner.chain_length() > 0) {
      add_delays(planner);
      add_skews();
    }
    if (visuals_) add_pulses();
    if (planner.has_strobe()) {
      add("strobe", "cycle.strobe", timing_[kStrobeEdges].rise, {}, timing_.on).settings = {
          "cycle.on=" + to_string(capped(timing_.on))};
    }
    for (const Limit& plain : planner.CyclePlanner::limits()) {
      const Time strobe = plain.continues_previous ? Time{} : timing_[kStrobeEdges].rise;
      Limit& limit = add(plain.name, plain.key, plain.current, plain.generous + strobe, {}, tour());
      limit.completes_key = true;
      limit.continues_previous = plain.continues_previous;
    }
  }

  std::vector<Limit> limits() && { return std::move(limits_); }

 private:
  static Time capped(Time time) { return std::min(time, kLongestSetting); }

  /// If some rows are varied, a `cycle.` key moves only in those, and the others hold it at
  /// `steady`.
  Limit& add(std::string name, const std::string& key, Time current, Time generous, Time hopeless,
             const std::vector<Row>& rows = {}, Time steady = {}) {
    if (is_partial_) name += fmt::format(" (of the first {} elements)", length_);
    Limit& limit = limits_.emplace_back(
        Limit{std::move(name), key, current, capped(generous), capped(hopeless)});
    limit.settings = {"cycle.on=" + to_string(long_), "cycle.off=" + to_string(long_)};
    if (!visuals_) return limit;
    const bool is_by_row = std::ranges::any_of(rows, &Row::is_varied);
    ScriptText script{*visuals_, is_by_row ? ',' + key : ""};
    for (const Row& row : rows) {
      const std::string cell = is_by_row && !row.is_varied ? ',' + to_string(steady) : "";
      if (row.taste.is_zero()) {
        script.read(pattern(row.pattern), cell);
      } else {
        script.write(pattern(row.pattern), row.taste, cell);
      }
    }
    limit.script = script.file();
    return limit;
  }

  /// The rows at each position in turn. Delays may differ, and the worst element sets the limit.
  std::vector<Row> everywhere(std::initializer_list<Row> rows) const {
    std::vector<Row> all;
    for (std::size_t position = 0; position < length_; ++position) {
      for (const Row& row : rows) all.push_back({row.pattern + position, row.taste, row.is_varied});
    }
    return all;
  }

  /// Every kind of cycle, at every position.
  std::vector<Row> tour() const {
    std::vector<Row> rows = everywhere({kWrite, kWrite, kSecondTaste, kRead, kSecondTaste});
    rows.insert(rows.end(), {{length_, kMild}, kRead});
    return rows;
  }

  void add_delays(const EdgePlanner& planner) {
    const auto in = [&](const char* name, const char* situation) {
      return visuals_ ? fmt::format("{}, {}", name, situation) : name;
    };
    const std::vector<Row> second_tastes = everywhere({kWrite, kSecondTaste});
    if (planner.has_delay("tau")) {
      Limit& tau =
          add(in("tau", "rewrite"), "delay.tau", tau_, ample_, {}, everywhere({kWrite, kWrite}));
      if (planner.has_delay("mu"))
        tau.settings.push_back("delay.mu=" + to_string(capped(3 * ample_)));
      tau.completes_key = true;
    }
    if (planner.has_delay("mu")) {
      if (visuals_)
        add("mu, first write", "delay.mu", mu_, tau_ + 2 * ample_, {}, everywhere({kWrite}));
      add(in("mu", "second taste"), "delay.mu", mu_, tau_ + 2 * ample_, {}, second_tastes)
          .completes_key = true;
    }
    if (planner.has_delay("tau"))
      add(in("tau", "second taste"), "delay.tau", tau_, {}, mu_ + ample_, second_tastes);
  }

  void add_skews() {
    const Time a_fall = timing_[kAEdges].fall;
    const Time b_fall = timing_[kBEdges].fall;
    const std::vector<Row> rows = everywhere({kWrite, kWrite, kSecondTaste});
    add("hold: B after A", "cycle.b_fall", b_fall, a_fall + ample_, a_fall - ample_, rows);
    add("hold: B after A", "cycle.b_fall", b_fall, a_fall - ample_, a_fall + ample_, rows)
        .completes_key = true;
    const auto set_up = [&](const char* name, const char* key, EdgeGroup edges, Time hopeless) {
      add(name, key, timing_[edges].rise, {}, hopeless, rows);
    };
    set_up("set-up: A late", "cycle.a_rise", kAEdges, mu_ + ample_);
    set_up("set-up: B late", "cycle.b_rise", kBEdges, mu_ + ample_);
    set_up("set-up: NBHOOD early", "cycle.nbhood_rise", kNbhoodEdges, -capped(mu_ + ample_));
    const Time on = capped(timing_.on);
    add("hold: NBHOOD", "cycle.nbhood_fall", timing_[kNbhoodEdges].fall, {}, -on, tour())
        .settings.front() = "cycle.on=" + to_string(on);
  }

  void add_pulses() {
    add("read access", "cycle.on", timing_.on, ample_, {}, everywhere({kWrite, varied(kRead)}),
        long_);
    std::vector<Row> writes;
    for (std::size_t i = 0; i < length_; ++i) {
      writes.push_back({i, kMild, true});
      if (i < kPositionsListed || i + 1 == length_) {
        add(fmt::format("write pulse, element {}", i + 1), "cycle.on", timing_.on,
            static_cast<int>(i + 1) * (mu_ + ample_), {}, writes, long_);
      }
      writes.back().is_varied = false;
    }
    const auto recovery = [&](const char* name, std::initializer_list<Row> rows) {
      add(name, "cycle.off", timing_.off, static_cast<int>(length_) * (mu_ + tau_ + ample_), {},
          everywhere(rows), long_);
    };
    // A first write is followed by a rewrite, and a rewrite by the next element's first write.
    recovery("recovery: write, write", {varied(kWrite), varied(kWrite)});
    recovery("recovery: second taste, read", {kWrite, varied(kSecondTaste), kRead});
    recovery("recovery: read, write", {kWrite, varied(kRead), kWrite, varied(kRead), kWriteNext});
  }

  std::optional<std::size_t> visuals_;
  std::size_t length_;
  bool is_partial_;
  CycleTiming timing_;
  Time tau_, mu_;
  Time ample_;  ///< Longer than any path of gates.
  Time long_;   ///< An on or off time that limits nothing.
  std::vector<Limit> limits_;
};

}  // namespace

std::vector<Limit> datasheet_limits(const EdgePlanner& planner,
                                    std::optional<std::size_t> visuals) {
  return Sheet{planner, visuals}.limits();
}

}  // namespace frogsim::frog
