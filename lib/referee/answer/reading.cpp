#include "referee/answer/reading.hpp"

#include <fmt/core.h>

#include "referee/answer/loop.hpp"
#include "referee/core/json.hpp"

namespace referee::answer {
namespace {

enum class Sought { Moves, LoneMoves, Drawings };

std::pair<Reason, std::string> words_for(Flaw flaw, const Findings& found, std::uint64_t moves) {
  using namespace reasons;
  const std::string in_all = found.steps == moves ? "" : fmt::format(", or {} in all", found.steps);
  const std::array<std::pair<Reason, std::string>, static_cast<std::size_t>(Flaw::WrongCount)> words{{
      {kUnreadable, "this could be read in two ways"},
      {kUnreadable, "--strict allows only moves in a wording that it knows, and this is other text"},
      {kAmbiguous,
       "these names are a guess, and --strict makes none; --print-spelling shows the flags that give them"},
      {kUnreadable, "this tells its move twice, and the two differ"},
      {kCutOff, "the answer ends before its list is closed"},
      {kCutOff, "the answer ends inside a comment"},
      {kUnreadable, "this chain of jumps does not end as a move does"},
      {kOverLimit, fmt::format("one move or line may have at most {} bytes", limits::kPieceBytes)},
      {kOverLimit, fmt::format("at most {} brackets may be open at once", limits::kNesting)},
      {kOverLimit, "moves that come last first are held in memory, and the limit is 1 MiB"},
      {kAmbiguous, "this time stamp is before the last; sort the plan by time"},
      {kAmbiguous, "by its number, this step comes before the last; put the steps in order"},
      {kSameTime, "this action has the time of the last, and needs what that changes"},
      {kTooManyMoves, over_budget(moves)},
      {kWrongCount,
       fmt::format("the answer states a count that is not its {}{}", counted(moves, "move"), in_all)},
  }};
  return words[static_cast<std::size_t>(flaw) - 1];
}

class Pass {
 public:
  Pass(const Way& way, TextStream& stream, std::span<const Span> ranges, const Run& run, Sought sought)
      : way_(way),
        run_(run),
        is_drawn_(sought == Sought::Drawings),
        dialect_(way.begin(run)),
        reader_(dialect_->game(), stream, ranges, way.policy, way.spelling.is_last_first),
        situation_{way.grammar, way.spelling, way.policy, *dialect_, found_, sought == Sought::LoneMoves},
        loop_(reader_, situation_, run, is_drawn_, ranges.empty() ? 0 : ranges.back().end()) {}

  /// The passes over one answer share a budget, of which the earlier have `used` some.
  Reading run(bool is_trial, Effort& used) {
    dialect_->is_trial = is_trial;
    const bool is_long_trial = is_trial && cursor_.stream.end() > limits::kSampleBytes;
    dialect_->effort = {limits::kFreeWork / (is_long_trial ? 4 : 1), used.bytes_read, used.spent};
    if (run_.progress) cursor_.on_fill = [this] { run_.progress(cursor_.at, found_.steps); };
    reader_.on_step = [this] { follow_step(); };
    loop_.run();
    used = dialect_->effort;
    Reading reading{.verdict = verdict(),
                    .has_moves = found_.has_moves(),
                    .has_doubts = loop_.proposer.has_doubts && dialect_->effort.may_be_thorough(),
                    .figures = loop_.figures,
                    .runs_backwards = loop_.first_is_start == false && loop_.last_is_start == true};
    if (reading.verdict.reason != reasons::kSolved) reading.last_break = last_break();
    if (reading.verdict.outcome() == Outcome::Rejected && !is_trial) {
      reading.rivals = rivals_of(reading.verdict, situation_, loop_.figures != 0);
      const bool may_doubt = reading.verdict.blames_move() && !way_.policy.strict;
      reading.fails_among_text = may_doubt && !is_drawn_ && !way_.policy.extract && found_.steps < 2 &&
                                 found_.skipped.size() > (loop_.last_break == 0 ? 0 : 1);
      reading.is_far_fetched = may_doubt && is_far_fetched();
    }
    for (const Form* form : found_.forms) {
      if (form->kind == Form::Kind::Move && reading.verdict.outcome() == Outcome::Malformed)
        reading.verdict.forms.push_back(form->source);
    }
    if (!reading.verdict.accepted() && (is_trial || !run_.brief)) {
      const bool is_unread = reading.verdict.reason == reasons::kUnreadable;
      reading.remedies =
          remedies_for(is_unread ? reading.verdict.at : loop_.doubted, situation_, loop_.figures != 0);
    }
    if (found_.has_moves()) loop_.trace_start();
    return reading;
  }

