#include "referee/answer/loop.hpp"

#include "referee/input/typography.hpp"

namespace referee::answer {
namespace {

constexpr std::uint64_t kBytesForAMove = 512;
constexpr std::uint64_t kWorkOfAForm = 16;  // At one place.
constexpr std::uint64_t kWorkOfAnAside = 1200;
constexpr const char* kTooMuchWork = "the text has too many short remarks, marks or drawings to look through";

Refusal two_places() {
  return {reasons::kUnreadable, "this names two places, so it could be a move, but it fits no form of one"};
}

/// How much of `line` is one aside: a remark in brackets, an object, or up to a bracket that it did not open.
std::size_t aside_size(std::string_view line) {
  int depth = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    depth += is_opener(line[at]) ? 1 : is_closer(line[at]) ? -1 : 0;
    const bool may_be_place = at < 12 && !has_word(line.substr(0, at)) &&
                              line.substr(0, at).find(',') != line.npos;  // As (2, 3) is.
    if (depth == 0 && is_closer(line[at]) && (line[0] == '{' || (line[0] == '(' && !may_be_place)))
      return at + 1;
    if (depth < 0 && at != 0 && line[at] != ')') return at;
  }
  return line.size();
}

bool is_strange_place(const Cut& cut) {
  return is_place(cut.slot->role) && cut.slot->half == Half::Whole && !cut.slot->is_object &&
         cut.value == kNowhere;
}

/// The bytes, but for blanks, of the lines that have no word.
std::size_t wordless_ink(std::string_view text) {
  std::size_t ink = 0;
  for (const std::string_view line : lines_of(text)) {
    if (!has_word(line)) ink += std::ranges::count_if(line, std::not_fn(is_blank));
  }
  return ink;
}

}  // namespace

void Loop::run() {
  for (const Form& form : situation_.spelling.forms) {
    reader_.add(form);
    may_go_fast_ = may_go_fast_ && form.kind != Form::Kind::IgnoredLine;
  }
  while (reader_.go_on()) {
    // An answer has many rival readings, and one that finds no moves would cost as much as the answer did.
    const std::uint64_t earned = dialect_.is_trial ? kBytesForAMove * (found_.units + figures) : cursor_.at;
    const std::uint64_t left = cursor_.at / (situation_.policy.extract ? 2 : 1);  // By the extractor.
    effort_.bytes_read = std::max(effort_.bytes_read, std::min(earned, left));
    if (effort_.is_overdrawn()) return refuse(Refusal{reasons::kOverLimit, kTooMuchWork}, 0);
    // A line of a drawing is never a move, even if a form fits it.
    if (figures_are_due_ != 0 && cursor_.opens_line && take_figure()) continue;
    const bool at_moves = situation_.spelling.is_complete || proposer.style;
    Fit fit = reader_.look(at_moves);
    // The first row of a drawing may look like a count.
    if (fit.form != nullptr && fit.form->roles == bit_of(Role::Count) && cursor_.opens_line) {
      if (take_figure()) continue;
      fit = reader_.look(at_moves);  // Reading ahead may have moved the text.
    }
    if (fit.form == nullptr || fit.marks != 0)
      effort_.spent += kWorkOfAForm * found_.forms.size() * (fit.marks + 1);
    fit.form != nullptr ? take(fit) : miss(fit.marks);
  }
  if (is_drawn_ && figures != 0 && !found_.refusal) note_unread_ink(figure_ink_);
  settle_asides(Next::End);
}

void Loop::take(const Fit& fit) {
  if (fit.marks != 0) pass_marks(fit.marks);
  const Form& form = *fit.form;
  const Span span{cursor_.at, fit.size};
  if (form.kind == Form::Kind::Move) return take_move(form, span);
  if (form.kind == Form::Kind::Aside) return take_aside(span.size);
  // What the word file does not bear out is held to the rule for asides, and so are names in a header.
  const bool is_guess = !is_sure(form, nullptr);
  std::string unknown;
  for (const Item& item : form.items) {
    const bool is_unknown = is_guess && (item.text.size() == 1 || !item.has(kBackArrow - 1));
    if (is_unknown || (item.has(kName) && form.items.size() <= 3)) unknown += item.text + ' ';
  }
  if (!unknown.empty()) wait_with(unknown, span, Aside::Place::InsideMove);
  skipped_lines += form.kind == Form::Kind::IgnoredLine ? 1 : 0;
  reader_.take();
  if (form.has(Role::Size) && found_.refusal) last_break = cursor_.at;
  if (!form.has(Role::Step) || found_.number != found_.steps + 1 || is_drawn_) return;
  last_step = cursor_.stream.locate(span);
  last_step->move = found_.number;
}

