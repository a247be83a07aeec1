// Cuts text into the words, numbers, arrows and marks of which forms are made.
#pragma once

#include "referee/spelling/words.hpp"

namespace referee::spelling {

// A token has one of these beside the senses of its text.
inline constexpr Senses kWord = kName << 1;
inline constexpr Senses kLetter = kName << 2;
inline constexpr Senses kNumber = kName << 3;
inline constexpr Senses kJoiner = kName << 4;  ///< An arrow or a dash.
inline constexpr Senses kSign = kName << 5;    ///< Any other mark, harmless or not.
inline constexpr Senses kBreak = kName << 6;   ///< Of a line.
inline constexpr Senses kWorded = kWord | kLetter | kNumber;

struct Token {
  std::string_view text;
  Senses senses = 0;

  bool has(Senses any) const { return (senses & any) != 0; }
  /// Whether it is one of these marks.
  bool is(std::string_view marks) const { return text.size() == 1 && std::ranges::count(marks, text[0]) > 0; }
};

/// The token that opens `text`, which opens with no blank.
Token first_token(std::string_view text, const Words& words);

}  // namespace referee::spelling
