#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "src/run/design.h"
#include "src/support/monitor.h"

namespace frogsim {

/// Takes items out for as long as `still_fails` holds for the rest. Long runs of them go first,
/// which is quick when few are needed.
template <typename Item>
std::vector<Item> without_needless(std::vector<Item> items, auto still_fails) {
  for (auto run = std::ssize(items); run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
    for (auto end = std::ssize(items); end > 0; end -= run) {
      std::vector<Item> fewer = items;
      fewer.erase(fewer.begin() + std::max<std::ptrdiff_t>(0, end - run), fewer.begin() + end);
      if (still_fails(fewer)) items = std::move(fewer);
    }
  }
  return items;
}

/// Takes rows out of a design's script for as long as its first failure stays of this kind. The
/// script must be one of ours: a header, and then a row to each line.
TextFile shrink(const Design& design, std::string_view kind, const Monitor& monitor);

}  // namespace frogsim
