#include "referee/propose/proposer.hpp"

namespace referee::propose {
namespace {

/// `tokens` as a template, with `field` for each number.
std::string with_numbers_as(std::string_view field, Tokens tokens) {
  std::string source;
  for (std::string_view rest = text_of(tokens); !rest.empty();) {
    const std::size_t fixed = run_size(rest, std::not_fn(is_digit));
    const bool goes_on = fixed == 1 && fixed < rest.size() && !source.empty() &&
                         std::string_view(".:/-").find(rest[0]) != rest.npos;
    if (!goes_on) (source += escaped(rest.substr(0, fixed))) += fixed < rest.size() ? field : "";
    rest.remove_prefix(fixed + run_size(rest.substr(fixed), is_digit));
  }
  return source;
}

/// The statement that `line`, which opens with no filler, opens with: a size, a count, a step or a list's
/// name.
std::string statement_in(Tokens line, bool is_whole_line, bool has_moves, char bracket) {
  constexpr Want kTrim = many(Want(kAffix | kSign | kJoiner));
  const Tokens head = line.first(std::min(before(line, {kNumber}).size() + 1, line.size()));
  const Tokens rest = line.subspan(head.size());
  const std::size_t filler = leading_filler(rest);
  if (std::ranges::all_of(head.back().text, is_digit)) {
    if (is_just(head, {kSizeWord, kTrim, ":=", kNumber}) && (!has_moves || bracket == '{') &&
        (rest.empty() || filler != 0))
      return with_numbers_as("{size}", head);
    if (is_just(head, {kTrim, kStepWord | kWholeMove, kTrim, kNumber}) && filler == rest.size() &&
        !holds(line, {kWholeMove, anything(), kHead}))
      return with_numbers_as("{step}", head);
    if (opens(line, {kNumber, ".)"}) && filler == rest.size())
      return with_numbers_as("{step}", line.first(2));
    if (opens(line, {kNumber, ",", "[", but(~kSlot, kNumber)}) && !has_moves) return "{size},";
    if (line.size() == 1 && is_whole_line && !has_moves) return "{count}";
  }
  return has_moves
             ? ""
             : escaped(text_of(line.first(opening(line, {kListWord, many(Want(kListWord, "\"'*")), ":="}))));
}

/// Whether a prompt may end with `last`, before `first`.
bool may_part(const Token& last, const Token& first, bool has_moves) {
  if (last.has(kWord) && is_digit(last.text[0])) return true;  // A time.
  if (but(kFromWord, kPlaceNoun)(last) || first.is(".,")) return false;
  const bool opens_sentence = first.has(kWord) && (first.has(kVerb) || is_upper(first.text[0]));
  if (!has_moves && (opens_sentence || last.has(kHead))) return true;
  if (first.is("[{")) return !last.is(kOpeners);
  if (first.is("(")) return last.has(kWrapper) || last.is(":=\"");
  return Want(kSign, ":.?!>=)]", kMark)(last) || (last.is(",") && first.has(kVerb));
}

/// Whether `passed` may be a prompt, if a move opens `rest`. What follows "Goal:" is no move, but a list
/// under another key may be.
bool may_be_prompt(Tokens passed, Tokens rest, bool has_moves) {
  const Tokens label = passed.last(std::min<std::size_t>(passed.size(), 4));
  const bool is_task = count(label, kTaskWord | kStateWord) != 0 && count(label, Want(kListWord, "?")) == 0;
  const bool leaves_line = leading_filler(rest) >= before(rest, {kBreak}).size() && !rest[0].is("[{") &&
                           !passed.back().has(kWrapper);
  const bool is_record = count(passed, "\"'") != 0 && count(passed, kFromWord) != 0 &&
                         count(rest.first(leading_filler(rest)), kMark) != 0 && !rest[0].is("[");
  const auto is_place = [](const Token& token) {
    return token.has(kLetter) ? token.has(kSlot) && is_upper(token.text[0])
                              : token.has(kName) && token.has(kPlaceNoun);
  };
  const Tokens arrow =
      from({passed.data(), passed.size() + 1}, {kSlot, many(kEmphasis), kHead, many(kEmphasis), kSlot});
  const bool has_move = !arrow.empty() && !opens(arrow, {kLetter, kHead, kNumber});  // That is a limit.
  return !is_task && !has_move && !leaves_line && !is_record &&
         count(label, but(kDenial | kExample, kSeveral)) == 0 && count(passed, "[") <= count(passed, "]") &&
         !(has_moves && std::ranges::any_of(passed, is_place)) &&
         !is_just(passed.subspan(leading_filler(passed)), {but(kLetter, kSizeWord), ~kSlot});
}

/// Whether the rows of a first form belie it: many lack the shape of a move, and it is a guess, or stands
/// among other text.
bool is_belied(const Form& form, const Reading& reading, bool has_other_text) {
  if ((form.senses & kFromWord) != 0 && (form.senses & kToWord) != 0) return false;
  const std::size_t odd = reading.rows - reading.shaped;
  if (odd < 2 || 5 * odd <= reading.rows) return has_other_text && reading.shaped == 0;
  return has_other_text || !is_sure(form, nullptr) || form.has(Role::Direction);
}

/// `passed` less its first marks, but with a bracket among them that it closes.
Tokens prompt_in(Tokens passed) {
  const auto opens_prompt = [&](const Token& token) {
    const Tokens rest(&token, passed.data() + passed.size());
    return leading_filler(rest) == 0 || (token.is(kOpeners) && depth_after(text_of(rest), 0) == 0);
  };
  return {std::ranges::find_if(passed, opens_prompt), passed.end()};
}

/// Once many lines have been searched in vain, one more gets a form, so that its like need no search.
bool is_of_a_log(const Sample& sample, Tokens line, const Situation& situation) {
  constexpr std::size_t kMostForms = 24;
  const bool is_long = situation.found.skipped.size() == limits::kListedAsides &&
                       situation.dialect.effort.wasted > limits::kFreeWork / 32;
  return is_long && situation.found.forms.size() < kMostForms && sample.opens_line &&
         count(line, kBreak) == 0 && text_of(line).size() < limits::kComparedBytes &&
         has_word(text_of(line)) && !comment_closer(sample.text, false);
}

}  // namespace

Proposer::Proposal Proposer::find_hastily(Finder& finder, Sample& sample) const {
  for (const Format& format : situation_.grammar.language.formats) {
    for (const Form& form : format.opens) {
      sample.wants_more = sample.wants_more || form.source.starts_with(sample.text);
      if (sample.text.starts_with(form.source) && !situation_.spelling.has_templates)
        return {.opening = &form};
    }
  }
  return {finder.known_at(sample.text.data() + std::max<std::size_t>(run_size(sample.text, is_opener), 1) - 1,
                          true)};
}

Proposer::Proposal Proposer::find_after_prompt(Finder& finder, Tokens tokens) const {
  constexpr int kMostTries = 12;
  const bool has_moves = situation_.found.has_moves();
  const std::size_t end = before(tokens, {kBreak}).size();
  for (std::size_t index = leading_filler(tokens) + 1, tries = 0; index < end && tries < kMostTries;
       ++index) {
    const Tokens rest = tokens.subspan(index);
    if (!may_part(tokens[index - 1], rest[0], has_moves) ||
        !may_be_prompt(tokens.first(index), rest, has_moves))
      continue;
    ++tries;
    Found move = finder.at(rest, !has_moves);
    if (!move) continue;
    const Tokens prompt = prompt_in(tokens.first(index));
    std::string statement = statement_in(prompt, false, has_moves, 0);
    if (!statement.empty()) return {std::move(move), Form::Kind::Statement, std::move(statement)};
    return {std::move(move), Form::Kind::Aside, with_numbers_as("{number}", prompt)};
  }
  return {};
}

Proposer::Proposal Proposer::find(Finder& finder, Tokens tokens, bool opens_line) const {
  const Tokens line = before(tokens, {kBreak});
  const Tokens ink = line.subspan(leading_filler(line));
  const bool has_moves = situation_.found.has_moves();
  if (situation_.spelling.has_templates && situation_.policy.strict) return {finder.at(tokens, false)};
  if (opens_line && !ink.empty() && !situation_.spelling.has_templates && !is_drawn_) {
    if (std::optional<Table> headed = Table::headed_by(line, situation_.grammar)) {
      const bool comes_again = table && table->columns == headed->columns;
      return {.kind = has_moves ? Form::Kind::IgnoredLine : Form::Kind::Statement,
              .source = has_moves && !comes_again ? "" : escaped(text_of(ink)),
              .table = std::move(headed)};
    }
    if (table && table->has_row(line)) return {finder.row_of(*table, line)};
  }
  return comment_closer(text_of(ink), false) ? Proposal{} : find_in_line(finder, tokens, opens_line);
}

Proposer::Proposal Proposer::find_in_line(Finder& finder, Tokens tokens, bool opens_line) const {
  const Tokens line = before(tokens, {kBreak});
  const Tokens ink = line.subspan(leading_filler(line));
  const bool has_moves = situation_.found.has_moves();
  // A tag between moves is passed over, as a prompt is.
  if (opens(ink, {kMark}) && ink[0].text.starts_with('<') && (has_moves || !opens_line))
    return {.kind = Form::Kind::Aside, .source = escaped(ink[0].text)};
  std::string statement =
      ink.empty() ? ""
                  : statement_in(ink, opens_line && ink.size() == line.size(), has_moves, lists.bracket());
  const bool is_size = statement.ends_with("{size}");
  if (is_drawn_ && is_size) statement.clear();  // The drawings show it.
  const bool may_be_move =
      !is_drawn_ && (!lists.follows_list || opens(line, {"[("})) &&
      (statement.empty() || is_size || statement == "{count}" || statement.ends_with(':'));
  Found move = may_be_move ? finder.at(tokens, is_size) : Found{};
  // Unknown words beside a move are a remark on it, however often they repeat, and so is "(13 left)".
  const bool has_direction = std::ranges::count(move.reading.slots, Role::Direction, &Item::role) != 0;
  const bool is_remark =
      situation_.found.is_beside_move && move.form == nullptr &&
      (move.style == Style::Foreign || (has_direction && !situation_.found.last_form->has(Role::Direction)));
  if (move && !is_remark) return {std::move(move)};
  const bool is_among_moves = !opens_line || lists.follows_list || lists.bracket() == '[';
  if (!may_be_move || (has_moves && is_among_moves)) return {.source = std::move(statement)};
  const std::optional<Refusal> first = finder.objection;
  Proposal proposal = find_after_prompt(finder, tokens);
  finder.objection = first;
  return proposal.move ? proposal : Proposal{.source = std::move(statement)};
}

std::vector<const Form*> Proposer::propose(Sample& sample, bool is_hasty) {
  Effort& effort = situation_.dialect.effort;
  const Effort before = effort;
  // With no effort left, it still knows a first move that is built in.
  is_hasty = is_hasty || !effort.may_search();
  objection.reset();
  if (is_hasty && (is_drawn_ || table || style || !effort.may_search(2))) return {};
  Finder finder(situation_, sample, lists.bracket(), !has_other_text);
  const std::vector<Token> tokens =
      is_hasty ? std::vector<Token>() : clause_of(sample, situation_.words, situation_.dialect);
  Proposal proposal = !is_hasty             ? find(finder, tokens, sample.opens_line)
                      : effort.may_search() ? find_hastily(finder, sample)
                                            : Proposal{finder.known_at(sample.text.data())};
  // Only the last try counts, so that how the bytes arrive makes no difference.
  if (sample.is_open()) {
    effort = before;
    return {};
  }
  effort.wasted +=
      sample.work + 40 * text_of(tokens).size() + 300 * (effort.may_search() ? tokens.size() + 1 : 20);
  has_doubts = has_doubts || finder.has_seen_rows;
  note_order(tokens);
  if (!proposal.move) objection = std::move(finder.objection);
  if (!proposal.move && proposal.source.empty() && !objection && is_of_a_log(sample, tokens, situation_))
    proposal = {.kind = Form::Kind::Aside, .source = with_numbers_as("{number}", tokens) + "{x0A}"};
  return adopt(std::move(proposal));
}

const Form* Proposer::keep(Form::Kind kind, std::string source) {
  const auto known = std::ranges::find_if(
      forms_, [&](const Form& form) { return form.kind == kind && form.source == source; });
  return known != forms_.end() ? &*known
                               : &forms_.emplace_back(compile(kind, Form::Origin::Proposed, std::move(source),
                                                              situation_.words));
}

std::vector<const Form*> Proposer::adopt(Proposal proposal) {
  std::vector<const Form*> forms;
  if (proposal.table) table = std::move(proposal.table);
  if (proposal.opening != nullptr) forms.push_back(proposal.opening);
  if (!proposal.source.empty()) forms.push_back(keep(proposal.kind, std::move(proposal.source)));
  Found& move = proposal.move;
  if (!move) return forms;
  const Form* const own = move.form != nullptr ? move.form : keep(Form::Kind::Move, std::move(move.source));
  if (!situation_.found.has_moves()) {
    const Reading& reading = move.reading;
    const bool is_stray =
        situation_.may_be_alone() && move.style <= Style::Glued && (has_other_text || !forms.empty());
    // Rows and columns are named in more ways than are known.
    const bool is_strange =
        situation_.grammar.has_halves && reading.tier() == 0 && reading.rows >= kCountingRows;
    is_unusual = is_stray || is_strange || reading.cost >= kUnusualCost ||
                 is_belied(*own, reading, has_other_text || !forms.empty());
    style = move.style;
    situation_.dialect.adopt(reading.names, reading.evidence);
  }
  const bool is_turned = (first_end_ == Role::To || labels_start_last(*own)) &&
                         first_end_in(*own) == Role::From && own->loop_end == 0;
  forms.push_back(is_turned ? keep(Form::Kind::Move, renamed(*own, {"from", "to"}, {"to", "from"})) : own);
  for (const Form& form : move.format != nullptr ? move.format->states : std::span<const Form>())
    forms.push_back(&form);
  return forms;
}

}  // namespace referee::propose
