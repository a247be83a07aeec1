#include "referee/extract/blocks.hpp"
#include "referee/propose/likeness.hpp"

namespace referee::extract {
namespace {

/// The longest stretch of `tokens` in which each could be part of a move, from its first name or bracket to
/// its last.
Tokens longest_row(Tokens tokens) {
  Tokens longest;
  while (!(tokens = from(tokens, {Want(kSlot | kVerb | kPieceNoun, kOpeners)})).empty()) {
    Tokens row = tokens.first(std::max<std::size_t>(opening(tokens, {many(kSlot | kHarmlessInAMove)}), 1));
    tokens = tokens.subspan(row.size());
    while (!row.empty() && !Want(kSlot, kClosers)(row.back())) row = row.first(row.size() - 1);
    if (row.size() > longest.size()) longest = row;
  }
  return longest;
}

Row row_in(std::string_view line, const Situation& situation) {
  constexpr std::size_t kLeastNames = 6;
  std::vector<Token> tokens = loose_tokens_of(line, situation);
  for (Token& token : tokens) token.senses |= is_two_names(token) ? kSlot : 0;
  const Tokens row = longest_row(tokens);
  std::size_t names = count(row, kSlot) + std::ranges::count_if(row, is_two_names);
  if (names < kLeastNames || count({tokens.data(), row.data()}, kStateWord) != 0) return {};
  std::string_view text = text_of(row);
  // Only the start of a long line has been looked at.
  if (tokens.back().text.end() != trimmed(line).end() && 2 * row.size() > tokens.size()) {
    names = names * (line.end() - text.begin()) / text.size();
    text = {text.begin(), line.end()};
  }
  const bool has_threes =
      count(row, kPieceNoun) != 0 || holds(row, {kOpeners, kSlot, ",", kSlot, ",", kSlot});
  return {text, names / (has_threes ? 3 : 2)};
}

}  // namespace

Row row_in_last_words(std::string_view text, const Situation& situation) {
  constexpr int kMostLines = 16;
  Row longest;
  for (int lines = 0; lines < kMostLines && !(text = trimmed(text)).empty(); ++lines) {
    const std::string_view line = text.substr(text.find_last_of("\r\n") + 1);
    if (const Row row = row_in(line, situation); row.moves > longest.moves) longest = row;
    text.remove_suffix(line.size());
  }
  return longest;
}

}  // namespace referee::extract
