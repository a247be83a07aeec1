// One reading of an answer, from the kernel's findings to a verdict.
#pragma once

#include "referee/answer/answer.hpp"

namespace referee::answer {

struct Reading {
  Verdict verdict;
  std::vector<Rival> rivals;       ///< Of one that is rejected.
  std::vector<Settings> remedies;  ///< What might get it past its fault.
  bool has_moves = false;
  bool has_doubts = false;  ///< A form that need not repeat may find some.
  std::uint64_t figures = 0;
  bool runs_backwards = false;    ///< The figures end at the start.
  std::uint64_t last_break = 0;   ///< Where another game may last have begun, unless it is solved.
  bool fails_among_text = false;  ///< One of its first two written moves is illegal, after a title or a menu.
  bool is_far_fetched = false;    ///< It fails early, in a form that the rest of the text does not bear out.
};

/// Reads written moves; failing those, moves whose form does not repeat; and failing those, drawings.
Reading read_moves(const Way& way, TextStream& stream, std::span<const Span> ranges, const Run& run,
                   bool is_trial);

/// A reading of `text` that will not be the verdict.
Reading try_reading(const Way& way, std::string_view text, std::span<const Span> ranges);

/// `way` with `more` laid over its settings. Null if that is no sound reading.
std::unique_ptr<Way> overlaid(const Way& way, Settings more);

// In rivals.cpp.
/// Makes a rejection `ambiguous`.
void withhold(Verdict& verdict, std::string_view doubt);
/// One that fits may withhold the accusation, and never grants an acceptance.
std::vector<Rival> rivals_of(const Verdict& rejected, const Situation& situation, bool has_figures);
/// The verdict on those ranges, once their rival readings have been tried.
Verdict judge(const Way& way, TextStream& stream, std::span<const Span> ranges, const Run& run);

// In retry.cpp.
/// Settings that might get a reading past its fault, or the text that it left `unread`. None loses a move.
std::vector<Settings> remedies_for(const std::optional<Location>& unread, const Situation& situation,
                                   bool has_figures);
/// Tries the remedies of `reading` on the answer, and those that they lead to. If some let all of it be read,
/// it gives them as flags.
std::vector<std::string> find_retry(const Way& way, std::string_view text, std::span<const Span> ranges,
                                    Reading reading);
/// Whether one of the first `lines` of `text` opens as a line of a program does.
bool looks_like_a_program(std::string_view text, std::uint64_t lines, const Words& words);

}  // namespace referee::answer