void Loop::take_move(const Form& form, Span span) {
  dialect_.names_touch = dialect_.names_touch || form.items.front().is_short;
  const bool is_new = &form != found_.last_form && std::ranges::count(played, &form) == 0;
  // In a reply, the extractor has decided which parts are one answer.
  const bool follows_other =
      std::exchange(lines_before_move_, skipped_lines) != skipped_lines || proposer.lists.follows_list;
  if (found_.has_moves() &&
      ((follows_other && !situation_.policy.extract) || (is_new && dialect_.game().goal_met())))
    last_break = cursor_.at;
  if (!asides_.empty()) settle_asides(Next::Move);
  if (may_go_fast_ && figures_are_due_ == 0 && !found_.refusal && lane_.offer(form)) return;
  const auto is_real = [](const Cut& cut) {
    return is_name(cut.slot->role) && is_digit(cut.text[0]) && cut.text.find('.') != cut.text.npos;
  };
  if (situation_.policy.strict && std::ranges::any_of(reader_.cuts(), is_real))
    return reader_.pass_over(span.size);
  trace_start();
  if (found_.steps == 0 && form.origin != Form::Origin::Given)
    has_strange_names = std::ranges::count_if(reader_.cuts(), is_strange_place) > 1;
  if (is_new) played.push_back(&form);
  reader_.take();
  positions.close();
  figures_are_due_ -= figures_are_due_ != 0 ? 1 : 0;
  if (form.roles >= bit_of(Role::Aside) && form.origin != Form::Origin::Given && !found_.is_holding)
    take_wildcards(span);
}

/// Each cell that states a position is held to the move by itself. Three or more are a stack each.
void Loop::take_wildcards(Span span) {
  std::vector<std::string> stated;
  std::string stacks;
  for (const Cut& cut : reader_.cuts()) {
    const std::string_view text = trimmed(cut.text);
    // A key such as "status" may have a word, and no position.
    const bool is_word = has_word(text.substr(0, 3)) && text.find(' ') == text.npos;
    const bool is_note = cut.slot->role == Role::Aside || (cut.slot->role == Role::Shown && is_word);
    if (is_note && !is_all_filler(text) && !(proposer.table && is_overview(text, situation_)))
      wait_with(text, cursor_.span_of(text), Aside::Place::InsideMove);
    if (cut.slot->role != Role::Shown || !situation_.policy.check_positions || positions.is_settled())
      continue;
    stacks += '[';
    std::ranges::remove_copy_if(stated.emplace_back(text), std::back_inserter(stacks),
                                [](char c) { return is_opener(c) || is_closer(c) || c == '"' || c == '-'; });
    stacks += ']';
  }
  for (const std::string& text : stated.size() > 2 ? std::vector{stacks} : stated) {
    Sample sample{text, false, true};
    positions.add(dialect_.look(sample), span);
    positions.close();
  }
}

void Loop::miss(std::size_t marks) {
  if (marks == cursor_.rest().size() && cursor_.fill()) return;  // A dot may yet be one of three.
  const bool are_many = marks >= Reader::kMostMarks;
  const std::size_t closers = cursor_.rest().substr(0, marks).find_first_not_of(
      cursor_.opens_line ? ")]}" : ")]},;.: \"'*", cursor_.rest().starts_with("\\)") ? 1 : 0);
  if (const std::size_t spent = are_many && !cursor_.opens_line ? marks : std::min(closers, marks))
    return pass_marks(spent);
  const std::size_t seen = cursor_.rest().size();
  if (!found_.has_moves() && ask(true)) return;
  const std::size_t line = cursor_.whole_line().size();
  if (line > seen) return;  // The marks may go on.
  const bool has_only_marks = marks == line || are_many;
  const bool is_comment = reader_.comment_after(marks).has_value();
  const bool may_pass = is_comment && !situation_.policy.strict;
  // The rows of a table of moves may hold stacks too.
  if (cursor_.opens_line && proposer.table && cursor_.rest().substr(0, line).find('|') < 8 && ask(false))
    return;
  if ((cursor_.opens_line ? figures_are_due_ == 0 : !has_only_marks && !is_comment) && take_figure()) return;
  if (may_pass && marks == 0) return take_comment();
  if (ask(false)) return;
  if (has_only_marks || may_pass) return pass_marks(marks);
  if (found_.is_beside_move && run_size(cursor_.stream.text({cursor_.at - 1, 2}), is_alphanumeric) == 2)
    return refuse(two_places(), line);
  if (cursor_.rest().starts_with("[{")) return pass_marks(1);
  take_aside(line > limits::kPieceBytes ? line : aside_size(cursor_.rest().substr(0, line)));
}

