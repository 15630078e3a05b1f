#include "src/experiments/batch/shards.h"

#include <nlohmann/json.hpp>
#include <set>

#include "src/support/quantities.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

using Json = nlohmann::json;

constexpr int kFormatVersion = 2;
constexpr int kDeepest = 16;
constexpr std::string_view kAdvice = "make one with --shard I/N --format json";

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// What merges a shard trusts its indices and counts, so a damaged one must not get that far.
std::string checksum_of(const Json& shard) {
  return fmt::format("{:016x}", hash_of(text_of(shard)));
}

/// Leaves out the tables around these, which may be large.
Json shard_and_version_in(const TextFile& file) {
  const auto is_wanted = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    // Copying and printing JSON recurse.
    if (depth > kDeepest)
      throw UserError("{}: nested too deep to be a shard; {}", file.name, kAdvice);
    return depth != 1 || event != Json::parse_event_t::key || parsed == "shard" ||
           parsed == "version";
  };
  return Json::parse(file.text, is_wanted, /*allow_exceptions=*/false);
}

}  // namespace

bool is_shard_of_earlier_release(const TextFile& file) {
  const Json json = shard_and_version_in(file);
  return json.contains("shard") && !json.contains("version");
}

Shard Shard::parse(std::string_view text) {
  constexpr std::int64_t kMostShards = 1'000'000;
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos)
    throw UserError("{} is not I/N; write 1/4 for the first of four", in_quotes(text));
  const std::int64_t count = parse_whole(text.substr(slash + 1), 1, kMostShards);
  return {static_cast<std::size_t>(parse_whole(text.substr(0, slash), 1, count)),
          static_cast<std::size_t>(count)};
}

ShardedJob::ShardedJob(std::uint64_t runs, const std::function<std::string()>& describe,
                       const Execution& execution)
    : runs_(runs), execution_(execution) {
  if (is_merged() || execution.shard.count > 1)
    fingerprint_ = fmt::format("{:016x}", hash_of(describe()));
  if (!is_merged()) execution.monitor.begin(execution.shard.share_of(runs), "run");
}

void ShardedJob::sign(Answer& answer, std::uint64_t done,
                      const std::function<Json()>& results) const {
  const auto [number, count] = execution_.shard;
  if (done == runs_ && count == 1) return;
  const bool was_stopped = execution_.monitor.should_stop();
  answer.conclusion += fmt::format(
      "{}: this is {} of the job's {} runs.\n",
      was_stopped ? "INTERRUPTED" : fmt::format("Shard {} of {}", number, count), done, runs_);
  if (was_stopped) return;
  Json shard = results();
  shard.update(
      {{"version", kFormatVersion}, {"job", fingerprint_}, {"number", number}, {"count", count}});
  const std::string checksum = checksum_of(shard);
  shard["checksum"] = checksum;
  answer.shard = text_of(shard);
}

void ShardedJob::merge(const std::function<std::uint64_t(const Json&)>& take) const {
  const std::vector<TextFile>& files = execution_.shards_to_merge;
  std::uint64_t done = 0;
  std::set<std::size_t> numbers;
  for (const TextFile& file : files) {
    try {
      Json shard = std::move(shard_and_version_in(file).at("shard"));
      if (shard.at("version") != kFormatVersion)
        throw UserError(
            "{}: another version of frogsim made this shard; merge with that one, or run it again",
            file.name);
      if (shard.at("job") != fingerprint_) {
        throw UserError(
            "{}: this is a shard of another job; merge with the very command that made the shards",
            file.name);
      }
      const std::string checksum = shard.at("checksum");
      shard.erase("checksum");
      if (checksum != checksum_of(shard))
        throw UserError("{}: this shard has been edited or damaged; run it again", file.name);
      if (shard.at("count") != files.size() ||
          !numbers.insert(shard.at("number").get<std::size_t>()).second) {
        throw UserError("{}: this is shard {} of {}; give each shard exactly once", file.name,
                        shard.at("number").dump(), shard.at("count").dump());
      }
      done += take(shard);
    } catch (const Json::exception&) {
      throw UserError("{}: not a finished shard; {}", file.name, kAdvice);
    }
  }
  if (is_merged() && done != runs_)
    throw UserError("{}: the shards do not add up to the job; run them again", files.front().name);
}

}  // namespace frogsim
