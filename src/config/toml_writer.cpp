#include "src/config/toml_writer.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

namespace frogsim {

std::string config_text(std::span<const std::string> assignments) {
  const auto quoted = [](std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter{toml::value<std::string>{text}, toml::format_flags::none};
    return out.str();
  };
  std::string text;
  for (const std::string_view assignment : assignments) {
    const std::string_view key = assignment.substr(0, assignment.rfind('='));
    const std::size_t dot = key.find('.');
    const std::string_view rest = key.substr(dot + 1);
    text += fmt::format("{}.{} = {}\n", key.substr(0, dot),
                        key.starts_with("corner.") ? quoted(rest) : std::string{rest},
                        quoted(assignment.substr(key.size() + 1)));
  }
  return text;
}

}  // namespace frogsim
