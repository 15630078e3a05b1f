#pragma once

#include <string>
#include <string_view>

namespace frogsim {

/// Any text, made to stay text in HTML or XML, between tags or in a quoted attribute. Control
/// characters become spaces, and bytes that are not UTF-8 become U+FFFD.
std::string html_escaped(std::string_view text);

}  // namespace frogsim
