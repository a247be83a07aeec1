#include "referee/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace referee {

bool among(std::string_view word, std::string_view words) {
  std::array<char, 24> letters{};
  if (word.empty() || word.size() > letters.size() || word.find(' ') != word.npos) return false;
  std::transform(word.begin(), word.end(), letters.begin(), to_lower);
  word = {letters.data(), word.size()};
  for (std::size_t at = 0; (at = words.find(word, at)) != words.npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

std::string line_start(std::string_view text, std::size_t most) {
  text = text.substr(0, most + 1);
  std::size_t size = std::min(text.size(), text.find_first_of("\r\n"));
  if (size <= most) return std::string(text.substr(0, size));
  for (size = most; size > 0 && (text[size] & 0xC0) == 0x80;) --size;
  return std::string(text.substr(0, size)) + "...";
}

std::string lowered(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), to_lower);
  return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  pieces.reserve(16);
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string_view take_line(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  return line;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  return lines;
}

std::string joined(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string result;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) result += separator;
    result += piece;
  }
  return result;
}

std::optional<std::uint64_t> parse_decimal(std::string_view digits) {
  std::uint64_t value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, problem] = std::from_chars(digits.data(), end, value);
  if (problem != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::string counted(const Count& count, std::string_view noun) {
  std::string text = count.to_short_string();
  text += ' ';
  text += noun;
  if (count != 1) text += 's';
  return text;
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1, true};
  const Character invalid{lead, 1, false};
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return invalid;
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return invalid;
    code = code << 6 | (static_cast<char32_t>(byte) & 0x3F);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return overlong || surrogate || code > 0x10FFFF ? invalid : Character{code, size, true};
}

void append_utf8(std::string& text, char32_t code) {
  const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const unsigned lead_bits = trailing == 0 ? 0 : 0xFF80U >> trailing;
  text += static_cast<char>(lead_bits | code >> (6 * trailing));
  for (int left = trailing; left-- > 0;) text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  while (!text.empty()) {
    std::uint64_t eight = UINT64_MAX;
    if (text.size() >= sizeof eight) std::memcpy(&eight, text.data(), sizeof eight);
    const bool are_ascii = (eight & 0x8080808080808080) == 0;
    count += are_ascii ? sizeof eight : 1;
    text.remove_prefix(are_ascii ? sizeof eight : (text[0] & 0x80) == 0 ? 1 : first_character(text).size);
  }
  return count;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, size, valid] = first_character(text);
    const bool steers_layout = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    // GitHub's runner obeys "##[command]" anywhere in a line.
    const bool opens_command = code == '[' && result.ends_with("##");
    if (!valid || code < 0x20 || code == 0x7F || opens_command) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else if ((code >= 0x80 && code < 0xA0) || steers_layout || code == 0xFFFE || code == 0xFFFF) {
      result += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      result += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return result;
}

std::string shell_words(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == ',' || c == '-'; };
    const char* const quote = !word.empty() && std::ranges::all_of(word, is_plain) ? "" : "'";
    (line += line.empty() ? "" : " ") += quote;
    for (const char c : word) line += c == '\'' ? "'\\''" : std::string(1, c);
    line += quote;
  }
  return line;
}

std::string in_quotes(std::string_view text) {
  constexpr int kMostCharacters = 60;
  std::size_t end = 0;
  for (int count = 0; count < kMostCharacters && end < text.size(); ++count) {
    end += first_character(text.substr(end)).size;
  }
  return fmt::format("'{}{}'", text.substr(0, end), end < text.size() ? "..." : "");
}

}  // namespace referee
