#include "modules/logic/truth_table.h"

#include <mutex>
#include <set>

namespace frogsim {

const TruthTable& TruthTable::of(Digits digits) {
  static std::mutex mutex;
  // Not destroyed at exit, since the last design is not either.
  static auto* const tables = new std::set<TruthTable>;
  while (!digits.empty() && digits.back() == 0) digits.pop_back();
  const std::scoped_lock lock{mutex};
  return *tables->insert(TruthTable{std::move(digits)}).first;
}

}  // namespace frogsim
