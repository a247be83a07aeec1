// Puzzle files: a puzzle's settings as TOML, a stored format, or in a format that an Importer knows.
#pragma once

#include "referee/core/checker.hpp"

namespace referee {

/// The settings in a puzzle file's `text`. `path` names it in errors and anchors its relative paths.
Settings read_puzzle(const PuzzleKind& kind, std::string_view text, const std::string& path);

/// `settings`, with its "puzzle" and "spelling" replaced by what those files hold and `settings` does not
/// override.
Settings with_puzzle_file(const PuzzleKind& kind, Settings settings);

/// `flags`, and whatever of `file` they leave open. A flag also overrides its rivals: --reach, `finish`.
Settings overridden(Settings file, Settings flags);

/// The checker that `settings` describe, in the mode that they select. It reads any puzzle file,
/// and throws Error for a setting that `kind` does not have.
std::unique_ptr<Checker> open_checker(const PuzzleKind& kind, const Settings& settings);

}  // namespace referee
