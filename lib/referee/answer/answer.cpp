#include "referee/answer/answer.hpp"

#include "referee/answer/reading.hpp"
#include "referee/extract/extract.hpp"
#include "referee/input/decoding.hpp"
#include "referee/input/typography.hpp"

namespace referee::answer {
namespace {

std::vector<Span> ranges_of(std::span<const std::string_view> parts, const TextStream& stream) {
  std::vector<Span> ranges;
  for (const std::string_view part : parts) ranges.push_back(stream.span_of(part));
  return ranges;
}

/// Names the lines that were taken, and lists the first line of each stretch that was not.
void show_ranges(Verdict& verdict, std::string_view kind, std::vector<Span> ranges,
                 const TextStream& stream) {
  std::ranges::sort(ranges, {}, &Span::offset);
  const std::uint64_t last =
      ranges.back().offset + (stream.text(ranges.back()).find_last_not_of(" \t\r\n") + 1);
  const std::uint64_t first = ranges.front().offset + run_size(stream.text(ranges.front()), is_space);
  verdict.extract = {kind, stream.line_at(std::min(first, last)), stream.line_at(last)};
  ranges.push_back({stream.end()});
  std::uint64_t done = 0;
  for (const Span& range : ranges) {
    const std::string_view text = trimmed(stream.text({done, range.offset - std::min(range.offset, done)}));
    done = range.end();
    if (!verdict.accepted() || std::ranges::none_of(text, is_alphanumeric) ||
        verdict.skipped.size() > 2 * limits::kListedAsides)
      continue;
    const Location at = stream.locate(stream.span_of(text));
    verdict.skipped.push_back({at.line, at.column, at.text});
    verdict.assurance = Assurance::Lenient;
  }
  std::ranges::stable_sort(verdict.skipped, {}, &Skipped::line);
  verdict.skipped.resize(std::min(verdict.skipped.size(), limits::kListedAsides));
}

bool solve(const Way& way, const TextStream& stream, std::span<const std::string_view> parts) {
  return !parts.empty() && try_reading(way, stream.from(0), ranges_of(parts, stream)).verdict.accepted();
}

/// Whether the marked lists of `reply`, up to the `last`, are a solution as one.
bool solve_as_one(const Way& way, const Situation& situation, TextStream& stream, std::string_view last) {
  constexpr std::size_t kMostLists = 64;
  std::vector<std::string_view> parts{last};
  while (parts.size() < kMostLists) {
    const auto earlier = extract::last_marked({stream.from(0).begin(), parts[0].begin()}, situation);
    if (!earlier || earlier->kind != "list") break;
    parts.insert(parts.begin(), earlier->parts[0]);
  }
  return parts.size() > 1 && solve(way, stream, parts);
}

/// Whether `rejected` may only show that the wrong parts of the reply were taken.
bool may_be_misplaced(const Way& way, const Situation& situation, TextStream& stream,
                      const extract::Choice& choice, const Verdict& rejected) {
  if (std::ranges::any_of(choice.rivals, [&](const auto& parts) { return solve(way, stream, parts); }))
    return true;
  if (!rejected.blames_move()) return false;
  if (!choice.first_guess.empty() &&
      rejected.at->line >= stream.line_at(stream.span_of(choice.first_guess).offset))
    return true;
  return (choice.may_go_on && rejected.moves == 0) || (choice.kind == "list" && rejected.moves < 2 &&
                                                       solve_as_one(way, situation, stream, choice.parts[0]));
}

/// Whether a reply in which no list stands out can be read whole, as a program's output is, and has moves.
bool is_all_answer(const Way& way, std::string_view reply, std::span<const Span> spoken) {
  constexpr std::ptrdiff_t kFewLines = 16;
  const std::string_view text = reply.substr(spoken[0].offset, spoken.back().end() - spoken[0].offset);
  const bool is_long_prose =
      text.size() > limits::kSampleBytes && std::ranges::count_if(text, is_line_break) > kFewLines;
  if (!way.policy.answer_marks.open.empty() || is_long_prose) return false;
  const Verdict verdict = try_reading(way, reply, spoken).verdict;
  return verdict.outcome() != Outcome::Malformed && verdict.moves >= kFirstSteps;
}

Verdict check_reply(const Way& way, std::string_view reply, const Run& run) {
  const Run brief{.brief = true};
  const std::unique_ptr<Dialect> dialect = way.begin(brief);
  const Findings nothing;
  const Situation situation{way.grammar, way.spelling, way.policy, *dialect, nothing};
  const extract::Choice choice = extract::find_answer(reply, situation);
  MemorySource source(reply);
  TextStream stream(source);
  const std::vector<Span> ranges = ranges_of(choice.parts, stream);
  if (choice.refusal && !(choice.refusal->reason == reasons::kNoMoves && is_all_answer(way, reply, ranges)))
    return refused(way, *choice.refusal, run);
  const std::vector<Span> retold = ranges_of(choice.retold, stream);
  // What was left as a check of the answer may be the answer, so it must not fail where that does not.
  const Verdict again = retold.empty() ? Verdict{} : try_reading(way, reply, retold).verdict;
  const bool is_belied = !retold.empty() && again.outcome() == Outcome::Rejected &&
                         again.reason != reasons::kWrongPosition && solve(way, stream, choice.parts);
  const std::vector<Span>& taken = is_belied ? retold : ranges;
  Verdict verdict = judge(way, stream, taken, run);
  show_ranges(verdict, choice.kind, taken, stream);
  if (choice.is_open && verdict.reason == reasons::kGoalNotMet) {
    verdict.reason = reasons::kCutOff;
    verdict.message = "the reply ends before its answer is closed; " + verdict.message;
  }
  if (verdict.outcome() == Outcome::Rejected &&
      (is_belied || may_be_misplaced(way, situation, stream, choice, verdict))) {
    withhold(verdict, "the reply has moves in several places, and marks none as its whole answer");
    verdict.hints = {"ask for the answer between marks, and give --answer-between"};
  }
  return verdict;
}

}  // namespace

Policy policy_of(const Settings& settings) {
  Policy policy = Policy::from(settings);
  for (Marks* marks : {&policy.answer_marks, &policy.reasoning_marks})
    *marks = {plain_text(marks->open), plain_text(marks->close)};
  return policy;
}

Verdict refused(const Way& way, Refusal why, const Run& run) {
  Verdict verdict;
  conclude(verdict, std::move(why), false);
  const std::deque<PlayedStep> no_steps;
  way.begin(run)->describe(verdict, run.replay_steps != 0 ? &no_steps : nullptr);
  return verdict;
}

Verdict Way::check(Source& source, const Run& run) const {
  std::unique_ptr<Source> text;
  HeldText copy;
  std::optional<std::string_view> reply;
  try {
    text = plain_text(decoded(source, policy.strict ? Archives::Refuse : Archives::Unpack));
    if (policy.extract) reply = text->in_memory();
    if (policy.extract && (!reply || reply->size() > limits::kReplyBytes))
      reply = (copy = read_all(*text, limits::kReplyBytes)).view();
  } catch (const BadBytes& damage) {
    return refused(*this, {damage.reason(), damage.what()}, run);
  }
  if (reply) return check_reply(*this, *reply, run);
  TextStream stream(*text);
  if (std::optional<Verdict> verdict = check_other(stream, run)) return std::move(*verdict);
  const Span whole{0, UINT64_MAX};
  return judge(*this, stream, {&whole, 1}, run);
}

}  // namespace referee::answer