 private:
  /// Failing other text, the last blank line or rule.
  std::uint64_t last_break() const {
    std::vector<std::string_view> lines = lines_of(cursor_.stream.before(cursor_.at, limits::kTemplateBytes));
    std::erase_if(lines, [&](std::string_view line) {
      return std::ranges::any_of(line, is_alphanumeric) || cursor_.span_of(line).end() == cursor_.at;
    });
    return loop_.last_break != 0 || lines.empty() ? loop_.last_break : cursor_.span_of(lines.back()).end();
  }

  void follow_step() {
    constexpr std::size_t kMostRecordedBytes = 200;
    dialect_->note(found_, cursor_.stream);
    if (run_.trace) run_.trace(dialect_->trace(run_.trace_style));
    if (run_.replay_steps == 0) return;
    if (last_steps_.size() == run_.replay_steps) last_steps_.pop_front();
    const Span span = found_.last_span;
    last_steps_.push_back({found_.last_step, cursor_.stream.line_at(span.offset),
                           std::string(cursor_.stream.text(span).substr(0, kMostRecordedBytes))});
  }

  /// Why a text that was read to its end is not accepted.
  std::optional<Refusal> judge_whole() {
    const bool counts_moves = (!found_.has_moves() || loop_.proposer.style == Style::Counted) &&
                              (found_.skipped.empty() || found_.skipped[0].line > found_.count_at.line);
    const bool has_text = loop_.proposer.has_other_text || !found_.skipped.empty() ||
                          found_.count == UINT64_MAX || is_drawn_ != (loop_.figures != 0) || is_drawn_;
    reader_.finish(counts_moves || std::ranges::any_of(way_.spelling.forms, [](const Form& form) {
                     return form.has(Role::Count);
                   }));
    const Flaw flaw = found_.refusal ? found_.refusal->flaw : Flaw::None;
    if (flaw == Flaw::OpenList) return found_.refusal;
    std::optional<Refusal> objection = dialect_->objection(!found_.refusal);
    if (objection && objection->reason == reasons::kAmbiguous) return objection;
    if (!found_.has_moves() && has_text && !(is_drawn_ && loop_.figures == 0 && found_.skipped.empty())) {
      Refusal none{reasons::kNoMoves, "the text holds no move"};
      if (const Skipped* const first = found_.skipped.data(); !found_.skipped.empty())
        none.at = Location{0, first->line, first->column, first->text, first->column > 1 ? "..." : ""};
      return none;
    }
    if (loop_.last_step && found_.has_moves() && loop_.last_step->move > found_.steps)
      return Refusal{reasons::kCutOff, "the answer ends before this step has its move", {}, loop_.last_step};
    if (const std::optional<Location> at = loop_.positions.first_false())
      return Refusal{reasons::kWrongPosition,
                     "this is not the position that the moves lead to",
                     {"--no-check-positions grades the moves alone"},
                     at};
    if (flaw == Flaw::WrongCount) return found_.refusal;
    if (objection && objection->reason == reasons::kGoalNotMet && !found_.has_moves())
      objection->message.insert(0, "the answer has no moves: ");
    return objection ? objection : found_.refusal;
  }

  std::optional<Refusal> refusal() {
    const bool is_cut_short = found_.refusal.has_value();
    std::optional<Refusal> why = is_cut_short ? found_.refusal : judge_whole();
    if (why && why->flaw != Flaw::None)
      std::tie(why->reason, why->message) = words_for(why->flaw, found_, dialect_->game().moves());
    const bool is_illegal = is_cut_short && why && why->reason.outcome == Outcome::Rejected;
    // What a damaged source still gave is judged, but its end is not the answer's.
    if (const auto& damage = cursor_.stream.damage(); damage && !is_illegal)
      return Refusal{damage->reason(), damage->what()};
    if (const std::optional<Refusal> mixed = is_illegal ? loop_.proposer.lists.take_marks("") : std::nullopt)
      why = {mixed->reason, mixed->message, {}, why->at};
    std::optional<Refusal> stray = loop_.vetoes.against_strays(found_.steps + (why ? 1 : 0));
    if (stray && (!why || why->reason.outcome == Outcome::Rejected)) why = std::move(stray);
    if (why) heed_signs(*why);
    return why;
  }

