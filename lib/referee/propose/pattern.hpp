// The proposer's and the extractor's rules are patterns of tokens, such as {kVerb, anything(), kPieceNoun}.
#pragma once

#include <span>

#include "referee/kernel/filler.hpp"
#include "referee/spelling/tokens.hpp"

namespace referee::propose {

using namespace spelling;
using Tokens = std::span<const Token>;

/// A token that may be a name: a number, a letter, a known word, or a name of the puzzle's own.
inline constexpr Senses kSlot = Senses{1} << 63;
inline constexpr const char* kOpeners = "([{";
inline constexpr const char* kClosers = ")]}";
inline constexpr const char* kEmphasis = "\"'*_`$";

/// Tokens that have one of some senses and none of some others, or are one of some marks.
struct Want {
  constexpr Want(Senses any, const char* or_marks = "", Senses but_not = 0)
      : senses(any), marks(or_marks), none(but_not) {}
  constexpr Want(const char* one_of) : marks(one_of) {}

  bool operator()(const Token& token) const {
    return (token.has(senses) && !token.has(none)) || token.is(marks);
  }

  Senses senses = 0;
  std::string_view marks;
  Senses none = 0;
  std::size_t least = 1;
  std::size_t most = 1;
};
using Pattern = std::initializer_list<Want>;

constexpr Want but(Senses any, Senses none) { return {any, "", none}; }
constexpr Want up_to(std::size_t most, Want want) { return want.least = 0, want.most = most, want; }
constexpr Want maybe(Want want) { return up_to(1, want); }
constexpr Want many(Want want) { return up_to(SIZE_MAX, want); }
constexpr Want anything() { return many(~Senses{0}); }

/// How many of the first `tokens` fit `pattern`, whose repeats take all that they can.
inline std::optional<std::size_t> fit(Tokens tokens, std::span<const Want> pattern, bool is_whole = false) {
  if (pattern.empty()) return tokens.empty() || !is_whole ? std::optional<std::size_t>(0) : std::nullopt;
  std::size_t taken = 0;
  while (taken < std::min(pattern[0].most, tokens.size()) && pattern[0](tokens[taken])) ++taken;
  for (++taken; taken-- > pattern[0].least;) {
    if (const auto rest = fit(tokens.subspan(taken), pattern.subspan(1), is_whole)) return taken + *rest;
  }
  return std::nullopt;
}

/// 0 if they do not fit.
inline std::size_t opening(Tokens tokens, Pattern pattern) { return fit(tokens, pattern).value_or(0); }
inline bool opens(Tokens tokens, Pattern pattern) { return fit(tokens, pattern).has_value(); }
inline bool is_just(Tokens tokens, Pattern pattern) { return fit(tokens, pattern, true).has_value(); }
inline std::size_t count(Tokens tokens, Want want) { return std::ranges::count_if(tokens, want); }
/// The tokens from the first place where `pattern` fits. Empty if it fits nowhere.
inline Tokens from(Tokens tokens, Pattern pattern) {
  while (!tokens.empty() && !opens(tokens, pattern)) tokens = tokens.subspan(1);
  return tokens;
}
inline Tokens before(Tokens tokens, Pattern pattern) {
  return tokens.first(tokens.size() - from(tokens, pattern).size());
}
inline bool holds(Tokens tokens, Pattern pattern) { return !from(tokens, pattern).empty(); }

inline std::string_view text_of(Tokens tokens) {
  return tokens.empty() ? "" : std::string_view(tokens.front().text.begin(), tokens.back().text.end());
}
inline bool touches_next(Tokens tokens) {
  return tokens.size() > 1 && tokens[0].text.end() == tokens[1].text.begin();
}

/// Makes mere marks of the signs of "<2,4>", among tokens or the items of a form. Elsewhere they are arrows.
void mark_angle_brackets(auto& parts) {
  for (std::size_t at = 0; at + 4 < parts.size(); ++at) {
    if (parts[at].text == "<" && parts[at + 2].text == "," && parts[at + 4].text == ">")
      parts[at].senses = parts[at + 4].senses = kSign | kMark;
  }
}

/// As "AC" may be.
inline bool is_two_names(const Token& token) {
  return token.text.size() == 2 && std::ranges::all_of(token.text, is_upper);
}

inline std::size_t leading_filler(Tokens tokens) {
  return std::ranges::find_if(
             tokens, [](const Token& token) { return !token.has(kBreak) && !is_all_filler(token.text); }) -
         tokens.begin();
}

inline Senses senses_in(Tokens tokens) {
  Senses senses = 0;
  for (const Token& token : tokens) senses |= token.senses;
  return senses;
}

/// Whether all numbers but one count something, as in "Depth 6, 8 pegs" or "1 disk takes 1 move", and so are
/// no two places.
inline bool are_counts(Tokens tokens) {
  std::size_t counts = is_just(tokens, {anything(), kNumber, kWholeMove, maybe(".")}) ? 1 : 0;
  for (Tokens rest = tokens; !(rest = from(rest, {kNumber, kSeveral | kListWord})).empty();
       rest = rest.subspan(1))
    ++counts;
  return counts != 0 && counts + 1 >= count(tokens, kNumber) && !holds(tokens, {kNumber, kNumber}) &&
         !holds(tokens, {kJoiner | kToWord | kOverWord, many(kPlaceNoun), kNumber});
}

/// The first `most` tokens of `text`.
inline std::vector<Token> tokens_of(std::string_view text, const Words& words, std::size_t most) {
  std::vector<Token> tokens;
  tokens.reserve(std::min<std::size_t>(text.size(), 32));
  while (text.remove_prefix(run_size(text, is_blank)), !text.empty() && tokens.size() < most) {
    tokens.push_back(first_token(text, words));
    text.remove_prefix(tokens.back().text.size());
  }
  return tokens;
}

}  // namespace referee::propose
