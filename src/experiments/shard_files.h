#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "src/experiments/ledger.h"

namespace frogsim {

/// From I/N, as typed after --shard.
Shard parse_shard(std::string_view text);

/// A shard's `results`, an object, as they travel inside its JSON answer. `job` is a fingerprint.
std::string shard_json(const std::string& job, Shard shard, nlohmann::json results);

/// Passes on the results in each file. Throws unless the files are all the shards of `job`.
void read_shards(const std::vector<TextFile>& files, const std::string& job,
                 const std::function<void(const nlohmann::json&)>& take);

}  // namespace frogsim
