#include "referee/propose/vetoes.hpp"

#include <utility>

#include "referee/propose/likeness.hpp"
#include "referee/propose/rows.hpp"

namespace referee::propose {
namespace {

constexpr std::uint64_t kWorkOfAToken = 350;
constexpr Want kMarks = many(kSign | kJoiner);
constexpr Want kAnyName = but(kSlot | kNothing, kSign | kJoiner);

/// Whether `tokens` are a move but for a missing or strange name, whatever the answer's own forms are.
bool is_bare_move(Tokens tokens) {
  constexpr Want kPointer = Want(kHead | kDenial, "", kWorded);
  const bool is_label =
      is_just(tokens, {kLetter, kNumber}) && touches_next(tokens) && tokens[1].text.size() > 2;
  const bool has_short = !is_label && std::ranges::any_of(tokens, [](const Token& token) {
    return token.has(kSlot) && token.text.size() <= 2;
  });
  const bool is_short_pair =
      is_just(tokens, {kWorded, kHead, kWorded}) && tokens[0].text.size() + tokens[2].text.size() <= 4;
  const bool has_pointer = count(tokens, kPointer) > count(tokens, ">") || is_just(tokens, {kAnyName, "-"});
  const bool is_pair = is_just(tokens, {kMarks, kAnyName, kMarks, kAnyName, kMarks}) &&
                       (has_pointer || text_of(tokens).find_first_of(":=") == std::string_view::npos);
  const bool is_triple = is_just(tokens, {kOpeners, kMarks, kAnyName, ",", kAnyName, ",", kAnyName, kMarks});
  return is_short_pair || (has_short && (is_pair || is_triple ||
                                         (has_pointer && is_just(tokens, {kMarks, kAnyName, kMarks}))));
}

/// Whether `tokens` are just names, with two of one kind in a row: a move in other names than the answer's.
/// A legend counts up, and a stack or a sum has a sign after a name.
bool is_only_names(Tokens tokens) {
  constexpr Senses kBetween = kSlot | kPlaceNoun | kToWord | kListWord;
  if (count(tokens, but(kWorded, kBetween)) != 0 || holds(tokens, {kJoiner, kNumber, many(kEmphasis), "=:"}))
    return false;
  std::vector<Token> names;
  std::ranges::copy_if(tokens, std::back_inserter(names), Want(kSlot));
  const auto are_ends = [](const Token& one, const Token& next) {
    return one.text != next.text && next.has(one.senses & kWorded) &&
           (!one.has(kNumber) || std::max(one.text.size(), next.text.size()) <= 2);
  };
  if (std::ranges::adjacent_find(names, are_ends) == names.end()) return false;
  if (holds(tokens, {kSlot, many(kEmphasis), kJoiner | kToWord, many(kPlaceNoun), kSlot})) return true;
  std::string ends;
  for (const Token& name : names) ends += name.text.back();
  return !holds(tokens, {kSlot | kPlaceNoun, many(kEmphasis), ":="}) &&
         (names.size() == 2 || !count_up(ends));
}

/// "move(3, foo)", "(move foo bar)", "(3, null)", "3 to foo", or the header "disk,from".
bool is_broken_move(Tokens tokens) {
  constexpr Want kHeading = but(kFromWord | kToWord | kPieceNoun, kSlot);
  const bool has_name = count(tokens, kSlot) != 0;
  return is_just(tokens, {kWholeMove, "(", anything(), ",", anything(), kClosers}) ||
         is_just(tokens, {"(", kWholeMove, but(kWorded, kSlot), up_to(2, kWorded), ")"}) ||
         (has_name && is_just(tokens, {kOpeners, ~kSlot, ",", ~kSlot, kClosers})) ||
         (has_name && is_just(tokens, {~kSlot, but(kToWord, kPlaceNoun), ~kSlot}) &&
          std::min(tokens[0].text.size(), tokens[2].text.size()) == 1) ||
         is_just(tokens, {kHeading, ",", many(Want(kHeading.senses, ",", kSlot)), kHeading});
}

/// Whether the text leads from one place to another in the usual names, whatever the answer's own are.
bool has_route(Tokens tokens, bool is_title) {
  std::string letters;
  std::string numbers;
  for (const Token& token : tokens) {
    const bool follows_word =
        &token != tokens.data() && but(kWord, kPieceNoun | kStepWord | kWholeMove)((&token)[-1]);
    if (token.is("ABC")) letters += token.text;
    if (token.is("123") && follows_word) numbers += token.text;
    if (token.is(",;") && numbers.size() == 1) numbers.clear();
  }
  const std::string_view last = tokens.back().text;
  if (last.size() == 2 && last.find_first_not_of("ABC") == last.npos) return true;
  if (count(tokens, kSeveral | kTaskWord | kListWord) != 0) return false;
  if (is_title) return letters.size() == 2 && tokens.back().is("ABC") && count(tokens, kToWord) != 0;
  constexpr Want kLink = many(Want(kPlaceNoun, ":"));
  return letters.size() == 2 || (numbers.size() > 1 && numbers.back() != numbers.end()[-2]) ||
         holds(tokens, {kFromWord, kLink, kSlot, kToWord, kLink, kSlot});
}

/// Whether a text that tells no position, task, sum or comparison holds a move in other names than the
/// answer's.
bool holds_other_move(Tokens tokens, bool may_be_place, bool is_title) {
  constexpr Want kPeg = "0123abcABC";
  constexpr Want kNumbers = many(Want(kNumber, ","));
  if (count(tokens, Want(kSeveral | kStateWord | kTaskWord, "=<>")) != 0) return false;
  if (holds(tokens, {kPeg, kHead, kPeg}) ||
      holds(tokens, {kOpeners, kNumber, ",", kNumbers, kClosers, ",", kOpeners, kNumber}))
    return true;
  if (is_title) return false;
  return holds(tokens, {kPeg, kJoiner | kToWord, kPeg}) ||
         holds(tokens, {Want(kName, kClosers), kHead, Want(kName, kOpeners)}) ||
         holds(tokens, {kPieceNoun, kSlot, kToWord, kSlot}) ||
         (!may_be_place && holds(tokens, {kOpeners, kPeg, ",", kPeg, kNumbers, kClosers}));
}

/// Whether a verb of moving has one piece or place to go with it.
bool tells_of_move(Tokens tokens, bool names_a_place, bool is_title) {
  constexpr Want kOnePiece = but(kPieceNoun, kLetter);
  const bool has_verb =
      count(tokens, but(kVerb, kListWord)) != 0 || holds(tokens, {kPieceNoun, ~kSlot, kVerb});
  if (!has_verb || count(tokens, kSeveral) != 0) return false;
  if (is_title) return holds(tokens, {kOnePiece, kSlot}) || holds(tokens, {but(kName, kAmount), kOnePiece});
  const bool leads_to_move = tokens.back().is(":") && count(tokens, kNumber | kLetter) == 0;
  return names_a_place || (count(tokens, kOnePiece) != 0 && !leads_to_move) || count(tokens, kDenial) != 0 ||
         (holds(tokens, {kToWord | kOverWord, up_to(3, kHarmlessInAMove), kSlot}) &&
          count(tokens, kSlot) > 1);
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
  const bool leads_on =
      places.size() == 1 && places[0] != step.to &&
      opens(tokens, {many(Want(kSign | kFillerWord | kEitherEnd)), but(kHead | kToWord, kBackArrow),
                     up_to(2, kFillerWord | kPlaceNoun), kSlot});
  if (is_denied || is_bare || is_among_names || leads_on) return true;
  const bool is_sentence = remark.at.before.ends_with(". ");
  if (const std::size_t size =
          opening(tokens, {many(Want(kSign | kJoiner | kWholeMove)), kPieceNoun, kNumber});
      size != 0 && step.piece != kAbsent && !is_sentence)
    return situation.dialect.names().read({.role = Role::Piece}, tokens[size - 1].text).value != step.piece;
  const bool names_middle = count(tokens, kOverWord) != 0 || is_just(tokens, {"(", ~kSlot, ")"});
  return step.over != kAbsent && names_middle && places.size() == 1 && places[0] != step.over;
}

bool could_be_move(const Aside& aside, Tokens tokens, const Situation& situation) {
  const std::vector<std::uint32_t> places = places_in(aside.text, situation.dialect);
  const bool is_record = opens(tokens, {kOpeners, kSign, but(kFromWord | kPieceNoun | kWholeMove, kPlaceNoun),
                                        Want(kWorded, "\"':=,")});
  if (aside.place != Aside::Place::Alone) return is_record || spoils_move(aside, tokens, places, situation);
  const bool is_title = !situation.found.has_moves();
  const bool is_drawn = !is_title && situation.found.units == 0;
  const auto has_halves = [](const Form* form) {
    return std::ranges::count(form->items, Half::Row, &Item::half) != 0;
  };
  const bool may_be_place = !places.empty() || std::ranges::any_of(situation.found.forms, has_halves);
  if (is_title && count(tokens, kSeveral) != 0) return false;
  const bool is_dangling =
      places.size() == 1 && (opens(tokens, {kMarks, but(kFromWord | kToWord, kPlaceNoun)}) ||
                             is_just(tokens, {maybe(kWorded), kHead, kSlot}));
  return is_record || is_dangling ||
         (places.size() < 2 &&
          (has_route(tokens, is_title) ||
           (!is_drawn && (is_only_names(tokens) || holds_other_move(tokens, may_be_place, is_title))))) ||
         is_broken_move(tokens) || is_bare_move(tokens) || tells_of_move(tokens, !places.empty(), is_title);
}

/// Whether `tokens` give the ends of a move another order than a form has, in which nothing else shows it.
bool turns_moves(Tokens tokens, const Findings& found) {
  const std::optional<Role> said = first_end_in(tokens);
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
  const auto is_piece = [&](const Token& token) {
    return but(kSlot, kWord)(token) && situation.dialect.mention(token.text).size == 0;
  };
  return count(tokens, kSeveral) != 0 || holds(tokens, {kSlot, ":=", "["}) ||
         (std::ranges::count_if(tokens, is_piece) > 1 && count(tokens, kWord) != 0);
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
  if (is_new && form != nullptr && count(tokens, kSeveral | kListWord) == 0 &&
      likeness(tokens, *form, situation_.dialect) >= kHalfAlike)
    kind->second.emplace(aside.at).move = situation_.found.steps;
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
  if (!is_alone) return std::nullopt;
  // Far into a log, only a new kind of line is worth comparing, and only with the form that is in use.
  const bool is_new = note_kind(aside, tokens);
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
