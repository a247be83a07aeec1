#include "referee/extract/extract.hpp"

#include <fmt/core.h>

#include <map>

#include "referee/extract/blocks.hpp"

namespace referee::extract {
namespace {

/// Adds `next`, which comes after `parts`. If those are at their limit, the last one grows to take it in, and
/// the text between is read as any other.
void add_part(std::vector<std::string_view>& parts, std::string_view next) {
  if (parts.size() < limits::kReplyParts) parts.push_back(next);
  parts.back() = {parts.back().begin(), next.end()};
}

/// Blocks that are one list of moves.
struct Series {
  Block first;
  Block last;
  std::vector<std::string_view> texts;
  std::size_t moves = 0;
  std::string_view first_guess;
  bool follows_another = false;
  std::vector<std::string_view> longer;  ///< An earlier one that this may be an example of.
  std::vector<std::string_view> wider;   ///< It, with the neighbours that only their cues part it from.
  std::vector<std::string_view> retold;  ///< The last remark on it that has about as many.

  bool is_led_by(Senses any) const { return (first.lead.senses & any) != 0; }
};

bool counts_on(const Block& last, const Block& next) {
  return last.last_step && next.first_step > last.last_step;
}

bool are_alike(const Block& last, const Block& next) {
  return last.form == next.form && last.first_step.has_value() == next.first_step.has_value();
}

bool joins(const Series& series, const Block& next) {
  const Block& last = series.last;
  const auto is_led_by = [&](Senses any) { return (next.lead.senses & any) != 0; };
  if (is_led_by(kRival) && next.lead.goes_on) return false;
  // The numbered rows of a table may go on without its header.
  if (series.first.form == kListWord && parse_decimal(first_run(next.text, is_digit)) == series.moves + 1)
    return true;
  if (counts_on(last, next))
    return !is_led_by(kChecking) || next.first_step == last.last_step.value_or(0) + 1;
  if (series.moves == 1 && last.kind != next.kind) return false;  // That move only led up to the list.
  // Where each move has a section of its own, the words that all sections have are no cue.
  const Senses usual = last.moves == 1 && next.moves == 1 ? last.lead.senses & ~kRival : 0;
  return are_alike(last, next) && !is_led_by((kRival | kRevision | kChecking | kExample) & ~usual) &&
         !next.lead.names_list && (!next.first_step || next.lead.goes_on);
}

/// Whether `later` only remarks on `answer`.
bool is_commentary(const Series& later, const Series& answer) {
  if (later.is_led_by(kRevision) && !later.is_led_by(kChecking)) return false;
  // An example with a disk less has under half the moves.
  if (later.first.lead.declares && (later.is_led_by(kRevision) || 2 * later.moves > answer.moves))
    return false;
  const bool is_shorter =
      std::pair(later.moves, answer.texts.size()) < std::pair(answer.moves, later.texts.size());
  return later.moves == 1 ||
         ((is_shorter || answer.is_led_by(kFinal)) && later.is_led_by(kChecking | kExample));
}

/// Whether `later` has at most half of so many `moves`, and nothing says that it takes their place.
bool is_slight(const Series& later, std::size_t moves) {
  return 2 * later.moves <= moves && !later.is_led_by(kRevision | kFinal | kRival) && !later.last.is_open;
}

bool outranks_marks(const Series& later, std::size_t marked_moves) {
  const Lead& lead = later.first.lead;
  const bool is_example = later.is_led_by(kExample);
  const bool is_new = (later.is_led_by(kRevision | kRival) || (lead.names_list && !is_example)) &&
                      !later.is_led_by(kChecking);
  const bool is_declared = lead.declares && (later.is_led_by(kRevision | kFinal) || !is_example);
  return (is_new || is_declared) && later.first.form != kStateWord && !is_slight(later, marked_moves);
}

/// Joins blocks as they come, and keeps the last series that is more than a remark.
struct Chooser {
  void add(const Block& block) {
    const bool may_go_on = (are_alike(open.last, block) || counts_on(open.last, block)) &&
                           (block.lead.senses & (kRival | kRevision)) == 0;
    if (!open.texts.empty() && !joins(open, block)) close();
    if (!may_go_on) end_run();
    add_part(run, block.text);
    if (open.texts.empty()) open.first = block;
    // The one step that the numbers skip may be in the prose.
    const bool skips_step = block.first_step == open.last.last_step.value_or(0) + 2;
    if (open.first_guess.empty() && (skips_step || (!open.texts.empty() && !counts_on(open.last, block))))
      open.first_guess = block.text;
    add_part(open.texts, block.text);
    if (!block.amendment.empty()) open.first.amendment = block.amendment;
    open.last = block;
    open.moves += block.moves;
  }

