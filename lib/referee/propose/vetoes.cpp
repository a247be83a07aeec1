#include "referee/propose/vetoes.hpp"

#include "referee/propose/likeness.hpp"
#include "referee/propose/rows.hpp"

namespace referee::propose {
namespace {

constexpr std::uint64_t kWorkOfAToken = 420;
constexpr Want kMarks = many(kSign | kJoiner);

/// Whether `tokens` are just names, with two of one kind in a row. A legend counts up, and a stack or a sum
/// has a sign after a name.
bool is_only_names(Tokens tokens) {
  constexpr Senses kBetween = kSlot | kPlaceNoun | kToWord | kListWord;
  const bool is_labelled = holds(tokens, {but(kSlot | kPlaceNoun, kNumber), many(kEmphasis), ":="}) ||
                           holds(tokens, {kNumber, ":=", kMarks, kNumber});
  if (count(tokens, but(kWorded, kBetween)) != 0 || is_labelled || tokens.back().is(":")) return false;
  std::vector<Token> names;
  std::ranges::copy_if(tokens, std::back_inserter(names), Want(kSlot));
  const auto are_ends = [](const Token& one, const Token& next) {
    return one.text != next.text && next.has(one.senses & kWorded) &&
           (!one.has(kNumber) || std::max(one.text.size(), next.text.size()) <= 2);
  };
  std::string ends;
  for (const Token& name : names) ends += name.text.back();
  return std::ranges::adjacent_find(names, are_ends) != names.end() && (names.size() == 2 || !count_up(ends));
}

/// Whether `tokens` are the few words and marks of a move, though a name may be missing or strange.
bool is_bare_move(Tokens tokens) {
  if (is_just(tokens, {"(", kWholeMove, but(kWorded, kSlot), up_to(2, kWorded), ")"}) ||
      is_just(tokens, {kWholeMove, "(", anything(), ",", anything(), kClosers}) ||
      is_just(tokens, {kPieceNoun | kToWord, ",", kFromWord}))
    return true;
  const auto is_short = [](const Token& token) { return token.has(kSlot) && token.text.size() <= 2; };
  const std::size_t words = count(tokens, kWorded);
  if (words > 3 || std::ranges::none_of(tokens, is_short) || count(tokens, kTaskWord) != 0) return false;
  if (count(tokens, Want(kHead | kDenial, "", kWorded)) > count(tokens, ">") || is_just(tokens, {kSlot, "-"}))
    return count(tokens, kSlot | kNothing) >= words || text_of(tokens).size() <= 8;
  return holds(tokens, {but(kToWord, kPlaceNoun), kMarks, kWorded}) ||
         opens(tokens, {kMarks, but(kFromWord, kPlaceNoun)}) ||
         opens(tokens, {maybe(kWholeMove), kOpeners, kMarks, kWorded, kMarks, ","}) ||
         (words == 2 && std::ranges::count_if(tokens, is_short) == 2 &&
          text_of(tokens).find_first_of(":=") == std::string_view::npos);
}

/// Whether two of the usual letters, numbers or words for pegs differ, with any words between them.
bool has_usual_ends(Tokens tokens, bool is_title) {
  std::vector<std::string_view> letters, numbers, words;
  Token before;
  for (const Token& token : tokens) {
    const bool is_counted = Want(kPieceNoun | kStepWord | kWholeMove, "(")(before) ||
                            (before.has(kLetter) && before.text.end() == token.text.begin());
    if (token.is("ABC")) letters.push_back(token.text);
    if (token.is("0123") && !is_counted) numbers.push_back(token.text);
    if (token.has(kSlot) && token.has(kWord) && !before.has(kFillerWord)) words.push_back(token.text);
    if (token.is(",;") && numbers.size() == 1) numbers.clear();
    before = token;
  }
  const auto are_two = [](const auto& names) { return names.size() == 2 && names[0] != names[1]; };
  const bool may_be_ends =
      numbers.size() > (is_title ? 2 : 1) && !holds(tokens, {kNumber, maybe(","), kNumber});
  return are_two(letters) || are_two(words) || (may_be_ends && are_two(std::span(numbers).last(2)));
}

/// Whether `tokens` lead from one of the usual names to another, whatever the answer's own are.
bool has_route(Tokens tokens, bool may_be_place, bool is_title) {
  constexpr Want kPeg = "0123abcABC";
  constexpr Want kAround = many(Want(kPlaceNoun, "\"'*_`$:|()[]"));
  if (is_two_names(tokens.back()) && std::ranges::max(tokens.back().text) <= 'C') return true;
  if (count(tokens, Want(kSeveral | kTaskWord | kListWord | kStateWord, "=^<")) != 0) return false;
  if (is_title && count(tokens, "ABC") > 2) return false;  // It tells the task.
  return has_usual_ends(tokens, is_title) ||
         holds(tokens, {kPeg, kAround, kJoiner | kToWord, kAround, kPeg}) ||
         holds(tokens,
               {kFromWord | kFromAbroad | kPieceNoun, kAround, kSlot, kToWord | kToAbroad, kAround, kSlot}) ||
         holds(tokens, {Want(kName, kClosers), kHead, Want(kName, kOpeners)}) ||
         holds(tokens,
               {kOpeners, kNumber, ",", many(Want(kNumber, ",")), kClosers, ",", kOpeners, kNumber}) ||
         (!may_be_place && holds(tokens, {kOpeners, kPeg, ",", kPeg, maybe(","), maybe(kNumber), kClosers}));
}

bool any_two(bool one, bool other, bool third) { return one ? other || third : other && third; }

/// Whether `tokens` have two signs of a step that is told in prose. In any language, a word that the answer's
/// own moves have is one. A title may tell the rules, so there the piece or place must be named.
bool tells_step(Tokens tokens, bool names_a_place, const Findings& found) {
  constexpr Want kOnePiece = but(kPieceNoun, kLetter);
  constexpr Want kAct = but(kVerb, kListWord | kWholeMove);
  const bool is_one = count(tokens, kSeveral) == 0;
  const bool has_verb =
      count(tokens, but(kVerb, kListWord)) != 0 || holds(tokens, {kPieceNoun, ~kSlot, kVerb});
  if (!found.has_moves())
    return has_verb &&
           (holds(tokens, {kOnePiece, kSlot}) || holds(tokens, {but(kName, kAmount), kOnePiece}) ||
            holds(tokens, {kAct, maybe(but(kWord, kToWord)), kPlaceNoun, kNumber}));
  const auto is_own = [&](const Token& token) {
    return found.last_form != nullptr && but(kWord, kHarmlessInAMove)(token) && token.text.size() > 2 &&
           std::ranges::count(found.last_form->items, token.text, &Item::text) != 0;
  };
  const bool is_denied = count(tokens, but(kDenial, kSeveral)) != 0;
  const bool has_object =
      names_a_place || count(tokens, kOnePiece) != 0 || holds(tokens, {kAct, up_to(2, kWord), kPlaceNoun}) ||
      (holds(tokens, {kToWord | kOverWord, up_to(3, kHarmlessInAMove), kSlot}) && count(tokens, kSlot) > 1);
  if (tokens.back().is(":?") && count(tokens, kNumber | kLetter) == 0)  // A prompt, unless it undoes a move.
    return is_one && has_verb && is_denied && tokens.back().is(":");
  if (is_one && any_two(has_verb, is_denied, has_object)) return true;
  const bool acts = is_denied || (is_one && count(tokens, kAct) != 0);
  return any_two(acts, count(tokens, kSequel) != 0, std::ranges::any_of(tokens, is_own));
}

/// Whether `ink` is a move of `form` in all but its names.
bool fits_but_for_names(const Form& form, std::string_view ink, Tokens tokens, const Situation& situation) {
  Matcher matcher;
  const std::size_t size = matcher.match(form, AnyNames(situation, form, true), ink);
  if (size == 0 || !is_all_filler(ink.substr(size))) return false;
  const auto is_real = [&](const Cut& cut) {
    return is_name(cut.slot->role) && situation.dialect.names().read(*cut.slot, cut.text).value < kNowhere;
  };
  const bool is_worded =
      (form.senses & (kHead | kWord)) != 0 || std::ranges::count_if(matcher.cuts(), is_real) > 1;
  if (count(tokens, kNothing) != 0) return is_worded || !ink.starts_with('?');
  return is_worded && (form.items[0].role == Role::Fixed || (ink.find(':') == ink.npos && !is_upper(ink[0])));
}

/// Whether `ink` opens as a move of `form` does, and breaks off.
bool breaks_off(const Form& form, std::string_view ink, const Situation& situation) {
  Matcher matcher;
  if (matcher.match(form, situation.dialect.names(), ink) == ink.size() && !is_digit(ink[0])) return true;
  const std::span<const Item> fitted(form.items.data(), matcher.reached());
  const auto words =
      std::ranges::count_if(fitted, [](const Item& item) { return item.text.size() > 1 || item.has(kHead); });
  const auto names = std::ranges::count_if(fitted, [](const Item& item) { return is_name(item.role); });
  // A prompt that is printed before each move comes once more after the last.
  const Item& next = form.items[fitted.size()];
  if (names == 0 && (next.has(kVerb) || is_upper(next.text[0])) && situation.dialect.game().goal_met())
    return false;
  if (words != 0 && words + names > 1) return names != 0 || situation.found.has_moves();
  const bool has_place = std::ranges::any_of(
      matcher.cuts(), [](const Cut& cut) { return is_place(cut.slot->role) && cut.value != kNowhere; });
  const bool has_begun = words != 0 || (ink.size() <= 3 && (has_place || (form.ends_line && names != 0)));
  return matcher.is_starved && has_begun && situation.found.has_moves() && ink.find(' ') == ink.rfind(' ');
}

/// Whether `tokens` are a move of `form` after other words. Before one with no word, they must be few.
bool ends_in_move(const Form& form, Tokens tokens, const Dialect& dialect) {
  const bool are_few = tokens.size() <= form.items.size() + 4 &&
                       std::cmp_equal(count(tokens, kSlot), std::ranges::count_if(form.items, is_column));
  return (are_few || (form.senses & kWord) != 0) &&
         text_before_move(form, text_of(tokens), dialect).ends_with(' ');
}

/// Whether `tokens`, or those after a prompt, are a move with a slip, and not the task, a count or a sum.
bool is_like_move(const Form& form, Tokens tokens, const Situation& situation) {
  const bool is_title = !situation.found.has_moves();
  const bool is_count = is_just(tokens, {kNumber}) && (is_title || situation.dialect.game().goal_met());
  if (is_count || (is_title && tokens.back().is(":")) || count(tokens, kTaskWord) != 0 ||
      holds(tokens, {kJoiner, kNumber, "="}) || form.source.starts_with(text_of(tokens)))
    return false;
  const Tokens last = is_title && (form.senses & (kWord | kJoiner)) != 0 ? from(tokens, {":?"}) : Tokens();
  return is_slip_of(form, tokens, situation.dialect) || is_slip_of(form, last, situation.dialect);
}

bool half_fits(const Form& form, std::string_view text, Tokens tokens, const Situation& situation) {
  const std::string_view ink =
      is_opener(form.items[0].text[0]) ? text : text_of(tokens.subspan(leading_filler(tokens)));
  const bool is_total = situation.dialect.game().goal_met() && parse_decimal(text) == situation.found.steps;
  if (form.kind != Form::Kind::Move || ink.empty() || is_total ||
      (!situation.found.has_moves() && count(tokens, kSeveral) != 0))
    return false;
  // Whatever a plan has in brackets is an action, though it may be none that moves.
  if (form.has(Role::Action) && opens(tokens, {maybe(kNumber), maybe(":"), "(", kWord})) return true;
  const bool is_next_step =
      situation.found.steps != 0 && parse_decimal(tokens[0].text) == situation.found.number + 1;
  if (form.has(Role::Step) && is_next_step && opens(tokens, {kNumber, ".):", anything(), kSlot})) return true;
  return fits_but_for_names(form, ink, tokens, situation) || breaks_off(form, ink, situation) ||
         (count(tokens, kSeveral) == 0 &&
          (ends_in_move(form, tokens, situation.dialect) || is_like_move(form, tokens, situation)));
}

/// As "Undo", "3 times" and "(x2)" do.
bool only_denies(Tokens tokens) {
  return is_just(tokens, {kMarks, maybe(kNumber), kDenial, maybe(kDenial), kMarks}) ||
         is_just(tokens, {kMarks, kNumber, "xX", kMarks}) || is_just(tokens, {kMarks, "xX", kNumber, kMarks});
}

/// A remark may speak of its own move, but may not deny it, add to it, or name another piece or middle for
/// it.
bool spoils_move(const Aside& remark, Tokens tokens, std::span<const std::uint32_t> places,
                 const Situation& situation) {
  const Step& step = situation.found.last_step;
  const bool is_denied =
      (tokens.size() <= 5 && count(tokens, but(kDenial, kSeveral)) != 0) || only_denies(tokens);
  const bool is_bare = places.size() < 2 && count(tokens, kHead) != 0 && is_bare_move(tokens) &&
                       (remark.place == Aside::Place::BesideMove || is_digit(remark.text[0]));
  // Where names touch, any word among the moves could be more of them.
  const bool is_among_names = remark.place == Aside::Place::BesideMove && situation.dialect.names_touch &&
                              opens(tokens, {many(",;/"), kWorded});
  const bool has_company = count(tokens, kCompany) != 0 && count(tokens, kPieceNoun | kSeveral) != 0;
  const bool leads_on =
      places.size() == 1 && places[0] != step.to &&
      opens(tokens, {many(Want(kSign | kFillerWord | kEitherEnd)), but(kHead | kToWord, kBackArrow),
                     up_to(2, kFillerWord | kPlaceNoun), kSlot});
  if (is_denied || is_bare || is_among_names || has_company || leads_on) return true;
  const bool is_sentence = remark.at.before.ends_with(". ");
  if (const std::size_t size =
          opening(tokens, {many(Want(kSign | kJoiner | kWholeMove)), kPieceNoun, kNumber});
      size != 0 && step.piece != kAbsent && !is_sentence)
    return situation.dialect.names().read({.role = Role::Piece}, tokens[size - 1].text).value != step.piece;
  const bool names_middle =
      count(tokens, kOverWord) != 0 || is_just(tokens, {kOpeners, kMarks, kSlot, kMarks});
  return step.over != kAbsent && names_middle && places.size() == 1 && places[0] != step.over;
}

bool could_be_move(const Aside& aside, Tokens tokens, const Situation& situation) {
  const std::vector<std::uint32_t> places = places_in(aside.text, situation.dialect);
  const bool is_record = opens(tokens, {kOpeners, kSign, but(kFromWord | kPieceNoun | kWholeMove, kPlaceNoun),
                                        Want(kWorded, "\"':=,")});
  if (aside.place != Aside::Place::Alone) return is_record || spoils_move(aside, tokens, places, situation);
  const bool is_title = !situation.found.has_moves();
  const bool is_drawn = !is_title && situation.found.units == 0;
  const bool is_header = holds(tokens, {kFromAbroad | kToAbroad, ",;|", kFromAbroad | kToAbroad});
  if (is_title && (is_header || count(tokens, kSeveral) != 0)) return false;
  const bool has_direction =
      (situation.grammar.roles & bit_of(Role::Direction)) != 0 && places.size() == 1 &&
      holds(tokens, {kNumber, maybe(but(kWord, kSeveral | kPlaceNoun)), but(kName, kLetter)});
  const bool may_be_place = !places.empty() || situation.grammar.has_halves;
  const bool has_other_names = places.size() < 2 && (has_route(tokens, may_be_place, is_title) ||
                                                     (!is_drawn && is_only_names(tokens)));
  return is_record || has_direction || has_other_names || is_bare_move(tokens) ||
         tells_step(tokens, !places.empty(), situation.found);
}

/// Whether `tokens` end by leading to a place where the last move did not end, in any language.
bool leads_elsewhere(Tokens tokens, const Situation& situation) {
  constexpr std::size_t kLongestLabel = 12;
  const Tokens end = tokens.first(opening(tokens, {anything(), kWorded}));
  if (!is_just(end, {anything(), but(kWorded | kHead, kEitherEnd | kPieceNoun | kBackArrow),
                     but(kSlot, kAmount)}) ||
      count(tokens, Want(kSeveral, ":")) != 0)
    return false;
  const Token& link = end.end()[-2];
  const bool is_long =
      text_of(end).size() > kLongestLabel && (!is_digit(end.back().text[0]) || link.has(kPlaceNoun));
  const std::uint32_t place = situation.dialect.mention(end.back().text).value;
  return (is_long || count(end, kHead | kToWord) != 0) && place < kNowhere &&
         place != situation.found.last_step.to;
}

/// Whether `tokens` give the ends of a move another order than a form has, in which nothing else shows it.
bool turns_moves(Tokens tokens, const Findings& found) {
  const Tokens ends = from(tokens, {kFromWord | kToWord | kInitial});
  const bool lists_end_first = opens(ends, {kToWord, anything(), ",", anything(), kFromWord | kInitial}) &&
                               ends[0].has(kPlaceNoun | kVerb) && count(tokens, kNumber | kLetter) == 0;
  const std::optional<Role> said = lists_end_first ? Role::To : first_end_in(tokens);
  return said && std::ranges::any_of(found.forms, [&](const Form* form) {
           return first_end_in(*form).value_or(*said) != said;
         });
}

/// As "undo" and "Attempt 2" do. After the last move, "Try again?" does not.
bool drops_moves(Tokens tokens, bool move_follows) {
  constexpr std::size_t kFewWords = 4;
  if (!move_follows) return only_denies(tokens) && count(tokens, Want(kSeveral, "?")) == 0;
  return count(tokens, kWorded) <= kFewWords &&
         (count(tokens, but(kDenial | kRival, kSeveral)) != 0 ||
          is_just(tokens, {kMarks, but(kListWord, kVerb | kStepWord), kMarks, kNumber, kMarks}));
}

Refusal no_form_fits(const std::optional<Location>& at) {
  return {reasons::kUnreadable, "this could be a move, but fits no form of one", {}, at};
}

}  // namespace

bool has_ellipsis(std::string_view text) {
  for (const std::string_view dots : {"...", "…", "⋮", "⋯"}) {
    for (std::size_t at = text.find(dots); at != text.npos; at = text.find(dots, at)) {
      const std::size_t end = std::min(text.find_first_not_of('.', at + dots.size()), text.size());
      const std::string_view before = trimmed(text.substr(0, at));
      const bool is_in_prose = has_word(before.substr(std::max<std::size_t>(before.size(), 2) - 2)) ||
                               run_size(text.substr(end), is_letter) > 1;
      if (!is_in_prose && end - at <= 4) return true;
      at = end;
    }
  }
  return false;
}

bool amends_moves(Tokens tokens) {
  constexpr Senses kOneMove = kStepWord | kWholeMove;
  if (count(tokens, kAmending) == 0 || count(tokens, kChecking) != 0) return false;
  return holds(tokens, {kOneMove | kListWord | kPieceNoun, kNumber}) ||
         holds(tokens, {but(kWord, kFillerWord), kOneMove | kAmount}) ||
         holds(tokens, {kToWord | kPlaceNoun, kSlot}) ||
         is_just(tokens, {anything(), kAmending, kMarks, but(kSlot, kNumber), kMarks});
}

bool is_overview(std::string_view note, const Situation& situation) {
  const std::vector<Token> tokens = loose_tokens_of(note, situation);
  return count(tokens, kSeveral) != 0 || holds(tokens, {kSlot, ":=", "["});
}

bool may_hide_move(const Aside& aside, const Situation& situation) {
  const std::vector<Token> tokens = tokens_of(aside.text, situation.words, 64);
  const auto ends_it = [&](const Form* form) {
    return !text_before_move(*form, text_of(tokens), situation.dialect).empty();
  };
  return std::ranges::any_of(situation.found.forms, ends_it) ||
         (count(tokens, kSeveral) == 0 &&
          (holds(tokens, {kVerb | kHead, up_to(3, kPlaceNoun | kFillerWord), kNumber}) ||
           holds(tokens, {kVerb | kNumber, but(kFromWord, kPlaceNoun), kLetter})));
}

/// Whether a remark says that its move was not made, as "not allowed" and the value of `"legal": false` do.
bool Vetoes::calls_off(const Aside& remark, Tokens tokens) const {
  if (!is_just(tokens, {kMarks, kOpeningDenial, kMarks})) return holds(tokens, {kDenial, kConfirming});
  return table_
             ? table_->tells_if_made
             : is_just(tokens_of(remark.at.before, situation_.words, 64), {anything(), kConfirming, kMarks});
}

bool Vetoes::note_kind(const Aside& aside, Tokens tokens) {
  constexpr std::size_t kMostKinds = 1024;
  constexpr std::size_t kMostTokens = 24;
  if (tokens.size() > kMostTokens || strays_.size() == kMostKinds) return false;
  std::string fixed;
  for (const Token& token : tokens) fixed += token.has(kSlot) || token.is(",") ? "" : token.text;
  const auto [kind, is_new] = strays_.try_emplace(std::move(fixed));
  const Form* const form = situation_.found.last_form;
  kind->second.reset();
  if (!is_new || form == nullptr || count(tokens, kTaskWord) != 0) return is_new;
  if (aside.place == Aside::Place::Alone && count(tokens, kSeveral | kListWord) == 0 &&
      likeness(tokens, *form, situation_.dialect) >= kHalfAlike)
    kind->second.emplace(aside.at).move = situation_.found.steps;
  if (leads_elsewhere(tokens, situation_)) kind->second = aside.at;
  return is_new;
}

std::optional<Refusal> Vetoes::against_strays(std::uint64_t steps) const {
  std::optional<Location> first;
  for (const auto& [fixed, at] : strays_) {
    if (at && at->move < steps && (!first || at->line < first->line)) first = at;
  }
  return first ? std::optional(no_form_fits(first)) : std::nullopt;
}

std::optional<Refusal> Vetoes::against(const Aside& aside, bool move_follows) {
  const std::vector<Token> tokens = loose_tokens_of(aside.text, situation_);
  const Findings& found = situation_.found;
  Effort& effort = situation_.dialect.effort;
  effort.spent += kWorkOfAToken * tokens.size();
  if (tokens.empty()) return std::nullopt;
  // A sentence may trail off, as in "Moving A to C...".
  const bool trails_off = aside.place == Aside::Place::BesideMove && count(tokens, kWorded) == 0 &&
                          !aside.at.before.ends_with(' ') && (found.last_form->senses & kVerb) != 0;
  const bool is_gap = aside.place != Aside::Place::InsideMove && !trails_off &&
                      (has_ellipsis(text_of(tokens)) || count(tokens, kEtcetera) != 0);
  if (is_gap && (found.has_moves() || count(tokens, kWorded) == 0 || is_opener(aside.text[0])))
    return Refusal{
        reasons::kAbridged, "the answer leaves moves out here; every move must be written", {}, aside.at};
  const bool is_alone = aside.place == Aside::Place::Alone;
  const bool is_row = table_ && is_alone && aside.at.line > table_->header_line;
  // A table may give the start a row of its own.
  if (is_row && !found.has_moves() &&
      (count(tokens, kInitial) != 0 || opens(tokens, {maybe("|"), "0", ",;|", but(~kSlot, kSlot)})) &&
      count(tokens, kVerb | kHead) == 0)
    return std::nullopt;
  if ((is_row && table_->is_broken_row(tokens, situation_.dialect.names())) ||
      could_be_move(aside, tokens, situation_))
    return no_form_fits(aside.at);
  const auto doubt = [&](const char* why) { return Refusal{reasons::kAmbiguous, why, {}, aside.at}; };
  if (found.has_moves() &&
      (amends_moves(tokens) || (is_alone ? drops_moves(tokens, move_follows) : calls_off(aside, tokens))))
    return doubt("this may change, take back or repeat the moves before it; give one list of moves");
  const bool is_new = note_kind(aside, tokens);
  if (!is_alone) return std::nullopt;
  // Far into a log, only a new kind of line is worth comparing, and only with the form that is in use.
  std::span<const Form* const> forms = found.forms;
  const bool is_thorough = effort.may_be_thorough();
  if (is_thorough) effort.spent += 2 * kWorkOfAToken * tokens.size() * forms.size();
  if (!is_thorough && (!is_new || found.last_form != nullptr)) forms = {&found.last_form, is_new};
  const auto fits = [&](const Form* form) { return half_fits(*form, aside.text, tokens, situation_); };
  if (std::ranges::any_of(forms, fits)) return no_form_fits(aside.at);
  if (!turns_moves(tokens, found)) return std::nullopt;
  return doubt("this puts the ends of a move in another order than they are read in");
}

}  // namespace referee::propose
