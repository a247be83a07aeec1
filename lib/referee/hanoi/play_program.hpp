// From a move program's text to its verdict.
#pragma once

#include "referee/answer/answer.hpp"
#include "referee/hanoi/notation/dialect.hpp"

namespace referee::hanoi {

/// Nothing unless it `is_pinned`, or `stream`, of which nothing has been read, opens as a move program does.
std::optional<Verdict> play_program(const Setup& setup, const answer::Way& way, bool is_pinned,
                                    TextStream& stream, const Run& run);

}  // namespace referee::hanoi
