#pragma once

#include "referee/core/checker.hpp"

namespace referee {

inline constexpr std::int64_t kPuzzleFileVersion = 1;
/// Values in one TOML puzzle file: enough for a start and a goal of a million disks each.
inline constexpr std::size_t kPuzzleFileValues = 2'100'000;

/// The settings in a TOML puzzle file, each with its line as its origin. Throws Error.
Settings read_toml_settings(const PuzzleKind& kind, std::string_view text, const std::string& path,
                            std::int64_t newest_version = kPuzzleFileVersion);

// Spelling files hold the settings that say how answers are spelt. They are a stored format.
/// `settings`, with its "spelling" replaced by what that file holds and `settings` does not override.
Settings with_spelling_file(const PuzzleKind& kind, Settings settings);
/// A spelling file of those of `settings` that it may hold.
std::string write_spelling(const PuzzleKind& kind, const Settings& settings);

}  // namespace referee
