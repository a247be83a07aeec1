#include "referee/peg/boards/named_boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "referee/core/error.hpp"
#include "referee/core/text.hpp"

namespace referee::peg {
namespace {

/// A board whose every row is one run of holes.
struct Shape {
  Lattice lattice;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t holes;
  std::optional<Cell> vacancy;
  std::function<std::pair<std::int64_t, std::int64_t>(std::int64_t row)> first_and_last;
};

/// Arms three holes wide that cross at `centre`, in a square box.
Shape cross(Lattice lattice, std::int32_t side, Cell centre) {
  return {lattice, side, side, 6 * side - 9, centre, [=](std::int64_t row) {
            const bool across = std::abs(row - centre.row) <= 1;
            return std::pair(across ? 0 : centre.column - 1, across ? side - 1 : centre.column + 1);
          }};
}

/// The cells of a square box that lie within `reach` steps of its centre.
Shape cut_corners(Lattice lattice, std::int32_t side, std::int32_t reach, std::int64_t holes) {
  const std::int32_t centre = side / 2;
  return {lattice, side, side, holes, Cell{centre, centre}, [=](std::int64_t row) {
            const std::int64_t half = std::min<std::int64_t>(centre, reach - std::abs(row - centre));
            return std::pair(centre - half, centre + half);
          }};
}

Shape rectangle(Lattice lattice, std::int64_t columns, std::int64_t rows) {
  std::optional<Cell> centre;
  if (rows % 2 == 1 && columns % 2 == 1) {
    centre = Cell{static_cast<std::int32_t>(rows / 2), static_cast<std::int32_t>(columns / 2)};
  }
  return {lattice, rows,
          columns, rows * columns,
          centre,  [=](std::int64_t /*row*/) { return std::pair(std::int64_t{0}, columns - 1); }};
}

Shape triangle(std::int64_t side) {
  return {Lattice::Triangular,   side,   side,
          side * (side + 1) / 2, Cell{}, [](std::int64_t row) { return std::pair(std::int64_t{0}, row); }};
}

Shape hexagon(std::int64_t side) {
  const auto centre = static_cast<std::int32_t>(side - 1);
  const std::int64_t across = 2 * side - 1;
  return {Lattice::Triangular,
          across,
          across,
          side == 0 ? 0 : 3 * side * (side - 1) + 1,
          Cell{centre, centre},
          [=](std::int64_t row) {
            return std::pair(std::max<std::int64_t>(0, row - centre), std::min(across - 1, row + centre));
          }};
}

/// The number that `digits` spell, held just past the limit so that products stay in range.
std::optional<std::int64_t> size_in(std::string_view digits) {
  if (digits.empty() || !std::all_of(digits.begin(), digits.end(), is_digit)) return std::nullopt;
  return std::min<std::uint64_t>(parse_decimal(digits).value_or(UINT64_MAX), kMaxHoles + 1);
}

std::optional<Shape> shape_of(std::string_view name, Lattice square) {
  if (name == "english") return cross(square, 7, {3, 3});
  if (name == "wiegleb") return cross(square, 9, {4, 4});
  if (name == "asymmetric") return cross(square, 8, {4, 3});
  if (name == "european" || name == "french") return cut_corners(square, 7, 4, 37);
  if (name == "diamond") return cut_corners(square, 9, 4, 41);
  const auto size_after = [name](std::string_view prefix) {
    return name.starts_with(prefix) ? size_in(name.substr(prefix.size())) : std::nullopt;
  };
  if (const auto side = size_after("triangle")) return triangle(*side);
  if (const auto side = size_after("hexagon")) return hexagon(*side);
  if (const auto length = size_after("line")) return rectangle(square, *length, 1);
  const std::vector<std::string_view> sides = split(name, 'x');
  if (sides.size() != 2) return std::nullopt;
  const auto columns = size_in(sides[0]);
  const auto rows = size_in(sides[1]);
  if (!columns || !rows) return std::nullopt;
  return rectangle(square, *columns, *rows);
}

}  // namespace

std::optional<NamedBoard> named_board(std::string_view name, bool diagonal) {
  std::string word = lowered(name);
  const std::optional<Shape> shape = shape_of(word, diagonal ? Lattice::Diagonal : Lattice::Square);
  if (!shape) return std::nullopt;
  if (shape->holes < 1 || shape->holes > kMaxHoles) {
    throw Error(reasons::kBadPuzzle,
                fmt::format("board {}: a board has 1 to {} holes", in_quotes(name), kMaxHoles));
  }
  Board board(std::move(word), shape->lattice, static_cast<std::int32_t>(shape->rows),
              static_cast<std::int32_t>(shape->columns), shape->first_and_last);
  const std::optional<Hole> vacancy = shape->vacancy ? board.hole_at(*shape->vacancy) : std::nullopt;
  return NamedBoard{std::move(board), vacancy};
}

}  // namespace referee::peg