bool Loop::ask(bool is_hasty) {
  const std::size_t known = found_.forms.size();
  const bool had_names = proposer.style.has_value();
  if (situation_.spelling.is_complete || situation_.spelling.is_last_first != found_.is_holding ||
      known >= limits::kForms)
    return false;
  const auto propose = [&](Sample& sample) {
    // A form may repeat only in a later part of a reply.
    if (cursor_.end < end_ && ends_its_line(cursor_.stream.from(cursor_.end)))
      sample.text = cursor_.stream.text({cursor_.at, end_ - cursor_.at}).substr(0, limits::kSampleBytes);
    return proposer.propose(sample, is_hasty);
  };
  for (const Form* form : cursor_.with_sample(limits::kSampleBytes, propose)) {
    if (std::ranges::count(found_.forms, form) == 0) reader_.add(*form);
  }
  if (proposer.table && proposer.table->header_line == 0)
    proposer.table->header_line = cursor_.stream.line_at(cursor_.at);
  return found_.forms.size() > known || had_names != proposer.style.has_value() || found_.refusal;
}

bool Loop::take_figure() {
  constexpr std::uint64_t kMostMovesBetweenFigures = 64;
  const Figure figure =
      cursor_.with_sample(limits::kPieceBytes, [&](Sample& sample) { return dialect_.look(sample); });
  if (figure.size == 0) return false;
  const std::string_view caption = trimmed(cursor_.rest().substr(0, figure.caption));
  const bool looks_back = found_.has_moves() && holds(tokens_of(caption, situation_.words, 8), {kInitial});
  if (figure.caption != 0) {
    wait_with(caption, cursor_.span_of(caption), place());
    reader_.pass_over(figure.caption);
  }
  const std::size_t size = figure.size - figure.caption;
  if (is_drawn_) note_unread_ink(wordless_ink(cursor_.rest().substr(0, size)));
  last_figure_end_ = cursor_.at + size;
  figures += figure.pictures.size();
  figures_are_due_ = kMostMovesBetweenFigures;
  for (const Picture& picture : found_.has_moves() ? std::span<const Picture>() : figure.pictures) {
    const std::optional<bool> is_start = dialect_.opens_game(picture);
    if (is_start || first_is_start != true) last_is_start = is_start == true;
    if (!first_is_start) first_is_start = last_is_start;
    if (!is_start && figures == 2) first_is_start.reset();  // The start was a title, and this is the end.
  }
  if (is_drawn_ && !found_.is_holding) play_figure(figure, size);
  if (!is_drawn_ && situation_.policy.check_positions && !found_.is_holding && !looks_back)
    positions.add(figure, {cursor_.at, size});
  reader_.pass_drawing(size, is_drawn_);
  if (is_drawn_) settle_asides(Next::DrawnMove);
  // So many drawings with no written move are the moves, and must be read while the start is at hand.
  if (!is_drawn_ && !found_.has_moves() && figures > 1 && cursor_.at > limits::kSampleBytes &&
      (!situation_.policy.extract || dialect_.is_trial))
    refuse(Refusal{reasons::kNoMoves, "the text holds no move"}, 0);
  return true;
}

