// A contest's files: the test input, which sets the puzzles, and an output with an answer to each.
#pragma once

#include "referee/core/checker.hpp"

namespace referee::judge {

inline constexpr std::size_t kMaxCases = 100'000;
/// An output for a list of cases is held in memory. One for a single puzzle streams, with no limit.
inline constexpr std::size_t kMaxOutputBytes = std::size_t{128} << 20;

/// Whether a list of sizes opens with its length. `2 3 4` reads either way, so it is never guessed.
enum class CaseList { Counted, Listed };

struct TestInput {
  std::vector<Settings> cases;  ///< At least one.
  bool is_list = false;         ///< The output then holds the cases' answers one after another.
};

/// Reads nothing, one size, a list of sizes, a drawn board or a puzzle file. Throws Error.
TestInput read_test_input(const PuzzleKind& kind, std::string_view text, const std::string& path,
                          CaseList list);

struct CaseAnswer {
  std::string_view text;
  std::uint64_t first_line = 1;
};

/// Cuts an output into answers, by its spelling alone: before each `Case #1:`, or else before each
/// line that is one number, or else at blank lines, or else at every line. Each byte but those
/// labels is in one answer, so none goes unchecked. It stops at one answer more than `cases`.
std::vector<CaseAnswer> split_output(std::string_view output, std::size_t cases);

}  // namespace referee::judge
