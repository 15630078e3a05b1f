#include "testbench/frog/datasheet.h"

#include <algorithm>

#include "src/formats/quantities.h"
#include "testbench/frog/script_text.h"

namespace frogsim::frog {
namespace {

constexpr Value kMild = Value::hundredths(60);
constexpr Value kStrong = Value::hundredths(90);
/// More gates than any path within a T*-element has.
constexpr int kAmpleDepth = 30;
constexpr std::size_t kPositionsListed = 4;

struct Row {
  std::size_t pattern = 0;
  Value taste;  ///< 0 for a read.
};

constexpr Row kWrite{0, kMild};
constexpr Row kSecondTaste{0, kStrong};
constexpr Row kRead{0, kZero};

class Sheet {
 public:
  Sheet(const Pinout& pinout, const CyclePlanner& planner, std::optional<std::size_t> visuals)
      : visuals_(visuals),
        length_(std::min(pinout.chain_length, kPatternCount - 1)),
        timing_(planner.common_timing()),
        tau_(planner.tau()),
        mu_(planner.mu()),
        ample_(capped(kAmpleDepth * planner.slowest_gate())),
        long_(capped(planner.time_to_rest() +
                     2 * static_cast<int>(pinout.chain_length + 1) * (tau_ + 3 * ample_))) {
    if (pinout.chain_length > 0) {
      add_delays();
      add_skews();
    }
    if (visuals_) add_pulses();
    if (std::ranges::count(pinout.inputs, Role::kStrobe, &Pin::role) > 0) {
      add("strobe", "cycle.strobe", timing_[Role::kStrobe].rise, {}, timing_.on).settings.clear();
    }
    add("shortest cycle: on", "cycle.on", timing_.on,
        planner.time_to_rest() + timing_[Role::kStrobe].rise, {}, tour())
        .completes_key = true;
    Limit& off =
        add("shortest cycle: off", "cycle.off", timing_.off, planner.time_to_rest(), {}, tour());
    off.completes_key = off.continues_previous = true;
  }

  std::vector<Limit> limits() && { return std::move(limits_); }

 private:
  static Time capped(Time time) { return std::min(time, kLongestSetting); }

  /// With `varied`, a `cycle.` key moves only in that row, and the other rows hold it at `steady`.
  Limit& add(std::string name, const std::string& key, Time current, Time generous, Time hopeless,
             const std::vector<Row>& rows = {}, std::optional<std::size_t> varied = {},
             Time steady = {}) {
    Limit& limit = limits_.emplace_back(
        Limit{std::move(name), key, current, capped(generous), capped(hopeless)});
    limit.settings = {"cycle.on=" + to_string(long_), "cycle.off=" + to_string(long_)};
    if (!visuals_) return limit;
    ScriptText script{*visuals_, varied ? ',' + key : ""};
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::string cell = varied && i != varied ? ',' + to_string(steady) : "";
      if (rows[i].taste.is_zero()) {
        script.read(pattern(rows[i].pattern, *visuals_), cell);
      } else {
        script.write(pattern(rows[i].pattern, *visuals_), rows[i].taste, cell);
      }
    }
    limit.script = script.file();
    return limit;
  }

  /// Every kind of cycle, at every position.
  std::vector<Row> tour() const {
    std::vector<Row> rows;
    for (std::size_t i = 0; i < length_; ++i)
      rows.insert(rows.end(), {{i, kMild}, {i, kMild}, {i, kStrong}, {i, kZero}, {i, kStrong}});
    rows.insert(rows.end(), {{length_, kMild}, kRead});
    return rows;
  }

  void add_delays() {
    const auto in = [&](const char* name, const char* situation) {
      return visuals_ ? fmt::format("{}, {}", name, situation) : name;
    };
    Limit& tau = add(in("tau", "rewrite"), "delay.tau", tau_, ample_, {}, {kWrite, kWrite});
    tau.settings.push_back("delay.mu=" + to_string(capped(3 * ample_)));
    tau.completes_key = true;
    if (visuals_) add("mu, first write", "delay.mu", mu_, tau_ + 2 * ample_, {}, {kWrite});
    add(in("mu", "second taste"), "delay.mu", mu_, tau_ + 2 * ample_, {}, {kWrite, kSecondTaste})
        .completes_key = true;
    add(in("tau", "second taste"), "delay.tau", tau_, {}, mu_ + ample_, {kWrite, kSecondTaste});
  }

  void add_skews() {
    const Time a_fall = timing_[Role::kA].fall;
    const Time b_fall = timing_[Role::kB].fall;
    const std::vector rows{kWrite, kWrite, kSecondTaste};
    add("hold: B after A", "cycle.b_fall", b_fall, a_fall + ample_, a_fall - ample_, rows);
    add("hold: B after A", "cycle.b_fall", b_fall, a_fall - ample_, a_fall + ample_, rows)
        .completes_key = true;
    const auto set_up = [&](const char* name, const char* key, Role role, Time hopeless) {
      add(name, key, timing_[role].rise, {}, hopeless, {kWrite, kSecondTaste}, 1,
          timing_[role].rise);
    };
    set_up("set-up: A late", "cycle.a_rise", Role::kA, mu_ + ample_);
    set_up("set-up: B late", "cycle.b_rise", Role::kB, mu_ + ample_);
    set_up("set-up: NBHOOD early", "cycle.nbhood_rise", Role::kNbhood, -capped(mu_ + ample_));
    add("hold: NBHOOD", "cycle.nbhood_fall", timing_[Role::kNbhood].fall, {}, -timing_.on, tour())
        .settings.front() = "cycle.on=" + to_string(timing_.on);
  }

  void add_pulses() {
    const auto pulse = [&](std::string name, const std::vector<Row>& rows, Time generous) {
      add(std::move(name), "cycle.on", timing_.on, generous, {}, rows, rows.size() - 1, long_);
    };
    pulse("read access", {kWrite, kRead}, ample_);
    std::vector<Row> writes;
    for (std::size_t i = 0; i < length_; ++i) {
      writes.push_back({i, kMild});
      if (i < kPositionsListed || i + 1 == length_)
        pulse(fmt::format("write pulse, element {}", i + 1), writes,
              static_cast<int>(i + 1) * (mu_ + ample_));
    }
    const auto recovery = [&](const char* name, const std::vector<Row>& rows) {
      add(name, "cycle.off", timing_.off, static_cast<int>(length_) * (mu_ + tau_ + ample_), {},
          rows, rows.size() - 2, long_);
    };
    recovery("recovery: write, write", {kWrite, {1, kMild}});
    recovery("recovery: second taste, read", {kWrite, kSecondTaste, kRead});
    recovery("recovery: read, write", {kWrite, kRead, {1, kMild}});
  }

  std::optional<std::size_t> visuals_;
  std::size_t length_;
  CycleTiming timing_;
  Time tau_, mu_;
  Time ample_;  ///< Longer than any path of gates.
  Time long_;   ///< An on or off time that limits nothing.
  std::vector<Limit> limits_;
};

}  // namespace

std::vector<Limit> datasheet_limits(const Pinout& pinout, const CyclePlanner& planner,
                                    std::optional<std::size_t> visuals) {
  return Sheet{pinout, planner, visuals}.limits();
}

}  // namespace frogsim::frog
