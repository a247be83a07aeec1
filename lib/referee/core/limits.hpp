// The limits that every puzzle shares. docs/limits.md lists them with the puzzles' own.
#pragma once

#include <cstddef>
#include <cstdint>

namespace referee::limits {

/// Detection and numbering look at this much of an answer, from its first byte.
inline constexpr std::size_t kSampleBytes = std::size_t{64} << 10;
/// One move, table row or drawn position, or one line of other text.
inline constexpr std::size_t kPieceBytes = std::size_t{1} << 20;
/// The asides that a verdict lists.
inline constexpr std::size_t kListedAsides = 20;
/// The work, roughly in nanoseconds, that may go into marks, asides and drawings: so much, and more for each
/// byte read.
inline constexpr std::uint64_t kFreeWork = 80'000'000;
inline constexpr std::uint64_t kWorkForAByte = 300;
/// A form that asides are compared with character by character, which takes the product of their sizes.
inline constexpr std::size_t kComparedBytes = 160;
/// The forms of one spelling, the bytes of one that is given, and what one wildcard takes.
inline constexpr std::size_t kForms = 256;
inline constexpr std::size_t kTemplateBytes = 1024;
inline constexpr std::size_t kWildcardBytes = 4096;
/// Brackets open at once.
inline constexpr std::size_t kNesting = 64;
/// The reply that --extract holds in memory.
inline constexpr std::size_t kReplyBytes = std::size_t{64} << 20;
/// Its marks of reasoning, and the stretches that its answer is gathered from.
inline constexpr std::size_t kReplyParts = 16'000;
/// The text in an archive. The shortest 30-disk solution, in sentences, is about half of this.
inline constexpr std::uint64_t kUnpackedBytes = std::uint64_t{64} << 30;
/// Text from an archive with no move in it. A few kilobytes can unpack to hours of comments.
inline constexpr std::uint64_t kUnpackedFillerBytes = std::uint64_t{4} << 20;
/// A zstd window is at most 2 to this power: 128 MiB, which is what `zstd -d` allows.
inline constexpr int kZstdWindowLog = 27;
/// A puzzle file or a drawn board.
inline constexpr std::size_t kPuzzleFileBytes = std::size_t{64} << 20;
/// Digits of a count given as a setting.
inline constexpr std::size_t kCountDigits = 100'000;

}  // namespace referee::limits
