#pragma once

#include <memory>
#include <string>
#include <vector>

#include "src/config/settings.h"
#include "testbench/frog/template/tstar_template.h"

namespace frogsim::frog {

/// What the `tstar.` settings ask of every T*-element.
struct TStarChoice {
  std::shared_ptr<const TStarTemplate> source{};  ///< Null for the built-in modules.
  bool is_users = false;
  reference::Repairs repairs{};

  /// An export has its wiring already, so only its own lines may name any.
  static TStarChoice read(Settings& settings, bool is_for_export);

  /// What an export needs, to be judged in the same way without any other file.
  std::vector<std::string> assignments() const;
};

}  // namespace frogsim::frog
