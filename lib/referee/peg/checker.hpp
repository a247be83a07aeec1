#pragma once

#include "referee/peg/notation/dialect.hpp"

namespace referee::peg {

/// A checker for the puzzle and the way of reading that `settings` give. Throws Error.
std::unique_ptr<Checker> make_checker(const Settings& settings);

/// Peg solitaire with move lists only. The catalog adds the other modes and the importers.
PuzzleKind kind();

/// Checks `source` against `puzzle`, read as `settings` say, and passes on each legal jump.
Verdict replay(const Puzzle& puzzle, const Settings& settings, Source& source, const Run& run,
               const OnJump& on_jump);

}  // namespace referee::peg
