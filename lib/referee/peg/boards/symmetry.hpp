// The ways in which a board can be turned or mirrored onto itself.
#pragma once

#include <vector>

#include "referee/peg/rules/position.hpp"

namespace referee::peg {

/// Each gives the image of every hole. The identity comes first.
std::vector<std::vector<Hole>> board_symmetries(const Board& board);

/// Where `symmetry` takes the pegs of `position`.
Position image_of(const Position& position, const std::vector<Hole>& symmetry);

}  // namespace referee::peg
