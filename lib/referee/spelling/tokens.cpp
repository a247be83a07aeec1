#include "referee/spelling/tokens.hpp"

#include "referee/input/characters.hpp"
#include "referee/spelling/names.hpp"

namespace referee::spelling {
namespace {

constexpr Senses kOfAnArrow = kArrow | kBackArrow;

bool is_symbol(Character character) {
  const auto within = [&](char32_t first, char32_t last) {
    return character.code >= first && character.code <= last;
  };
  if (!character.valid) return within(0x91, 0x97) || character.code == 0xA0;  // As Windows-1252 has them.
  return character.size <= 2 || within(0x2000, 0x303F) || within(0xFE00, 0xFF20) || character.size == 4;
}

/// A date such as 2026-01-02, a time such as 03:02:01, or both with a T between, is a word.
Token first_number(std::string_view text) {
  const std::string_view number = text.substr(0, leading_number({}, text).size);
  const char next = number.size() < text.size() ? text[number.size()] : ' ';
  if (next != '-' && next != '/' && next != ':') return {number, kNumber};
  for (const std::string_view pattern : {"0000-00-00", "0000/00/00", "00:00:00", "0:00:00"}) {
    const auto fits = [](char wanted, char c) { return wanted == '0' ? is_digit(c) : wanted == c; };
    if (!std::ranges::equal(pattern, text.substr(0, pattern.size()), fits)) continue;
    const std::string_view stamp = text.substr(0, text.find_first_not_of("0123456789:.TZ", pattern.size()));
    return {stamp.substr(0, stamp.find_last_not_of(":.T") + 1), kWord};
  }
  return {number, kNumber};
}

/// In a script with no blanks, all up to the next symbol. A known word may have capitals inside it.
std::string_view first_word(std::string_view text, const Words& words) {
  std::size_t size = leading_word(text).size();
  const std::string_view run = text.substr(0, size + run_size(text.substr(size, 32), is_letter));
  if (size != 0) return run.size() > size && words.senses_of(run) != 0 ? run : text.substr(0, size);
  while (size < text.size() && !is_symbol(first_character(text.substr(size))))
    size += first_character(text.substr(size)).size;
  return text.substr(0, size);
}

/// A tag such as <br>, </p> or <br />, with the senses of its plainest spelling.
Token first_tag(std::string_view text, const Words& words) {
  const std::string_view tag = text.substr(0, text.substr(0, 16).find('>') + 1);
  std::string plain(tag);
  std::erase_if(plain, [](char c) { return c == '/' || c == ' '; });
  return {tag, kSign | (plain.size() > 2 ? words.senses_of(plain) : 0)};
}

/// One character, or a command of LaTeX, or an entity or tag of HTML.
Token first_mark(std::string_view text, const Words& words) {
  if (text[0] == ',' || is_opener(text[0]) || is_closer(text[0])) return {text.substr(0, 1), kSign | kMark};
  const std::size_t letters = run_size(text.substr(1, 32), is_letter);
  std::size_t size = among(text.substr(0, 2), "~~ != />") ? 2 : first_character(text).size;
  if (letters > 1 && text[0] == '\\') size = 1 + letters;
  if (letters > 1 && text[0] == '&' && text.substr(1 + letters).starts_with(';')) size = letters + 2;
  if (const Token tag = text[0] == '<' ? first_tag(text, words) : Token{}; tag.has(~kSign)) return tag;
  const std::string_view mark = text.substr(0, size);
  if (mark == "\x96" || mark == "\x97") return {mark, kSign | kArrow};
  const bool opens_tag = mark == "<" && letters > 2 && text.substr(1 + letters).starts_with(' ');
  return {mark, kSign | (mark == "\xA0" || opens_tag ? kMark : words.senses_of(mark))};
}

/// Shafts and heads that touch. With heads both ways it denies a move.
Token first_arrow(Token first, std::string_view text, const Words& words) {
  std::size_t size = 0;
  Senses heads = 0;
  for (Token mark = first; mark.has(kOfAnArrow); mark = first_mark(text.substr(size), words)) {
    size += mark.text.size();
    heads |= mark.has(kHead) ? mark.senses & (kOfAnArrow | kHead) : 0;
    if (size == text.size() || (heads == (kArrow | kHead) && minus_size(text.substr(size)) != 0)) break;
  }
  if (size == 1 && text[0] == '=') return {first.text, kSign | kMark};
  const Senses own = size == first_character(text).size ? first.senses & ~(kOfAnArrow | kSign) : 0;
  return {text.substr(0, size), kJoiner | own |
                                    ((heads & kOfAnArrow) == kOfAnArrow ? kDenial | kHead
                                     : heads == 0                       ? kArrow
                                                                        : heads)};
}

}  // namespace

Token first_token(std::string_view text, const Words& words) {
  if (is_line_break(text[0])) return {text.substr(0, text.starts_with("\r\n") ? 2 : 1), kBreak};
  if (is_digit(text[0])) return first_number(text);
  const std::string_view word = is_ascii(text[0]) && !is_letter(text[0]) ? "" : first_word(text, words);
  const Senses kind = word.size() == 1 && is_letter(word[0]) ? kLetter : kWord;
  Token token = word.empty() ? first_mark(text, words) : Token{word, kind | words.senses_of(word)};
  const std::string_view next =
      token.has(kDenial) && token.has(kFillerWord) ? trimmed(text.substr(word.size(), 8)) : "";
  if (!next.empty() && first_token(next, words).has(kToWord)) token.senses &= ~kDenial;  // As in "back to".
  return token.has(kOfAnArrow) ? first_arrow(token, text.substr(0, 256), words) : token;
}

}  // namespace referee::spelling
