#include "src/experiments/ledger.h"

#include <algorithm>
#include <numeric>

#include "src/formats/netlist_file.h"
#include "src/formats/text.h"

namespace frogsim {
namespace {

std::string fingerprint_of(const Design& design, std::string_view job) {
  std::string text{job};
  for (const std::string& assignment : design.settings().assignments())
    text.append("\n").append(assignment);
  if (design.job().input) text += design.job().input->text;
  for (const NetId net : design.netlist().ids()) text += wiring_of(design.netlist(), net);
  return fmt::format("{:016x}", hash_of(text));
}

}  // namespace

std::uint64_t Tally::failure_count() const {
  return std::accumulate(failures.begin(), failures.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const Failures& kind) { return sum + kind.count; });
}

void Tally::add(const Tally& other) {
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

Ledger::Ledger(std::size_t points, std::uint64_t samples, const Design& design,
               std::string_view job, const Execution& execution)
    : execution_(execution), samples_(samples), tallies_(points) {
  const bool is_merging = !execution.shards_to_merge.empty();
  if (is_merging || execution.shard.count > 1)
    fingerprint_ = fingerprint_of(design, fmt::format("{} {} {}", job, points, samples));
  if (is_merging) {
    merge(execution.shards_to_merge);
  } else {
    execution.monitor.begin(
        (points * samples + execution.shard.count - execution.shard.number) / execution.shard.count,
        "run");
  }
}

void Ledger::run(std::span<const std::size_t> points,
                 const std::function<Verdict(std::size_t, std::uint64_t)>& judge) {
  if (!execution_.shards_to_merge.empty()) return;
  const auto [number, count] = execution_.shard;
  // Each point starts its turn where the one before left off, so that shards come out even.
  const std::uint64_t most_per_point = (samples_ + count - 1) / count;
  for_each_index(points.size() * most_per_point, execution_.monitor,
                 [&, number = number, count = count](std::size_t i) {
                   const std::size_t point = points[i / most_per_point];
                   const std::uint64_t sample =
                       i % most_per_point * count +
                       (number - 1 + count - point * samples_ % count) % count;
                   if (sample >= samples_) return;
                   Verdict verdict = judge(point, sample);
                   Tally one{1, verdict.changes, {}};
                   if (!verdict.passes()) one.failures.push_back({1, sample, std::move(verdict)});
                   execution_.monitor.advance();
                   const std::scoped_lock lock{mutex_};
                   tallies_[point].add(one);
                 });
}

void Ledger::run(const std::function<Verdict(std::size_t, std::uint64_t)>& judge) {
  std::vector<std::size_t> points(tallies_.size());
  std::iota(points.begin(), points.end(), 0);
  run(points, judge);
}

void Ledger::add_to_sums(const std::map<std::size_t, std::int64_t>& amounts) {
  const std::scoped_lock lock{mutex_};
  for (const auto& [key, amount] : amounts) sums_[key] += amount;
}

Tally Ledger::total() const {
  Tally total;
  for (const Tally& tally : tallies_) total.add(tally);
  return total;
}

void Ledger::sign(Answer& answer) const {
  const Tally sum = total();
  answer.facts.insert(answer.facts.end(), {{"samples", count_cell(sum.samples)},
                                           {"failures", count_cell(sum.failure_count())},
                                           {"changes", count_cell(sum.changes)}});
  if (std::ranges::count(sum.failures, kStopped,
                         [](const Tally::Failures& kind) { return kind.first.kind; }) > 0) {
    answer.leave_undecided(
        {kStopped,
         {},
         {},
         "a process called sc_stop, so some runs went unfinished and count as no pass",
         "call sc_pause instead"});
  }
  sign_as_part(answer);
}

void Ledger::sign_as_part(Answer& answer) const {
  if (is_whole() && execution_.shard.count == 1) return;
  const bool was_stopped = execution_.monitor.should_stop();
  answer.conclusion += fmt::format(
      "{}: this is {} of the job's {} runs.\n",
      was_stopped ? "INTERRUPTED"
                  : fmt::format("Shard {} of {}", execution_.shard.number, execution_.shard.count),
      total().samples, tallies_.size() * samples_);
  if (!was_stopped) answer.shard = to_json();
}

}  // namespace frogsim
