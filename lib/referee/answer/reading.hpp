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
  bool runs_backwards = false;   ///< The figures end at the start.
  std::uint64_t last_break = 0;  ///< Where another game may last have begun, unless it is solved.
  bool is_far_fetched = false;   ///< It fails early, in a form that the rest of the text does not bear out.
};

/// Reads written moves; failing those, moves whose form does not repeat; and failing those, drawings.
Reading read_moves(const Way& way, TextStream& stream, std::span<const Span> ranges, const Run& run,
                   bool is_trial);

/// A reading of `text` that will not be the verdict.
Reading try_reading(const Way& way, std::string_view text, std::span<const Span> ranges);

/// `way` with `more` laid over its settings. Null if that is no sound reading.
std::unique_ptr<Way> overlaid(const Way& way, Settings more);

}  // namespace referee::answer
