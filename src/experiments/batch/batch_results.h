#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "src/experiments/batch/run_result.h"
#include "src/experiments/batch/shards.h"
#include "src/results/answer.h"
#include "src/support/workers.h"

namespace frogsim {

/// The runs at one point of an experiment, added up.
struct PointResults {
  struct Failures {
    std::uint64_t count = 0;
    std::uint64_t first_sample = 0;
    RunResult first;
  };

  std::uint64_t samples = 0, changes = 0;
  std::vector<Failures> failures;  ///< One per kind, in order of first sample.

  std::uint64_t failure_count() const;
  /// For a point with one sample.
  RunResult first_result() const {
    return failures.empty() ? RunResult{.changes = changes} : failures.front().first;
  }
  void add(const PointResults& other);
};

/// An experiment's raw results. Everything in it is a sum or a least, so it comes out the same
/// however the runs are spread over threads and shards, and its size does not follow the samples.
class BatchResults {
 public:
  /// `job` is any text that tells this job from others.
  BatchResults(std::size_t points, std::uint64_t samples, const Design& design,
               std::string_view job, const Execution& execution);

  /// Runs this shard's share of the samples at `points`, unless they are being merged in.
  void run(std::span<const std::size_t> points,
           const std::function<RunResult(std::size_t point, std::uint64_t sample)>& judge);
  /// Likewise, at every point.
  void run(const std::function<RunResult(std::size_t point, std::uint64_t sample)>& judge);
  /// Adds to sums of the experiment's own. For any thread.
  void add_to_sums(const std::map<std::size_t, std::int64_t>& amounts);

  const std::vector<PointResults>& points() const { return points_; }
  const std::map<std::size_t, std::int64_t>& sums() const { return sums_; }
  PointResults total() const;
  /// Says in `answer` if it rests on part of the job, and lets a shard be merged.
  void sign_as_part(Answer& answer) const;
  /// Likewise, and adds the totals.
  void sign(Answer& answer) const;

 private:
  nlohmann::json to_json() const;
  std::uint64_t merge(const nlohmann::json& shard);

  ShardedJob job_;
  std::uint64_t samples_;
  std::mutex mutex_;
  std::vector<PointResults> points_;
  std::map<std::size_t, std::int64_t> sums_;
};

}  // namespace frogsim
