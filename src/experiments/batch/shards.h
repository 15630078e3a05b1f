#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "src/results/answer.h"
#include "src/support/monitor.h"

namespace frogsim {

/// Which part of a job to do: every `count`th run, starting with run `number`. Both count from 1.
struct Shard {
  std::size_t number = 1, count = 1;

  /// From I/N, as typed after --shard.
  static Shard parse(std::string_view text);

  /// How many of a job's `runs` fall to it.
  std::uint64_t share_of(std::uint64_t runs) const { return (runs + count - number) / count; }
};

/// How an experiment is to be carried out. None of it changes the result.
struct Execution {
  Monitor& monitor;
  Shard shard{};
  /// The JSON results of all the shards of this job. If given, they stand in for its runs.
  std::vector<TextFile> shards_to_merge{};
};

/// Whether 0.2.0 wrote it. Then it is to be merged under `release=0.2.0`.
bool is_shard_of_earlier_release(const TextFile& file);

/// A job of many runs, which this process does whole, does a part of, or puts together.
class ShardedJob {
 public:
  /// `describe` gives any text that tells this job from others. Starts the monitor.
  ShardedJob(std::uint64_t runs, const std::function<std::string()>& describe,
             const Execution& execution);

  const Execution& execution() const { return execution_; }
  std::uint64_t runs() const { return runs_; }
  bool is_merged() const { return !execution_.shards_to_merge.empty(); }

  /// Passes each shard's results to `take`, which gives how many runs they hold. Throws unless the
  /// files are all the shards of this job.
  void merge(const std::function<std::uint64_t(const nlohmann::json&)>& take) const;

  /// Says in `answer` if it rests on only `done` of the runs, and lets a shard be merged.
  void sign(Answer& answer, std::uint64_t done,
            const std::function<nlohmann::json()>& results) const;

 private:
  std::uint64_t runs_;
  std::string fingerprint_;
  const Execution& execution_;
};

}  // namespace frogsim
