#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim {

/// Without white space, no-break spaces included, at either end.
std::string_view trimmed(std::string_view text);
/// The parts between separators, trimmed. Empty text has one part.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Takes the first word off `text`.
std::string_view take_word(std::string_view& text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
bool has_control_character(std::string_view text);
bool is_utf8(std::string_view text);
/// How many characters wide UTF-8 text is.
std::size_t display_width(std::string_view text);

/// A user's text in quotes for a message: shortened, with control characters made harmless.
/// If it is not UTF-8, that is the likely cause of the message, and a remark says so.
std::string in_quotes(std::string_view text);

/// The candidate that `text` is a slip for, if one is that near. A name that is merely the least
/// unlike, as MAX is to MUX, would send its reader to another part.
std::optional<std::string> likely_meant(std::string_view text,
                                        std::span<const std::string> candidates);

/// "the closest is ...", or else `otherwise`.
std::string hint(std::string_view text, std::span<const std::string> candidates,
                 std::string otherwise);

/// FNV-1a, which unlike std::hash is the same on every platform.
std::uint64_t hash_of(std::string_view text);

/// "1 trial", "2 trials".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace frogsim