  /// Whether `at` is the last text of the answer, and the start of a move.
  bool breaks_off(const Location& at) const {
    const std::string_view text = trimmed(at.text);
    const std::string_view tail = trimmed(cursor_.stream.before(cursor_.at, limits::kTemplateBytes));
    const std::uint64_t end = cursor_.span_of(tail).end();
    if (!trimmed(cursor_.rest()).empty() || !tail.ends_with(text) || end <= found_.last_span.end() ||
        cursor_.stream.line_at(end) != at.line)
      return false;
    return std::ranges::any_of(found_.forms, [&](const Form* form) {
      Matcher matcher;
      const std::size_t size =
          form->kind == Form::Kind::Move ? matcher.match(*form, dialect_->names(), text) : text.size();
      return size == 0 ? matcher.is_starved && matcher.reached() != 0
                       : size < text.size() && text.find_first_not_of("->= ", size) == text.npos;
    });
  }

  /// Heeds signs that moves are missing, or that the text is a reply.
  void heed_signs(Refusal& why) const {
    const bool blames_no_move = why.reason.outcome == Outcome::Malformed
                                    ? why.reason != reasons::kOverLimit
                                    : why.reason == reasons::kWrongPuzzle;
    if (why.at && blames_no_move) why.at->move = 0;
    if (why.reason == reasons::kUnreadable && why.flaw != Flaw::NotStrict && why.at && breaks_off(*why.at))
      why = {reasons::kCutOff, "the answer ends in the middle of a move", {}, why.at};
    const std::optional<Location>& gap = loop_.gap;
    if (gap && (why.reason == reasons::kGoalNotMet || why.reason == reasons::kNotOneMove ||
                (way_.policy.extract && why.at && why.at->move > 0 && gap->line < why.at->line)))
      why = {reasons::kAbridged, "the answer leaves moves out here; every move must be written", {}, gap};
    if (why.reason == reasons::kUnreadable && !way_.policy.extract && found_.skipped.size() > 1)
      why.hints.emplace_back("if this is a reply with prose round the answer, use --extract");
  }

  bool is_far_fetched() const {
    const Form* const form = found_.last_form;
    if (loop_.has_strange_names || (found_.steps == 0 && dialect_->names().is_guess())) return true;
    // Among moves in a sure form, a line that had to be guessed at may be no move.
    const auto is_known = [](const Form* one) { return is_sure(*one, nullptr); };
    if (form != nullptr && is_known(loop_.played[0]) && !std::ranges::all_of(loop_.played, is_known))
      return true;
    // Order cannot tell the roles of forms in unknown words that differ in how many names they have.
    const auto is_unlike = [&](const Form* one) {
      return (one->senses & (kFromWord | kToWord | kHead)) == 0 &&
             one->has(Role::Piece) != form->has(Role::Piece);
    };
    if (loop_.proposer.style == Style::Foreign && std::ranges::any_of(loop_.played, is_unlike)) return true;
    if (form == nullptr || form->origin == Form::Origin::Given || found_.steps >= kFirstSteps) return false;
    // Unknown words that put a piece somewhere, and take it from nowhere, may only set the puzzle up.
    const bool may_set_up =
        found_.steps == 0 && loop_.proposer.style == Style::Foreign && !form->has(Role::From);
    return loop_.proposer.is_unusual || may_set_up;
  }

  void doubt_accusation(Verdict& verdict) const {
    if (loop_.doubted && found_.steps < 2)
      withhold(verdict, fmt::format("line {} may hold a move that was not read", loop_.doubted->line));
    else if (dialect_->game().goal_met() && found_.steps > 1 &&
             (found_.number == 1 || loop_.last_break > found_.last_span.offset))
      withhold(verdict, "the goal was met, and the moves may be told again from here; give them once");
  }

  std::string_view notation() const {
    if (is_drawn_) return way_.grammar.language.formats.front().name;
    if (found_.units == 0 || way_.spelling.pinned != nullptr)
      return found_.units == 0 ? "" : way_.spelling.pinned->name;
    const Style style = loop_.proposer.style.value_or(Style::Foreign);
    return style == Style::Foreign ? "template" : dialect_->notation_of(style, loop_.played[0]->roles);
  }

  /// All that was given or found, as settings. If `only_moves`, the other forms are left out.
  Settings spelling(bool only_moves) const {
    Settings settings = loop_.proposer.style ? dialect_->spelling() : Settings();
    for (const Form* form : found_.forms) {
      if (only_moves && form->kind != Form::Kind::Move) continue;
      const bool is_no_count = form->source == "{count}" && found_.count != found_.steps &&
                               found_.count != dialect_->game().moves();
      settings.add_line(setting_for(is_no_count ? Form::Kind::IgnoredLine : form->kind),
                        is_no_count ? "{number}" : form->source);
    }
    if (way_.spelling.is_last_first) settings.set("last-first", "true");
    if (is_drawn_) settings.set("notation", notation());
    if (!only_moves && found_.has_moves()) settings.set("complete", "true");
    return settings;
  }

