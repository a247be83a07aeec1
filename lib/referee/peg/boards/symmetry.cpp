#include "referee/peg/boards/symmetry.hpp"

#include <algorithm>

namespace referee::peg {
namespace {

/// A linear map of the lattice, given by the images of a step down and a step right.
struct LatticeTurn {
  Cell down;
  Cell right;

  Cell operator()(Cell cell) const {
    return {cell.row * down.row + cell.column * right.row,
            cell.row * down.column + cell.column * right.column};
  }
};

std::vector<LatticeTurn> turns_of(Lattice lattice) {
  const std::span<const Cell> steps = steps_of(lattice);
  std::vector<LatticeTurn> turns;
  for (const Cell down : steps) {
    for (const Cell right : steps) {
      const LatticeTurn turn{down, right};
      const auto stays = [&](Cell step) { return std::count(steps.begin(), steps.end(), turn(step)) == 1; };
      const bool is_invertible = down.row * right.column != down.column * right.row;
      if (is_invertible && std::all_of(steps.begin(), steps.end(), stays)) turns.push_back(turn);
    }
  }
  return turns;
}

std::optional<std::vector<Hole>> symmetry_by(const Board& board, LatticeTurn turn) {
  std::vector<Cell> cells;
  for (std::uint32_t hole = 0; hole < board.holes(); ++hole) cells.push_back(turn(board.cell_of(Hole{hole})));
  // If the turned board is the board, then what comes first in reading order is hole 0.
  const Cell first = *std::min_element(cells.begin(), cells.end(), [](Cell a, Cell b) {
    return a.row != b.row ? a.row < b.row : a.column < b.column;
  });
  const Cell shift = board.cell_of(Hole{0}) - first;
  std::vector<Hole> symmetry;
  for (std::uint32_t hole = 0; hole < board.holes(); ++hole) {
    const std::optional<Hole> image = board.hole_at(cells[hole] + shift);
    if (!image) return {};
    symmetry.push_back(*image);
  }
  return symmetry;
}

}  // namespace

std::vector<std::vector<Hole>> board_symmetries(const Board& board) {
  std::vector<std::vector<Hole>> symmetries;
  for (const LatticeTurn turn : turns_of(board.lattice())) {
    if (std::optional<std::vector<Hole>> symmetry = symmetry_by(board, turn))
      symmetries.push_back(std::move(*symmetry));
  }
  // The identity is the least permutation. On a board of one row, two turns give each symmetry.
  std::sort(symmetries.begin(), symmetries.end());
  symmetries.erase(std::unique(symmetries.begin(), symmetries.end()), symmetries.end());
  return symmetries;
}

Position image_of(const Position& position, const std::vector<Hole>& symmetry) {
  Position image(position.holes(), false);
  for (const Hole peg : position.filled()) image.set(symmetry[index_of(peg)], true);
  return image;
}

}  // namespace referee::peg