/// Rules and captions take about the same ink each time. More than that may be a figure that was not read.
void Loop::note_unread_ink(std::size_t figure_ink) {
  const std::size_t room = std::clamp<std::int64_t>(cursor_.at - last_figure_end_, 0, limits::kWildcardBytes);
  const std::size_t ink = wordless_ink(cursor_.stream.before(cursor_.at, room));
  may_miss_figure = ink > usual_ink_ + figure_ink / 2;
  usual_ink_ = figures == 0 ? 0 : std::max(usual_ink_, ink);
  figure_ink_ = figure_ink;
}

void Loop::play_figure(const Figure& figure, std::size_t size) {
  const std::size_t count = figure.pictures.size();
  for (std::size_t index = 0; index < count && !found_.refusal; ++index) {
    std::optional<Move> move;
    std::optional<Refusal> refusal = dialect_.move_to(
        figure.pictures[situation_.spelling.is_last_first ? count - 1 - index : index], move);
    trace_start();
    if (refusal && !figure.is_plain) last_break = cursor_.at;
    if (refusal) refusal->at.emplace(cursor_.stream.locate({cursor_.at, size})).move = found_.steps + 1;
    refuse(std::move(refusal), size);
    drawn_ = {found_.last_step};
    if (move) reader_.play_drawn(*move, size);
    drawn_.push_back(found_.last_step);
  }
}

void Loop::pass_marks(std::size_t size) {
  const std::string_view marks = cursor_.rest().substr(0, size);
  proposer.has_other_text =
      proposer.has_other_text || marks.find_first_not_of("()[]{},;\"' \t") != marks.npos;
  refuse(proposer.lists.take_marks(marks), size);
  reader_.pass_marks(size);
}

void Loop::note_gap(std::string_view text) {
  if (gap) return;
  const auto is_within = [text](std::string_view word) { return text.find(word) != text.npos; };
  if ((found_.has_moves() && is_within("...")) || has_ellipsis(text) ||
      std::ranges::any_of(etcetera_, is_within))
    gap = cursor_.stream.locate(cursor_.span_of(text));
}

void Loop::take_comment() {
  const std::string_view text = first_line(cursor_.rest());
  note_gap(text);
  if (!found_.has_moves()) proposer.note_order(tokens_of(text, situation_.words, 32));
  if (proposer.table &&
      among(text.substr(0, text.find_first_of("!?,;| \t")), situation_.words.list("@error-cells")))
    refuse(two_places(), text.size());
  skipped_lines += cursor_.opens_line ? 1 : 0;
  reader_.pass_comment();
}

void Loop::take_aside(std::size_t size) {
  const std::string_view text = trimmed(cursor_.rest().substr(0, size));
  if (size > limits::kPieceBytes) return reader_.pass_over(size);
  skipped_lines += cursor_.opens_line ? 1 : 0;
  if (dialect_.is_trial && size > limits::kSampleBytes) return refuse(two_places(), size);
  proposer.has_other_text = true;
  if (found_.has_moves() || figures != 0) note_gap(text);
  refuse(proposer.objection ? std::exchange(proposer.objection, {})
                            : proposer.lists.take_aside(text, cursor_.opens_line),
         text.size());
  wait_with(text, {cursor_.at, text.size()}, place());
  reader_.pass_over(size);
}

/// Asides wait for the next move, since the names are not known before the first. Far into a long text,
/// nothing has yet made them plain.
void Loop::wait_with(std::string_view text, Span span, Aside::Place place) {
  effort_.spent += kWorkOfAnAside;
  asides_.push_back({plain_text(text), cursor_.stream.locate(span), place});
  waiting_bytes_ += 2 * sizeof(Aside) + text.size();
  if (waiting_bytes_ > limits::kPieceBytes) settle_asides(Next::Move);
}

/// Text before a drawing that is a move cannot hide another, so the vetoes are not asked about it.
void Loop::settle_asides(Next next) {
  const Aside* const suspect = first_with_two_places(asides_, dialect_, found_.last_step, drawn_);
  for (const Aside& aside : asides_) {
    std::optional<Refusal> veto =
        found_.refusal || next == Next::DrawnMove ? std::nullopt : vetoes.against(aside, next == Next::Move);
    if (!veto && &aside == suspect) veto.emplace(two_places()).at = aside.at;
    if (!found_.has_moves() && may_hide_move(aside, situation_)) doubted = aside.at;
    refuse(std::move(veto), 0);
  }
  asides_.clear();
  waiting_bytes_ = 0;
}

}  // namespace referee::answer
