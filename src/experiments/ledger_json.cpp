// A shard's ledger, as it travels inside its JSON result.

#include <nlohmann/json.hpp>
#include <set>

#include "src/experiments/ledger.h"

namespace frogsim {
namespace {

using Json = nlohmann::json;

constexpr int kFormatVersion = 1;

Json encode(std::size_t point, const Tally& tally) {
  Json failures = Json::array();
  for (const auto& [count, first_sample, first] : tally.failures) {
    failures.push_back(
        {count, first_sample, first.kind, first.element, first.time.count(), first.changes});
  }
  return {point, tally.samples, tally.changes, std::move(failures)};
}

Tally decode(const Json& json) {
  Tally tally{json.at(1), json.at(2), {}};
  for (const Json& kind : json.at(3)) {
    tally.failures.push_back(
        {kind.at(0),
         kind.at(1),
         {kind.at(2), kind.at(3), Time{kind.at(4).get<Time::rep>()}, kind.at(5)}});
  }
  return tally;
}

}  // namespace

std::string Ledger::to_json() const {
  Json tallies = Json::array();
  for (std::size_t point = 0; point < tallies_.size(); ++point) {
    if (tallies_[point].samples > 0) tallies.push_back(encode(point, tallies_[point]));
  }
  return Json{{"version", kFormatVersion},         {"job", fingerprint_},
              {"number", execution_.shard.number}, {"count", execution_.shard.count},
              {"tallies", std::move(tallies)},     {"sums", sums_}}
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Ledger::merge(const std::vector<TextFile>& files) {
  std::set<std::size_t> numbers;
  for (const TextFile& file : files) {
    try {
      const Json shard = Json::parse(file.text).at("shard");
      if (shard.at("version") != kFormatVersion || shard.at("job") != fingerprint_) {
        throw UserError(
            "{}: this is a shard of another job; merge with the very command that made the shards",
            file.name);
      }
      if (shard.at("count") != files.size() ||
          !numbers.insert(shard.at("number").get<std::size_t>()).second) {
        throw UserError("{}: this is shard {} of {}; give each shard exactly once", file.name,
                        shard.at("number").dump(), shard.at("count").dump());
      }
      for (const Json& entry : shard.at("tallies")) tallies_.at(entry.at(0)).add(decode(entry));
      add_to_sums(shard.at("sums"));
    } catch (const Json::exception&) {
      throw UserError("{}: not a finished shard; make one with --shard I/N --format json",
                      file.name);
    }
  }
  if (!is_whole())
    throw UserError("{}: the shards do not add up to the job; run them again", files.front().name);
}

}  // namespace frogsim
