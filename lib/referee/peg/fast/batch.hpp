// Peg solitaire's fast path.
#pragma once

#include "referee/fast/stream.hpp"
#include "referee/peg/rules/game.hpp"

namespace referee::peg {

/// The fields that give a hole: its number, or its column's letters and its row's number from 1.
struct HoleFields {
  std::optional<std::size_t> letters;
  std::optional<std::size_t> number;
};

/// What the fields of a usable layout mean.
struct JumpFields {
  HoleFields from, over, to;     ///< The middle may have none.
  std::uint32_t first_hole = 1;  ///< The number of hole 0.
};

/// The references outlive it.
fast::Path fast_path(const fast::Layout& layout, const JumpFields& fields, Game& game);

}  // namespace referee::peg
