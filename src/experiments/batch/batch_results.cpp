#include "src/experiments/batch/batch_results.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "src/config/release.h"
#include "src/netlist/bench/netlist_file.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

std::string describe(const Design& design, std::string_view job) {
  std::string text{job};
  for (const Settings::Entry& entry : design.settings().entries()) {
    // The shards of 0.2.0 were signed without these, whose effect the wiring shows.
    if (entry.key != kReleaseKey && entry.origin != kEarlierDefault)
      text.append("\n").append(entry.assignment());
  }
  if (design.job().input) text += design.job().input->text;
  for (const NetId net : design.netlist().ids()) text += wiring_of(design.netlist(), net);
  return text;
}

}  // namespace

std::uint64_t PointResults::failure_count() const {
  return std::accumulate(failures.begin(), failures.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const Failures& kind) { return sum + kind.count; });
}

void PointResults::add(const PointResults& other) {
  samples += other.samples;
  changes += other.changes;
  for (const Failures& theirs : other.failures) {
    const auto ours = std::ranges::find(failures, theirs.first.kind,
                                        [](const Failures& kind) { return kind.first.kind; });
    if (ours == failures.end()) {
      failures.push_back(theirs);
      continue;
    }
    const std::uint64_t count = ours->count + theirs.count;
    if (theirs.first_sample < ours->first_sample) *ours = theirs;
    ours->count = count;
  }
  std::ranges::stable_sort(failures, {}, &Failures::first_sample);
}

BatchResults::BatchResults(std::size_t points, std::uint64_t samples, const Design& design,
                           std::string_view job, const Execution& execution)
    : job_(
          points * samples,
          [&] { return describe(design, fmt::format("{} {} {}", job, points, samples)); },
          execution),
      samples_(samples),
      points_(points) {
  job_.merge([this](const nlohmann::json& shard) { return merge(shard); });
}

void BatchResults::run(std::span<const std::size_t> points,
                       const std::function<RunResult(std::size_t, std::uint64_t)>& judge) {
  if (job_.is_merged()) return;
  Monitor& monitor = job_.execution().monitor;
  const auto [number, count] = job_.execution().shard;
  // Each point starts its turn where the one before left off, so that shards come out even.
  const std::uint64_t most_per_point = (samples_ + count - 1) / count;
  for_each_index(
      points.size() * most_per_point, monitor, [&, number = number, count = count](std::size_t i) {
        const std::size_t point = points[i / most_per_point];
        const std::uint64_t sample =
            i % most_per_point * count + (number - 1 + count - point * samples_ % count) % count;
        if (sample >= samples_) return;
        RunResult result = judge(point, sample);
        PointResults one{1, result.changes, {}};
        if (!result.passes()) one.failures.push_back({1, sample, std::move(result)});
        monitor.advance();
        const std::scoped_lock lock{mutex_};
        points_[point].add(one);
      });
}

void BatchResults::run(const std::function<RunResult(std::size_t, std::uint64_t)>& judge) {
  std::vector<std::size_t> points(points_.size());
  std::iota(points.begin(), points.end(), 0);
  run(points, judge);
}

void BatchResults::add_to_sums(const std::map<std::size_t, std::int64_t>& amounts) {
  const std::scoped_lock lock{mutex_};
  for (const auto& [key, amount] : amounts) sums_[key] += amount;
}

PointResults BatchResults::total() const {
  PointResults total;
  for (const PointResults& point_results : points_) total.add(point_results);
  return total;
}

void BatchResults::sign(Answer& answer) const {
  const PointResults sum = total();
  answer.facts.insert(answer.facts.end(), {{"samples", count_cell(sum.samples)},
                                           {"failures", count_cell(sum.failure_count())},
                                           {"changes", count_cell(sum.changes)}});
  if (std::ranges::count(sum.failures, kStopped,
                         [](const PointResults::Failures& kind) { return kind.first.kind; }) > 0) {
    answer.leave_undecided(
        {kStopped,
         {},
         {},
         "a process called sc_stop, so some runs went unfinished and count as no pass",
         "call sc_pause instead"});
  }
  sign_as_part(answer);
}

void BatchResults::sign_as_part(Answer& answer) const {
  job_.sign(answer, total().samples, [this] { return to_json(); });
}

nlohmann::json BatchResults::to_json() const {
  using Json = nlohmann::json;
  Json tallies = Json::array();
  for (std::size_t point = 0; point < points_.size(); ++point) {
    if (points_[point].samples == 0) continue;
    Json failures = Json::array();
    for (const auto& [count, first_sample, first] : points_[point].failures)
      failures.push_back(
          {count, first_sample, first.kind, first.element, first.time.count(), first.changes});
    tallies.push_back({point, points_[point].samples, points_[point].changes, std::move(failures)});
  }
  return {{"tallies", std::move(tallies)}, {"sums", sums_}};
}

std::uint64_t BatchResults::merge(const nlohmann::json& shard) {
  std::uint64_t runs = 0;
  for (const nlohmann::json& entry : shard.at("tallies")) {
    PointResults point{entry.at(1), entry.at(2), {}};
    for (const nlohmann::json& kind : entry.at(3))
      point.failures.push_back(
          {kind.at(0),
           kind.at(1),
           {kind.at(2), kind.at(3), Time{kind.at(4).get<Time::rep>()}, kind.at(5)}});
    points_.at(entry.at(0)).add(point);
    runs += point.samples;
  }
  add_to_sums(shard.at("sums"));
  return runs;
}

}  // namespace frogsim
