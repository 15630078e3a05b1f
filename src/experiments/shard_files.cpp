#include "src/experiments/shard_files.h"

#include <nlohmann/json.hpp>
#include <set>

namespace frogsim {
namespace {

using Json = nlohmann::json;

constexpr int kFormatVersion = 1;

}  // namespace

std::string shard_json(const std::string& job, Shard shard, Json results) {
  results.update({{"version", kFormatVersion},
                  {"job", job},
                  {"number", shard.number},
                  {"count", shard.count}});
  return results.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void read_shards(const std::vector<TextFile>& files, const std::string& job,
                 const std::function<void(const Json&)>& take) {
  std::set<std::size_t> numbers;
  for (const TextFile& file : files) {
    try {
      const Json shard = Json::parse(file.text).at("shard");
      if (shard.at("version") != kFormatVersion || shard.at("job") != job) {
        throw UserError(
            "{}: this is a shard of another job; merge with the very command that made the shards",
            file.name);
      }
      if (shard.at("count") != files.size() ||
          !numbers.insert(shard.at("number").get<std::size_t>()).second) {
        throw UserError("{}: this is shard {} of {}; give each shard exactly once", file.name,
                        shard.at("number").dump(), shard.at("count").dump());
      }
      take(shard);
    } catch (const Json::exception&) {
      throw UserError("{}: not a finished shard; make one with --shard I/N --format json",
                      file.name);
    }
  }
}

}  // namespace frogsim
