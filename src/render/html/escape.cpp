#include "src/render/html/escape.h"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

namespace frogsim {
namespace {

/// XML parsers refuse a whole file for one stray byte. The JSON library knows how to mend those.
std::string as_valid_utf8(std::string_view text) {
  using nlohmann::json;
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
    return std::string{text};
  std::string valid = json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace));
  for (const std::string_view barred_in_xml : {"\uFFFE", "\uFFFF"}) {
    for (std::size_t at = 0; (at = valid.find(barred_in_xml, at)) != std::string::npos;)
      valid.replace(at, barred_in_xml.size(), "\uFFFD");
  }
  return valid;
}

}  // namespace

std::string html_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : as_valid_utf8(text)) {
    switch (letter) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      case '\'':
        escaped += "&#39;";
        break;
      default:
        escaped += std::iscntrl(static_cast<unsigned char>(letter)) != 0 ? ' ' : letter;
    }
  }
  return escaped;
}

}  // namespace frogsim
