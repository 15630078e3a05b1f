#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "src/experiments/verdict.h"
#include "src/experiments/workers.h"
#include "src/formats/answer.h"

namespace frogsim {

/// Which part of a job to do: every `count`th run, starting with run `number`. Both count from 1.
struct Shard {
  std::size_t number = 1, count = 1;
};

/// How an experiment is to be carried out. None of it changes the result.
struct Execution {
  Monitor& monitor;
  Shard shard{};
  /// The JSON results of all the shards of this job. If given, they stand in for its runs.
  std::vector<TextFile> shards_to_merge{};
};

/// The runs at one point of an experiment, added up.
struct Tally {
  struct Failures {
    std::uint64_t count = 0;
    std::uint64_t first_sample = 0;
    Verdict first;
  };

  std::uint64_t samples = 0, changes = 0;
  std::vector<Failures> failures;  ///< One per kind, in order of first sample.

  std::uint64_t failure_count() const;
  /// For a point with one sample.
  Verdict verdict() const {
    return failures.empty() ? Verdict{.changes = changes} : failures.front().first;
  }
  void add(const Tally& other);
};

/// An experiment's raw results. Everything in it is a sum or a least, so it comes out the same
/// however the runs are spread over threads and shards, and its size does not follow the samples.
class Ledger {
 public:
  /// `job` is any text that tells this job from others.
  Ledger(std::size_t points, std::uint64_t samples, const Design& design, std::string_view job,
         const Execution& execution);

  /// Runs this shard's share of the samples at `points`, unless they are being merged in.
  void run(std::span<const std::size_t> points,
           const std::function<Verdict(std::size_t point, std::uint64_t sample)>& judge);
  /// Likewise, at every point.
  void run(const std::function<Verdict(std::size_t point, std::uint64_t sample)>& judge);
  /// Adds to sums of the experiment's own. For any thread.
  void add_to_sums(const std::map<std::size_t, std::int64_t>& amounts);

  const std::vector<Tally>& tallies() const { return tallies_; }
  const std::map<std::size_t, std::int64_t>& sums() const { return sums_; }
  Tally total() const;
  /// Whether every run of the whole job is in.
  bool is_whole() const { return total().samples == tallies_.size() * samples_; }
  /// Says in `answer` if it rests on part of the job, and lets a shard be merged.
  void sign_as_part(Answer& answer) const;
  /// Likewise, and adds the totals.
  void sign(Answer& answer) const;

 private:
  std::string to_json() const;
  void merge(const std::vector<TextFile>& files);

  const Execution& execution_;
  std::uint64_t samples_;
  std::string fingerprint_;
  std::mutex mutex_;
  std::vector<Tally> tallies_;
  std::map<std::size_t, std::int64_t> sums_;
};

}  // namespace frogsim
