#include "referee/propose/lists.hpp"

#include "referee/propose/vetoes.hpp"

namespace referee::propose {

/// Moves come between the passages that it sees, and so stand in the innermost bracket.
bool Lists::is_mixed() {
  const bool has_moved = std::exchange(units_seen_, situation_.found.units) != situation_.found.units;
  follows_list = follows_list && !has_moved;
  if (open_.empty()) return false;
  open_.back().has_move = open_.back().has_move || has_moved;
  return open_.back().has_move && open_.back().has_stranger;
}

std::optional<Refusal> Lists::take_marks(std::string_view marks) {
  for (std::size_t at = 0; !is_mixed(); ++at) {
    if (at == marks.size()) return std::nullopt;
    if (is_opener(marks[at])) open_.push_back({marks[at], units_seen_});
    if (!is_closer(marks[at]) || open_.empty()) continue;
    const Open closed = open_.back();
    open_.pop_back();
    follows_list = closed.opener == '[' && closed.has_move;
    has_list_ = has_list_ || follows_list;
    if (closed.units_before == units_seen_ && bracket() == '[') open_.back().has_stranger = true;
  }
  return Refusal{reasons::kUnreadable, "a list of moves may hold nothing else, and this one does"};
}

/// As `reversed(` before it does, `[::-1]` after it, or a later `moves.pop()`.
bool Lists::changes_list(Tokens tokens) const {
  const Tokens name = from(tokens, {kWorded});
  const bool is_code =
      opens(name, {but(kListWord, kRevision), maybe(kWorded), "=+[", but(~kSlot, kNumber)}) ||
      opens(name, {kListWord, "[", anything(), "="}) ||
      opens(name, {kListWord, "\"", ":", but(~kSlot, kNumber)}) ||
      (opens(name, {kListWord, ".", kWord}) && touches_next(name.subspan(1)));
  if (has_list_ && (is_code || holds(tokens, {"\\", kLetter, kNumber}))) return true;
  if (is_just(tokens, {but(kWord, kWrapper), "("})) return true;
  const bool is_call = opens(tokens, {~kSlot, "("}) && touches_next(tokens);
  return follows_list && (is_call || tokens[0].is("+[") ||
                          is_just(tokens, {up_to(2, kSign | kJoiner), kNumber, maybe(kSign)}));
}

std::optional<Refusal> Lists::take_aside(std::string_view text, bool opens_line) {
  is_mixed();
  if (bracket() == 0 && !has_list_) name_ = text;
  if (bracket() == 0 && has_list_ && text == name_ && (text.ends_with(':') || text.ends_with('=')))
    return Refusal{reasons::kAmbiguous,
                   "this list has the name of an earlier one, so it may go on with that, or replace it"};
  if (bracket() == 0 && !has_list_ && !text.ends_with('(')) return std::nullopt;
  const std::vector<Token> tokens = tokens_of(text, situation_.words, 32);
  const bool is_count = opens_line && is_just(tokens, {kNumber});
  if (!tokens.empty() && !is_count && changes_list(tokens))
    return Refusal{reasons::kUnreadable, "this changes the list of moves, so the list is not the answer"};
  follows_list = false;
  const bool is_remark = text.starts_with('(') && text.find(',') == text.npos;
  const bool is_field =
      text.find(':') != text.npos &&
      (bracket() == '{' || (text.starts_with('{') && !open_.empty() && !open_.back().has_move));
  // An ellipsis is refused as a gap.
  if (!open_.empty() && bracket() != '(' && !is_remark && !is_field && !has_ellipsis(text))
    open_.back().has_stranger = true;
  return take_marks("");
}

}  // namespace referee::propose
