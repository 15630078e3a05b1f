// A shard's ledger, as it travels inside its JSON result.

#include <nlohmann/json.hpp>

#include "src/experiments/ledger.h"
#include "src/experiments/shard_files.h"

namespace frogsim {
namespace {

using Json = nlohmann::json;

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
  return shard_json(fingerprint_, execution_.shard,
                    {{"tallies", std::move(tallies)}, {"sums", sums_}});
}

void Ledger::merge(const std::vector<TextFile>& files) {
  read_shards(files, fingerprint_, [this](const Json& shard) {
    for (const Json& entry : shard.at("tallies")) tallies_.at(entry.at(0)).add(decode(entry));
    add_to_sums(shard.at("sums"));
  });
  if (!is_whole())
    throw UserError("{}: the shards do not add up to the job; run them again", files.front().name);
}

}  // namespace frogsim