  void close() {
    if (open.texts.empty()) return;
    if (marked && marked_moves == 0)
      marked_moves = std::max(marked->parts.size(), moves_in(marked->parts[0]));
    if (chosen && is_slight(open, chosen->moves)) open.longer = chosen->texts;
    if (chosen ? !is_commentary(open, *chosen) : !marked || outranks_marks(open, marked_moves)) {
      chosen = std::move(open);
      has_chosen_in_run = true;
    } else if (chosen && open.moves > 1 && 4 * open.moves >= 3 * chosen->moves) {
      chosen->retold = std::move(open.texts);
    } else if (chosen && open.moves == 1 && !open.first.has_prose) {
      chosen->first.amendment = open.texts[0];  // No prose says that this move is not the next.
    }
    open = {.follows_another = true};
  }

  void end_run() {
    if (std::exchange(has_chosen_in_run, false) && chosen && run.size() > chosen->texts.size())
      chosen->wider = run;
    run.clear();
  }

  const std::optional<Choice>& marked;  // The answer before the blocks.
  std::size_t marked_moves = 0;         // They are counted only once a block follows.
  Series open;
  std::optional<Series> chosen;
  std::vector<std::string_view> run;  // Of blocks that could be one list.
  bool has_chosen_in_run = false;
};

/// The cells of a table's row, up to the last that holds anything.
std::vector<std::string_view> cells_in(std::string_view row) {
  std::vector<std::string_view> cells =
      split(row.substr(std::min(row.find('|') + 1, row.size()), limits::kSampleBytes), '|');
  while (!cells.empty() && trimmed(cells.back()).empty()) cells.pop_back();
  return cells;
}

/// A row may be a caption: words in bold or in brackets with nothing in the next cell, or words and a number
/// with nothing in any other, as "Phase 2" is.
bool is_caption(std::span<const std::string_view> cells, bool is_side_by_side) {
  while (!cells.empty() && trimmed(cells[0]).empty() && !is_side_by_side) cells = cells.subspan(1);
  if (cells.empty() || std::ranges::none_of(cells[0], is_lower)) return false;
  const bool stands_out = trimmed(cells[0]).find_first_of("*(") == 0;
  if (cells.size() == 1) return stands_out || std::ranges::any_of(cells[0], is_digit);
  return stands_out && (is_side_by_side || trimmed(cells[1]).empty());
}

/// Adds the groups of `width` cells of tables side by side, in the order of their steps. False if one has
/// none, or that of another, or there are too many.
bool unfold(std::string_view table, std::size_t width, std::vector<std::string_view>& parts) {
  std::map<std::optional<std::uint64_t>, std::string_view> groups;  // The header has no step.
  while (!table.empty() && parts.size() + groups.size() <= limits::kReplyParts) {
    const std::string_view row = take_line(table);
    std::vector<std::string_view> cells = cells_in(row);
    if (groups.empty()) cells.resize(width);
    for (std::size_t first = 0; first < cells.size() && (groups.empty() || !is_caption(cells, true));
         first += width) {
      std::size_t last = std::min(first + width, cells.size()) - 1;
      while (last > first && trimmed(cells[last]).empty()) --last;
      const std::string_view group(cells[first].begin() - 1, std::min(cells[last].end() + 1, row.end()));
      const auto step = groups.empty() ? std::nullopt : parse_decimal(first_run(cells[first], is_digit));
      if (std::ranges::any_of(group, is_alphanumeric) && !groups.emplace(step, group).second) return false;
    }
  }
  for (const auto& group : groups) parts.push_back(group.second);
  return table.empty();
}

/// Adds a table less its captions, and says whether it could be put in order.
bool add_table(std::string_view table, std::vector<std::string_view>& parts) {
  const std::vector<std::string_view> header = cells_in(first_line(table));
  for (std::size_t width = 1;
       width < header.size() && !trimmed(header[0]).empty() && !is_digit(trimmed(header[0])[0]); ++width) {
    if (trimmed(header[width]) == trimmed(header[0])) return unfold(table, width, parts);
  }
  for (std::string_view rest = table; !rest.empty();) {
    const std::string_view row = take_line(rest);
    const bool is_numbered = run_size(first_run(row, is_alphanumeric), is_digit) != 0;
    if (is_numbered || !is_caption(cells_in(row), false)) continue;
    add_part(parts, {table.begin(), row.begin()});
    table = rest;
  }
  add_part(parts, table);
  return true;
}

Choice refused(Reason reason, std::string message) { return {.refusal = {{reason, std::move(message)}}}; }

Choice too_many(std::string_view things) {
  return refused(reasons::kOverLimit,
                 fmt::format("a reply may have at most {} {}", limits::kReplyParts, things));
}

Choice choice_of(const Series& series) {
  if (const std::string_view line = series.first.amendment; !line.empty())
    return refused(reasons::kAmbiguous, in_quotes(line) + " may change the moves; give one list of them");
  Choice choice{series.last.kind, {}, series.last.is_open, series.first_guess};
  choice.rivals = {series.longer, series.wider};
  choice.retold = series.retold;
  const bool is_in_prose = series.moves <= 2 && series.is_led_by(kVerb);
  // "Wait" may only break into a list, where "corrected" opens a new one.
  const bool replaces = series.is_led_by(kFinal | kRival) || series.first.lead.names_list ||
                        (series.is_led_by(kRevision) && !series.is_led_by(kAmending));
  choice.may_go_on = series.first.first_step > 1U || ((series.follows_another || is_in_prose) && !replaces);
  for (const std::string_view text : series.texts) {
    if (!text.starts_with('|')) {
      add_part(choice.parts, text);
    } else if (!add_table(text, choice.parts)) {
      return choice.parts.size() > limits::kReplyParts
                 ? too_many("moves in tables side by side")
                 : refused(reasons::kUnreadable,
                           "tables side by side need a different step number for each move");
    }
  }
  return choice;
}

/// What follows a marked answer in `text`, past its closing tag and any fence that it stands in.
std::string_view after(const Choice& marked, std::string_view text) {
  constexpr std::string_view kFence = "```";
  std::string_view rest(marked.parts.back().end(), text.end());
  if (rest.starts_with("</")) rest.remove_prefix(std::min(rest.size() - 1, rest.find('>')) + 1);
  const std::size_t next = rest.find(kFence);
  if (next == rest.npos) return rest;
  bool is_in_fence = false;
  text.remove_suffix(rest.size());
  for (std::size_t at = 0; (at = text.find(kFence, at)) != text.npos; at += kFence.size())
    is_in_fence = !is_in_fence;
  return is_in_fence ? rest.substr(next + kFence.size()) : rest;
}

/// Whether `row` may tell most of so many `moves` again, and so be the real answer.
bool is_as_long(const Row& row, std::size_t moves) { return row.moves != 0 && 3 * row.moves >= 2 * moves; }

/// The answer in one stretch of a reply, if it has one.
std::optional<Choice> answer_in(std::string_view text, const Situation& situation) {
  std::optional<Choice> marked = last_marked(text, situation);
  if (marked && marked->parts.size() > limits::kReplyParts) return too_many("calls of tools");
  if (marked) text = after(*marked, text);
  Chooser written{marked};
  Chooser drawn{marked};
  if (!cut_blocks(text, situation,
                  [&](const Block& block) { (block.form == kStateWord ? drawn : written).add(block); }))
    return refused(reasons::kCutOff, "the reply announces a final answer, and gives none");
  Chooser& chooser = written.open.texts.empty() ? drawn : written;
  chooser.close();
  chooser.end_run();
  if (!chooser.chosen) {
    if (marked) marked->may_go_on = chooser.open.follows_another;
    const Row row = marked ? row_in_last_words(text, situation) : Row{};
    if (row.moves != 0 && is_as_long(row, moves_in(marked->parts[0]))) marked->retold = {row.text};
    return marked;
  }
  Choice choice = choice_of(*chooser.chosen);
  const Row row = row_in_last_words({chooser.chosen->last.text.end(), text.end()}, situation);
  if (is_as_long(row, chooser.chosen->moves)) choice.retold = choice.rivals.emplace_back(1, row.text);
  return choice;
}

}  // namespace

Choice find_answer(std::string_view reply, const Situation& situation) {
  const Policy& policy = situation.policy;
  std::vector<std::string_view> spoken = spoken_parts(reply, policy.reasoning_marks, situation.words);
  if (spoken.size() > limits::kReplyParts) return too_many("marks of reasoning");
  if (spoken.empty())
    return refused(reasons::kCutOff, "the reply ends inside its reasoning, before any final answer");
  const std::string& open = policy.answer_marks.open;
  for (std::size_t part = spoken.size(); open.empty() && part-- != 0;) {
    if (std::optional<Choice> choice = answer_in(spoken[part], situation)) return std::move(*choice);
  }
  const auto no_moves = [&](std::string message) {
    return Choice{.kind = "lines", .parts = spoken, .refusal = {{reasons::kNoMoves, std::move(message)}}};
  };
  if (open.empty()) return no_moves("the reply holds no list of moves");
  // The mark that ends the reasoning may be the one that opens the answer.
  if (std::string_view(reply.begin(), spoken.back().begin()).ends_with(open))
    spoken.back() = {spoken.back().begin() - open.size(), reply.end()};
  std::optional<Choice> marked = between(reply, spoken, policy.answer_marks);
  if (!marked) return no_moves(fmt::format("the reply has no {} to open its answer", in_quotes(open)));
  if (policy.strict) return *marked;  // Reasoning inside the answer is then other text.
  const std::string_view inside = std::exchange(marked->parts, {})[0];
  for (const std::string_view part : spoken) {
    if (part.end() >= inside.begin() && part.begin() <= inside.end())
      marked->parts.emplace_back(std::max(part.begin(), inside.begin()), std::min(part.end(), inside.end()));
  }
  return *marked;
}

}  // namespace referee::extract
