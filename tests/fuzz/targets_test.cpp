#include "tests/fuzz/targets.h"

#include "src/support/user_error.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

const fuzz::Target& target(std::string_view name) {
  return *std::ranges::find(fuzz::targets(), name, &fuzz::Target::name);
}

// A seed that is refused would leave the fuzzer at the door.
TEST(FuzzTargets, AcceptTheirSeeds) {
  isolated([] {
    for (const fuzz::Target& each : fuzz::targets()) {
      for (const std::string& seed : each.seeds())
        EXPECT_NO_THROW(each.read(seed)) << each.name << ": " << seed;
    }
  });
}

TEST(Shards, AreRefusedIfAnyDigitChanges) {
  isolated([] {
    const std::string shard = target("shards").seeds().front();
    for (std::size_t at = shard.find("\"shard\"");
         (at = shard.find_first_of("0123456789", at + 1)) != std::string::npos;) {
      std::string damaged = shard;
      damaged[at] = shard[at] == '2' ? '3' : '2';
      EXPECT_THROW(target("shards").read(damaged), UserError) << damaged;
    }
    const std::string deep =
        "{\"shard\":" + std::string(400'000, '[') + std::string(400'000, ']') + '}';
    EXPECT_THROW(target("shards").read(deep), UserError);
  });
}

TEST(Bench, NamesAtTheLimitsSurviveAnExport) {
  std::string deep = "a";
  for (int scope = 0; scope < 30; ++scope) deep += ".a";
  for (const std::string& name : {deep, std::string(500, 'a')})
    EXPECT_NO_THROW(
        target("netlists").read(fmt::format("INPUT(x)\nOUTPUT({0})\n{0} = NOT(x)", name)));
}

}  // namespace
}  // namespace frogsim::test
