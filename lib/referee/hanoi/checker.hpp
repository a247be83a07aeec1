#pragma once

#include "referee/core/checker.hpp"
#include "referee/hanoi/check/names.hpp"

namespace referee::hanoi {

/// What `settings` say about the names of pegs and disks. Throws Error.
Conventions conventions_of(const Settings& settings, const Puzzle& puzzle);

/// A checker for the puzzle and the way of reading that `settings` give. Throws Error.
std::unique_ptr<Checker> make_checker(const Settings& settings);

/// The Tower of Hanoi.
PuzzleKind kind();

}  // namespace referee::hanoi
