#include "referee/kernel/reader.hpp"

#include <utility>

#include "referee/core/real.hpp"
#include "referee/kernel/filler.hpp"
#include "referee/kernel/lint.hpp"

namespace referee::kernel {

Reader::Reader(Game& game, TextStream& stream, std::span<const Span> ranges, const Policy& policy,
               bool is_last_first)
    : game_(game),
      policy_(policy),
      budget_(policy.max_moves ? policy.max_moves->small().value_or(UINT64_MAX) : UINT64_MAX),
      is_last_first_(is_last_first),
      cursor_(stream),
      ranges_(ranges.rbegin(), ranges.rend()),
      findings_{.is_holding = is_last_first} {}

void Reader::add(const Form& form) {
  const bool is_guess = !is_sure(form, header_);
  if (defect_of(form, tried_) || (is_guess && policy_.strict))
    return stop(is_guess && policy_.strict ? Flaw::NotStrict : Flaw::Unsound,
                {cursor_.at, first_line(cursor_.rest()).size()});
  findings_.is_exact = findings_.is_exact && !is_guess;
  if (form.kind == Form::Kind::Statement && form.roles == 0) header_ = &form;
  findings_.forms.push_back(&form);
  tried_.insert(form.kind == Form::Kind::IgnoredLine ? tried_.begin() : tried_.end(), &form);
}

bool Reader::go_to_next_range() {
  if (ranges_.empty() && std::exchange(findings_.is_holding, false)) ranges_ = std::move(held_);
  if (ranges_.empty()) return false;
  cursor_.at = ranges_.back().offset;
  cursor_.end = ranges_.back().end();
  cursor_.opens_line = true;
  ranges_.pop_back();
  return true;
}

bool Reader::go_on() {
  while (!findings_.refusal) {
    const std::string_view text = cursor_.rest();
    std::size_t blanks = 0;
    for (; blanks < text.size() && (is_space(text[blanks]) || (text[blanks] == ',' && !cursor_.opens_line));
         ++blanks)
      cursor_.opens_line = cursor_.opens_line || is_line_break(text[blanks]);
    cursor_.at += blanks;
    findings_.is_beside_move = findings_.is_beside_move && !cursor_.opens_line;
    // It reads well ahead, unless that could mean a wait.
    const std::size_t ahead = text.size() - blanks;
    if (ahead < limits::kSampleBytes && (ahead == 0 || !cursor_.may_block) && cursor_.fill()) continue;
    if (ahead != 0) return true;
    if (blanks == 0 && !go_to_next_range()) break;
  }
  return false;
}

/// What opens an answer does not come again: a second list under the same name would replace the first.
bool Reader::may_stand_here(const Form& form) const {
  if (form.kind == Form::Kind::IgnoredLine) return cursor_.opens_line;
  if (form.items[0].role == Role::Size) return !findings_.has_moves() && &form != last_statement_;
  return form.kind != Form::Kind::Statement || !findings_.has_moves() ||
         (form.roles & ~bit_of(Role::Count)) != 0;
}

Fit Reader::probe(bool at_moves) {
  const std::string_view text = cursor_.rest();
  std::size_t marks = 0;
  for (std::size_t more = 1; more != 0 && marks < kMostMarks; marks += more) {
    for (const Form*& form : tried_) {
      if ((form->kind == Form::Kind::Move && !at_moves) || !may_stand_here(*form)) continue;
      const Fit fit{marks, form, matcher_.match_whole(*form, game_.names(), text.substr(marks), tried_)};
      if (fit.size == 0) continue;
      if (tried_.front()->kind != Form::Kind::IgnoredLine) std::swap(form, tried_.front());
      return fit;
    }
    more = comment_after(marks) ? 0 : filler_size(text.substr(marks));
  }
  return {marks};
}

Fit Reader::look(bool at_moves) {
  do {
    matcher_.is_starved = false;
    fit_ = probe(at_moves);
  } while (matcher_.is_starved && cursor_.fill());
  fit_at_ = cursor_.at + fit_.marks;
  return fit_;
}

void Reader::take() {
  if (fit_.form == nullptr || fit_at_ != cursor_.at) return stop(Flaw::Unsound, {cursor_.at, fit_.size});
  const Form& form = *fit_.form;
  take_part(form, {cursor_.at, fit_.size}, false);
  while (matcher_.is_part() && !findings_.refusal) {
    while (cursor_.rest().size() < limits::kPieceBytes && cursor_.fill()) {
    }
    const std::size_t size = matcher_.match_whole(form, game_.names(), cursor_.rest(), tried_, true);
    size == 0 ? stop(Flaw::OpenChain, {cursor_.at, 0}) : take_part(form, {cursor_.at, size}, true);
  }
}

void Reader::take_part(const Form& form, Span span, bool resumes) {
  if (span.size > limits::kPieceBytes) return stop(Flaw::TooLong, span);
  const bool is_move = form.kind == Form::Kind::Move;
  if (form.kind == Form::Kind::Aside) return pass_over(span.size);
  const bool has_claims = form.roles >= bit_of(Role::Step) && !(is_move && findings_.is_holding);
  for (const Cut& cut : has_claims ? cuts() : std::span<const Cut>()) {
    const bool is_passed =
        is_wildcard(cut.slot->role) && form.origin != Form::Origin::Given && !is_all_filler(cut.text);
    if (is_passed) doubt(cursor_.span_of(trimmed(cut.text)));
    if (cut.slot->role >= Role::Step && cut.slot->role <= Role::Tally) check_number(cut);
  }
  if (is_move) {
    findings_.is_holding ? hold(span, resumes) : play_written(form, span, resumes);
    ++findings_.units;
    findings_.last_form = &form;
    findings_.is_beside_move = true;
    open_round_moves_ = open_brackets_;
  } else {
    if (!is_sure(form, nullptr)) doubt(span);
    last_statement_ = &form;
  }
  go_past(span.size);
}

void Reader::play_written(const Form& form, Span span, bool resumes) {
  std::span<const Cut> rest = cuts();
  const Step& last = findings_.last_step;
  const Move before = Move::between(last.from, last.to);
  Move move = take_move(rest, game_.names(), resumes ? &before : nullptr);
  const auto agrees = [&](Role role, std::uint32_t value) { return !move.has(role) || move[role] == value; };
  // A move that is told twice on its line is one move.
  if (findings_.is_beside_move && &form != findings_.last_form && rest.empty() && move[Role::To] == last.to &&
      agrees(Role::From, last.from) && agrees(Role::Over, last.over) && agrees(Role::Piece, last.piece) &&
      !move.has(Role::Direction))
    return;
  // Each link of a chain stands from the place that it leaves.
  while (!rest.empty()) {
    const Cut* const landing = rest.data() - 1;
    play(move, {span.offset, cursor_.span_of(landing->text).end() - span.offset});
    const std::uint64_t start =
        cursor_.span_of(landing[landing->slot->half == Half::Whole ? 0 : -1].text).offset;
    span = {start, span.end() - start};
    move = take_move(rest, game_.names(), &move);
  }
  play(move, span);
}

void Reader::play(Move move, Span span) {
  if (findings_.refusal) return;
  if (move.is_inconsistent) return stop(Flaw::ToldTwice, span);
  if (findings_.steps == 0 && game_.names().is_guess()) findings_.is_exact = false;
  if (!findings_.is_exact && policy_.strict) return stop(Flaw::GuessedNames, span);
  Step step;
  std::optional<Refusal> refusal = game_.judge(move, findings_.last_step, step);
  if (!refusal && is_same_time_ && step.needs_last) refusal = {.flaw = Flaw::SameTime};
  if (!refusal && budget_ != UINT64_MAX && !step.is_idle && step.opens_move && moves_allowed() == 0)
    refusal = {.flaw = Flaw::OverBudget};
  if (refusal) {
    refusal->at = cursor_.stream.locate(span);
    refusal->at->move = findings_.steps + 1;
    return refuse(std::move(*refusal), span);
  }
  game_.make(step);
  if (step.is_idle) return;
  ++findings_.steps;
  findings_.last_step = step;
  findings_.last_span = span;
  if (!is_last_first_) cursor_.released = cursor_.at;
  if (on_step) on_step();
}

void Reader::check_number(const Cut& cut) {
  const Role role = cut.slot->role;
  const Span span = cursor_.span_of(cut.text);
  const std::uint64_t number = role == Role::Tally ? span.size : parse_whole(cut.text).value_or(UINT64_MAX);
  if (role == Role::Step && !is_last_first_) {
    const std::uint64_t last = std::exchange(findings_.number, number);
    const bool is_in_turn = number - findings_.steps <= 1 || (first_number_ && number - last <= 1);
    const bool falls = is_in_turn ? number + 1 == last : number < last;
    const bool goes_back = number < first_number_ || (!std::exchange(was_in_turn_, is_in_turn) && falls);
    if (goes_back && findings_.steps != 0) stop(Flaw::StepGoesBack, span);
    if (!is_in_turn || goes_back) doubt(span);
    first_number_ = std::min(first_number_.value_or(number), number);
  } else if (role == Role::Time) {
    const double time = leading_real(cut.text).value_or(Real{}).value;
    if (time < time_) stop(Flaw::TimeGoesBack, span);
    is_same_time_ = std::exchange(time_, time) == time;
  } else if (role == Role::Count && findings_.count != number) {
    if (std::exchange(findings_.count, number)) doubt(span);
    findings_.count_at = cursor_.stream.locate(span);
  } else if (role >= Role::Size) {
    if (std::optional<Refusal> refusal = game_.judge_size(number)) refuse(std::move(*refusal), span);
  }
}

void Reader::hold(Span span, bool resumes) {
  if (!resumes) held_.push_back(span);
  held_.back().size = span.end() - held_.back().offset;
  if (span.end() - held_.front().offset > limits::kPieceBytes) stop(Flaw::TooMuchHeld, span);
}

void Reader::pass_marks(std::size_t size) {
  const std::string_view marks = cursor_.rest().substr(0, size);
  if (!is_all_filler(marks)) return pass_over(size);
  open_brackets_ = depth_after(marks, open_brackets_);
  open_round_moves_ = std::min(open_round_moves_, open_brackets_);
  if (open_brackets_ > limits::kNesting) stop(Flaw::TooDeep, {cursor_.at, size});
  go_past(size);
}

std::optional<std::string_view> Reader::comment_after(std::size_t marks) const {
  const std::string_view text = cursor_.rest().substr(marks);
  if (findings_.is_beside_move && open_brackets_ != 0 && text.starts_with('#')) return "";
  return comment_closer(
      text, findings_.last_form != nullptr ? findings_.last_form->has(Role::Action) : cursor_.opens_line);
}

void Reader::pass_comment() {
  const std::optional<std::string_view> closer = comment_after(0);
  if (!closer || policy_.strict) return pass_over(first_line(cursor_.rest()).size());
  go_past(1);
  if (!cursor_.skip_past(*closer)) stop(Flaw::OpenComment, {cursor_.at, 0});
}

void Reader::pass_over(std::size_t size) {
  if (size > limits::kPieceBytes) stop(Flaw::TooLong, {cursor_.at, size});
  doubt(cursor_.span_of(trimmed(cursor_.rest().substr(0, size))));
  go_past(size);
}

void Reader::play_drawn(const Move& move, std::size_t size) {
  play(move, {cursor_.at, size});
  ++drawn_steps_;
}

void Reader::pass_drawing(std::size_t size, bool is_move) {
  const Span span{cursor_.at, size};
  std::string ink(cursor_.rest().substr(0, size));
  std::erase_if(ink, [](char c) { return is_space(c) || c == ',' || c == ':'; });
  const bool is_mixed = std::exchange(drawn_steps_, 0) > (findings_.units == 0 ? 1U : 0U);
  if (findings_.is_holding && (is_move || findings_.has_moves())) {
    hold(span);
  } else if (findings_.is_holding || is_mixed || !game_.is_drawn_as(ink) || (policy_.strict && !is_move)) {
    doubt(span);
  }
  go_past(size);
}

void Reader::pass_played(std::uint64_t steps, std::uint64_t bytes) {
  findings_.steps += steps;
  findings_.units += steps;
  findings_.number += findings_.last_form->has(Role::Step) ? steps : 0;
  cursor_.released = cursor_.at += bytes;
  const std::string_view before = cursor_.stream.before(cursor_.at, kMostMarks);
  cursor_.opens_line = is_line_break(before[before.find_last_not_of(" \t")]);
}

void Reader::doubt(Span span) {
  findings_.is_exact = false;
  if (policy_.strict) stop(Flaw::NotStrict, span);
  if (findings_.skipped.size() == limits::kListedAsides) return;
  Location at = cursor_.stream.locate(span);
  findings_.skipped.push_back({at.line, at.column, std::move(at.text)});
}

void Reader::refuse(Refusal why, Span span) {
  if (findings_.refusal) return;
  if (!why.at) why.at = cursor_.stream.locate(span);
  findings_.refusal = std::move(why);
}

void Reader::go_past(std::size_t size) {
  cursor_.at += size;
  cursor_.opens_line = false;
}

void Reader::finish(bool count_binds) {
  if (go_on()) stop(Flaw::Unsound, {cursor_.at, 0});
  if (open_round_moves_ != 0) stop(Flaw::OpenList, {cursor_.at, 0});
  if (findings_.count && findings_.count != findings_.steps && findings_.count != game_.moves()) {
    const Location& at = findings_.count_at;
    if (count_binds || policy_.strict) refuse({.at = at, .flaw = Flaw::WrongCount}, {});
    findings_.is_exact = false;
    findings_.skipped.push_back({at.line, at.column, at.text});
  }
  const bool is_done = game_.goal_met() || (policy_.partial && findings_.steps != 0);
  if (!findings_.refusal && !is_done) findings_.refusal = {.flaw = Flaw::GoalNotMet};
}

}  // namespace referee::kernel
