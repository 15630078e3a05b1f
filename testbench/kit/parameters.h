#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "modules/core/time.h"
#include "src/config/settings.h"

namespace frogsim::kit {

/// One machine's settings, by the part of the key after `NAME.`. Each function gives `usual` if the
/// key is not set, and throws a UserError with the place and the limits if it is set badly.
class Parameters {
 public:
  Parameters(std::string_view machine, Settings& settings)
      : prefix_(std::string{machine} + '.'), settings_(settings) {}

  int whole(std::string_view key, int usual, int least, int most);
  double real(std::string_view key, double usual, double least, double most);
  /// A delay or a period, of at most 1 ms.
  Time time(std::string_view key, Time usual, Time least = kPicosecond);
  /// true or false, 1 or 0.
  bool flag(std::string_view key, bool usual);
  /// `words` name the enumerators in order, from 0.
  template <typename Enum>
  Enum choice(std::string_view key, Enum usual, const std::vector<std::string>& words) {
    return static_cast<Enum>(position(key, static_cast<std::size_t>(usual), words));
  }

 private:
  std::size_t position(std::string_view key, std::size_t usual,
                       const std::vector<std::string>& words);
  template <typename Parse>
  auto get(std::string_view key, Parse parse) {
    return settings_.get(prefix_ + std::string{key}, parse);
  }

  std::string prefix_;
  Settings& settings_;
};

}  // namespace frogsim::kit