  Verdict verdict() {
    Verdict verdict{
        .moves = dialect_->game().moves(), .notation = notation(), .skipped_lines = loop_.skipped_lines};
    conclude(verdict, refusal(), dialect_->game().goal_met());
    if (verdict.blames_move() && !way_.policy.strict) doubt_accusation(verdict);
    const bool lacks_moves = verdict.reason == reasons::kNotOneMove || verdict.reason == reasons::kGoalNotMet;
    if (is_drawn_ && lacks_moves && loop_.may_miss_figure && !way_.policy.strict)
      withhold(verdict, "the text beside the drawings may hold one that was not read");
    if (verdict.accepted()) {
      verdict.assurance = found_.is_exact ? Assurance::Exact : Assurance::Lenient;
      verdict.skipped = found_.skipped;
      std::ranges::stable_sort(verdict.skipped, {}, &Skipped::line);
      verdict.skipped.resize(std::min(verdict.skipped.size(), limits::kListedAsides));
    }
    dialect_->describe(verdict, run_.replay_steps != 0 ? &last_steps_ : nullptr);
    if (loop_.proposer.style == Style::Foreign && !way_.spelling.has_templates)
      append_json_string(verdict.facts.emplace_back(Fact{"assumed"}).json,
                         shell_words(as_flags(spelling(true))));
    const Settings settings = run_.wants_spelling ? spelling(false) : Settings();
    for (const Settings::Entry& entry : settings.entries())
      verdict.spelling.emplace_back(entry.name, entry.value);
    return verdict;
  }

  const Way& way_;
  const Run& run_;
  const bool is_drawn_;
  const std::unique_ptr<Dialect> dialect_;
  Reader reader_;
  const Findings& found_ = reader_.findings();
  const Cursor& cursor_ = reader_.cursor();
  Situation situation_;
  Loop loop_;
  std::deque<PlayedStep> last_steps_;
};

}  // namespace

void conclude(Verdict& verdict, std::optional<Refusal> refusal, bool goal_met) {
  verdict.reason = refusal ? refusal->reason : goal_met ? reasons::kSolved : reasons::kLegal;
  if (!refusal) return;
  verdict.message = std::move(refusal->message);
  verdict.hints = std::move(refusal->hints);
  verdict.at = std::move(refusal->at);
}

std::string over_budget(const Count& budget) {
  return fmt::format("the answer is longer than the {} allowed", counted(budget, "move"));
}

std::unique_ptr<Way> overlaid(const Way& way, Settings more) {
  const bool has_templates = more.has("template");
  more.fill_from(way.settings);
  if (has_templates) more.erase("notation");
  try {
    return way.under(more);
  } catch (const Error&) {
    return nullptr;
  }
}

Reading read_moves(const Way& way, TextStream& stream, std::span<const Span> ranges, const Run& run,
                   bool is_trial) {
  constexpr std::uint64_t kMostFiguresOfLoneMoves = 3;
  auto read = [&, used = Effort()](const Way& how, Sought sought) mutable {
    return Pass(how, stream, ranges, run, sought).run(is_trial, used);
  };
  const Format* const pinned = way.spelling.pinned;
  if (pinned != nullptr && pinned == way.grammar.language.formats.data()) return read(way, Sought::Drawings);
  Reading written = read(way, Sought::Moves);
  if (written.has_moves || written.verdict.blames_move() || written.verdict.reason == reasons::kOverLimit ||
      !stream.has_start())
    return written;
  const bool may_be_drawn = written.figures != 0 && pinned == nullptr && !way.spelling.has_templates;
  if (written.has_doubts && !(may_be_drawn && written.figures > kMostFiguresOfLoneMoves)) {
    Reading lone = read(way, Sought::LoneMoves);
    if (lone.has_moves || lone.verdict.reason == reasons::kAmbiguous || !stream.has_start()) return lone;
  }
  if (may_be_drawn)
    return read(written.runs_backwards ? *overlaid(way, {{"last-first", "true"}}) : way, Sought::Drawings);
  if (run.trace) run.trace(way.begin(run)->trace(run.trace_style));
  return written;
}

Reading try_reading(const Way& way, std::string_view text, std::span<const Span> ranges) {
  MemorySource source(text);
  TextStream stream(source);
  return read_moves(way, stream, ranges, {.brief = true}, true);
}

}  // namespace referee::answer
