#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace frogsim {

/// Bad input or failed I/O. The message says where, what, and what to try; the exit status is 2.
class UserError : public std::runtime_error {
 public:
  template <typename... Arguments>
  explicit UserError(fmt::format_string<Arguments...> format, Arguments&&... arguments)
      : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

/// Settings that are each valid, but impossible together. An experiment may well wander into them.
class Contradiction : public UserError {
 public:
  using UserError::UserError;
};

/// Runs `read`, and puts `where()` in front of any UserError from it.
template <typename Where, typename Read>
auto located(Where&& where, Read&& read) {
  try {
    return read();
  } catch (const Contradiction& error) {
    throw Contradiction("{}: {}", where(), error.what());
  } catch (const UserError& error) {
    throw UserError("{}: {}", where(), error.what());
  }
}

}  // namespace frogsim
