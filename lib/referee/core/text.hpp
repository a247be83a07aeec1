// Small helpers for text that may be anything: ASCII classes, UTF-8, and safe quoting.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/core/count.hpp"

namespace referee {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

/// Whether two texts differ at most in the case of their letters.
constexpr bool are_same_folded(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, {}, to_lower, to_lower);
}
/// Whether `word`, in any letter case, is one of `words`, which are in lower case between spaces.
bool among(std::string_view word, std::string_view words);

std::string lowered(std::string_view text);
constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
/// The pieces of `text` between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The lines of `text`, ended by LF, CRLF or CR.
std::vector<std::string_view> lines_of(std::string_view text);
/// Removes the first of those lines from `text`, and returns it.
std::string_view take_line(std::string_view& text);
std::string joined(const std::vector<std::string>& pieces, std::string_view separator);

/// The value of a run of decimal digits. Nothing for a sign, a point, a prefix or an overflow.
std::optional<std::uint64_t> parse_decimal(std::string_view digits);

/// "1 disk", "2 disks".
std::string counted(const Count& count, std::string_view noun);

struct Character {
  char32_t code;     ///< The first byte, if the character is not valid.
  std::size_t size;  ///< In bytes, at least 1.
  bool valid;
};

/// The UTF-8 character that starts the non-empty `text`.
Character first_character(std::string_view text);
void append_utf8(std::string& text, char32_t code);
/// The number of characters. Each byte that is not valid UTF-8 counts as one.
std::size_t character_count(std::string_view text);

/// `text` as valid UTF-8 that a terminal or CI log shows and does not obey: control characters,
/// direction overrides and invalid bytes become `\x1b` or `\u202e`, and `##[` is broken up.
std::string printable(std::string_view text);
/// The start of `text` up to a line break, cut with "..." past `most` bytes.
std::string line_start(std::string_view text, std::size_t most);
/// `words` as a POSIX shell would take them back.
std::string shell_words(const std::vector<std::string>& words);
/// `text` between single quotes for a message, cut to a readable length. Reporters escape it.
std::string in_quotes(std::string_view text);

}  // namespace referee
