// Users' text in Markdown.
#pragma once

#include <fmt/core.h>

#include "referee/core/text.hpp"

namespace referee::report {

/// At most `most` bytes of `text`, cut between characters.
inline std::string cut_to(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  while (most != 0 && (text[most] & 0xC0) == 0x80) --most;
  return fmt::format("{}...", text.substr(0, most));
}

/// A code span, the one place where Markdown leaves text alone. A bar would end a table's cell even
/// there, so it is spelt out.
inline std::string code_span(std::string_view text) {
  constexpr std::size_t kMostBytes = 300;
  std::string body;
  for (const char c : printable(cut_to(text, kMostBytes))) body += c == '|' ? "\\x7c" : std::string(1, c);
  std::string fence = "`";
  while (body.find(fence) != std::string::npos) fence += '`';
  return fmt::format("{0} {1} {0}", fence, body);
}

}  // namespace referee::report
