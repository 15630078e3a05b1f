#pragma once

#include <string>
#include <vector>

namespace frogsim {

/// What it takes to get a result again.
struct Provenance {
  std::string command{};  ///< As it was typed.
  std::string version{};
  std::vector<std::string> settings{};  ///< Those in force, as KEY=VALUE.
};

}  // namespace frogsim
