// Other readings of a rejected answer.
#include <fmt/core.h>

#include "referee/answer/reading.hpp"
#include "referee/propose/draft.hpp"

namespace referee::answer {
namespace {

/// The ways to read one form of a move otherwise, where only their order shows the roles of its slots.
void add_other_orders(std::vector<Rival>& rivals, const Form& form, const Findings& found) {
  const auto add = [&](const Fields& fields, const Fields& others) {
    std::string templates = renamed(form, fields, others);
    for (const Form* other : found.forms)
      templates += other != &form && other->kind == Form::Kind::Move ? '\n' + other->source : "";
    rivals.push_back({{{"template", templates}}});
  };
  const std::vector<Label> labels = labels_of(form);
  const bool shows_ends = (form.senses & (kArrow | kBackArrow | kToWord | kFromWord)) != 0;
  Fields loose;
  for (const auto& [role, name] :
       {std::pair{Role::Piece, "disk"}, {Role::From, "from"}, {Role::Over, "over"}, {Role::To, "to"}}) {
    if (form.has(role) && std::ranges::count(labels, role, &Label::role) == 0 &&
        !(shows_ends && (role == Role::From || role == Role::To)))
      loose.emplace_back(name);
  }
  for (Fields others = loose; std::ranges::next_permutation(others).found;) add(loose, others);
  // In "Move 3 from B to C" the number may count the moves, and where the form is a guess it may be idle.
  const bool is_idle = !is_sure(form, nullptr) && found.steps < kFirstSteps;
  if (!loose.empty() && loose[0] == "disk" && (is_idle || (!form.has(Role::Step) && found.steps != 0)))
    add({"disk"}, {is_idle ? "number" : "step"});
  // In "1 --2--> 3" the disk may stand on the arrow.
  if (shows_ends && !loose.empty() && loose[0] == "disk") add({"disk", "from"}, {"from", "disk"});
  if (!form.has(Role::Piece) && (form.senses & kVerb) != 0 && (form.senses & kFromWord) == 0)
    add({"from"}, {"disk"});
  if (!form.has(Role::From)) add({"disk"}, {"from"});
  if (std::ranges::count(labels, Half::Row, &Label::half) == 0 &&
      form.source.find(".row}") < form.source.find(".col}"))
    add({"row", "col"}, {"col", "row"});
}

/// The first bytes of an answer in whole lines, and whether they are all of it.
std::pair<std::string_view, bool> head_of(TextStream& stream, std::span<const Span> ranges, bool may_wait) {
  if (ranges.front().end() != UINT64_MAX) return {stream.from(0), true};
  stream.release(0);
  while ((may_wait || !stream.source().may_block()) && stream.end() <= limits::kPieceBytes && stream.fill()) {
  }
  const std::string_view text = stream.from(0).substr(0, limits::kPieceBytes);
  const bool is_whole = stream.has_ended() && text.size() == stream.end();
  return {is_whole ? text : text.substr(0, text.find_last_of("\r\n")), is_whole};
}

/// How many moves or jumps the answer has if it is read in a rival `way`, or 0 if that does not fit.
Count moves_under(const Way& way, TextStream& stream, std::span<const Span> ranges, Reading& reading) {
  const Verdict& rejected = reading.verdict;
  const std::uint64_t size = ranges.back().end() - ranges.front().offset;
  if (way.policy.extract && way.spelling.is_last_first && size > limits::kPieceBytes) return 0;
  const auto verdict_on = [&](bool may_wait) {
    const auto [head, is_whole] = head_of(stream, ranges, may_wait);
    return std::pair(try_reading(way, head, ranges).verdict, is_whole);
  };
  auto [other, is_whole] = verdict_on(false);
  // A pipe is waited for only if the rival gets past the fault, or needs its end.
  const bool gets_past = other.moves > rejected.moves && !other.blames_move();
  const bool needs_end = way.spelling.is_last_first && (rejected.moves == 0 || reading.fails_among_text);
  if (!is_whole && (gets_past || needs_end)) std::tie(other, is_whole) = verdict_on(true);
  // Moves that come last first are all read before any is played, which shows whether the text can be.
  const bool is_unread = other.reason == reasons::kUnreadable || other.reason == reasons::kAmbiguous;
  if (is_unread && way.spelling.is_last_first && reading.fails_among_text) reading.is_far_fetched = true;
  // Of an answer too long to hold, a start that is all legal has to do.
  const bool is_unfinished = other.reason == reasons::kGoalNotMet || other.reason == reasons::kCutOff ||
                             other.reason == reasons::kWrongCount;
  const auto is_step_out_of_turn = [](const Skipped& aside) { return parse_decimal(aside.text).has_value(); };
  if ((!other.accepted() && (is_whole || !is_unfinished)) ||
      (way.spelling.has_templates && std::ranges::any_of(other.skipped, is_step_out_of_turn)))
    return 0;
  const bool is_better =
      other.moves > rejected.moves || other.jumps > rejected.jumps || (is_whole && !rejected.blames_move());
  return !is_better ? 0 : other.jumps ? Count(*other.jumps) : other.moves;
}

/// Whether the moves after a break are a solution by themselves. Those under a wrong size do not count.
bool has_later_solution(const Way& way, TextStream& stream, const Reading& reading) {
  constexpr std::uint64_t kMostGames = 12;
  for (std::uint64_t games = 0, start = reading.last_break; games < kMostGames && start != 0; ++games) {
    const std::array rest{Span{start, UINT64_MAX - start}};
    const auto [head, is_whole] = head_of(stream, rest, false);
    Reading later = try_reading(way, head, rest);
    if (!is_whole && !later.verdict.blames_move())
      later = try_reading(way, head_of(stream, rest, true).first, rest);
    if (later.verdict.goal_met && (later.verdict.outcome() != Outcome::Rejected || later.last_break > start))
      return games != 0 || reading.verdict.blames_move();
    start = later.last_break > start ? later.last_break : 0;
  }
  return false;
}

/// Adds to a refusal what may help. It waits for a pipe only if it has something to try.
void advise(const Way& way, TextStream& stream, std::span<const Span> ranges, Reading& reading) {
  Verdict& verdict = reading.verdict;
  const bool is_read_whole = verdict.reason == reasons::kNoMoves || !verdict.at;
  if (!way.policy.extract &&
      looks_like_a_program(stream.from(0), is_read_whole ? UINT64_MAX : verdict.at->line,
                           way.grammar.language.words)) {
    verdict.hints = {"this looks like a program; to check what it prints, add --run auto"};
  } else if (!way.policy.strict) {
    const auto [text, is_whole] = head_of(stream, ranges, !reading.remedies.empty());
    if (is_whole && text.size() <= limits::kSampleBytes)
      verdict.retry = find_retry(way, text, ranges, reading);
  }
}

}  // namespace

void withhold(Verdict& verdict, std::string_view doubt) {
  verdict.reason = reasons::kAmbiguous;
  verdict.message = fmt::format("as it is read, {}; but {}", verdict.message, doubt);
  if (verdict.at) verdict.at->move = 0;
}

std::vector<Rival> rivals_of(const Verdict& rejected, const Situation& situation, bool has_figures) {
  constexpr std::uint64_t kLastSuspectOrder = 8;
  const Findings& found = situation.found;
  const Spelling& given = situation.spelling;
  if (!found.has_moves() && !rejected.blames_move()) return {};
  std::vector<Rival> rivals = situation.dialect.rivals(rejected);
  if (!rejected.blames_move() || rejected.reason == reasons::kWrongPosition) return rivals;
  if (found.steps < kFirstSteps && !given.is_last_first) rivals.push_back({{{"last-first", "true"}}});
  if (given.has_templates || given.pinned != nullptr || found.last_form == nullptr) return rivals;
  const Form& first = **std::ranges::find(found.forms, Form::Kind::Move, &Form::kind);
  const Form& last = *found.last_form;
  const auto without = [&](const std::string& lines) {
    rivals.push_back({{{"ignore", lines}}, true, "the other moves are a solution, so this may be none"});
  };
  if (rejected.moves < 2 && (has_figures || first.origin == Form::Origin::Proposed))
    without(renamed(first, {}, {}) + (first.items.back().role == Role::Fixed ? "{_}" : ""));
  for (const Form* form : found.forms) {
    // Under --partial, little is needed for a solution.
    if (form->kind != Form::Kind::Move || form == &first ||
        (situation.policy.partial && is_sure(*form, nullptr)))
      continue;
    without(renamed(*form, {}, {}));
    if (form == &last) without(escaped(rejected.at->text));  // A wildcard may take in the other moves too.
  }
  if (situation.grammar.has_chains && found.steps < 2) rivals.push_back({{{"template", "{from}, {to...}"}}});
  if (rejected.moves < kLastSuspectOrder) add_other_orders(rivals, first, found);
  if (&last != &first) add_other_orders(rivals, last, found);
  if (!has_figures) return rivals;
  const std::string_view drawings = situation.grammar.language.formats.front().name;
  rivals.insert(rivals.begin(), {{{"notation", drawings}}, rejected.moves < 2});
  return rivals;
}

Verdict judge(const Way& way, TextStream& stream, std::span<const Span> ranges, const Run& run) {
  Reading reading = read_moves(way, stream, ranges, run, false);
  Verdict& verdict = reading.verdict;
  const bool is_at_hand = stream.has_start() && !stream.damage();
  for (const Rival& rival : is_at_hand ? reading.rivals : std::span<Rival>()) {
    const std::unique_ptr<Way> other = overlaid(way, rival.settings);
    const Count moves = other ? moves_under(*other, stream, ranges, reading) : 0;
    if (moves == 0) continue;
    const std::vector<std::string> flags = as_flags(rival.settings);
    verdict.hints.insert(verdict.hints.begin(),
                         rival.hint.empty() ? shell_words(flags) + " would fit" : rival.hint);
    if (rival.withholds && !way.policy.strict) withhold(verdict, verdict.hints.front());
    // Another numbering can make a slip right, and so can any other reading of one move. Those stay hints.
    const bool is_doubtful = moves == 1 || rival.settings.entries().front().name.starts_with("first-");
    if (rival.hint.empty() && !is_doubtful && verdict.outcome() == Outcome::Malformed) verdict.retry = flags;
    return std::move(verdict);
  }
  if (reading.is_far_fetched)
    withhold(verdict,
             "the rest of the text does not bear this reading out; give its wording with --template");
  if (is_at_hand && (verdict.blames_move() || verdict.reason == reasons::kWrongPuzzle) &&
      !way.policy.extract && !way.policy.strict && has_later_solution(way, stream, reading))
    withhold(verdict, "later moves are a solution by themselves; give one game");
  if (is_at_hand && verdict.outcome() == Outcome::Malformed && !run.brief)
    advise(way, stream, ranges, reading);
  return std::move(verdict);
}

}  // namespace referee::answer
