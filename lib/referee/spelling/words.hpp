// The word file, as one puzzle sees it. No code of the reader has a word of its own.
#pragma once

#include "referee/core/text.hpp"
#include "referee/kernel/form.hpp"

namespace referee::spelling {

using namespace kernel;

// The senses that the kernel has no use for.
inline constexpr Senses kHead = kFirstOtherSense;  ///< Of an arrow.
inline constexpr Senses kSeveral = kHead << 1;
inline constexpr Senses kListWord = kHead << 2;
inline constexpr Senses kWholeMove = kHead << 3;
inline constexpr Senses kStateWord = kHead << 4;
inline constexpr Senses kTaskWord = kHead << 5;
inline constexpr Senses kSizeWord = kHead << 6;
inline constexpr Senses kEtcetera = kHead << 7;
inline constexpr Senses kNothing = kHead << 8;
inline constexpr Senses kWrapper = kHead << 9;
inline constexpr Senses kExample = kHead << 10;
inline constexpr Senses kRival = kHead << 11;
inline constexpr Senses kRevision = kHead << 12;
inline constexpr Senses kChecking = kHead << 13;
inline constexpr Senses kAffix = kHead << 14;
inline constexpr Senses kFinal = kHead << 15;
inline constexpr Senses kCode = kHead << 16;
inline constexpr Senses kOpeningDenial = kHead << 17;
inline constexpr Senses kInitial = kHead << 18;
inline constexpr Senses kAxis = kHead << 19;    ///< It labels a row or a column, but either may be meant.
inline constexpr Senses kAcross = kHead << 20;  ///< More often a column.
inline constexpr Senses kConfirming = kHead << 21;
inline constexpr Senses kAmount = kHead << 22;
inline constexpr Senses kAmending = kHead << 23;
inline constexpr Senses kFromAbroad = kHead << 24;
inline constexpr Senses kToAbroad = kHead << 25;
inline constexpr Senses kFromAfter = kHead << 26;
inline constexpr Senses kSequel = kHead << 27;
inline constexpr Senses kCompany = kHead << 28;
inline constexpr Senses kName = kHead << 29;  ///< Of a place, a piece or a direction.

/// One line of a data file, with the puzzle's name taken off its key.
using Entry = std::pair<std::string_view, std::string_view>;

/// The lines of `file` that are for every puzzle, or for `puzzle`.
std::vector<Entry> entries_for(std::string_view puzzle, std::string_view file);

class Words {
 public:
  /// `more` is further lines, for a puzzle that the file does not know. It outlives this.
  explicit Words(std::string_view puzzle, std::string_view more = "");

  /// In any letter case.
  Senses senses_of(std::string_view word) const;
  /// The words of a list, between blanks.
  std::string_view list(std::string_view name) const;

 private:
  std::size_t place_of(std::string_view word) const;

  std::vector<Entry> lists_;
  std::vector<std::pair<std::string_view, Senses>> table_;  // Open addressing: every word is looked up.
  std::vector<std::pair<std::string_view, Senses>> parts_;  // Of words in scripts that have no blanks.
};

}  // namespace referee::spelling
