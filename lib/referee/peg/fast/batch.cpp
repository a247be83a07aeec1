#include "referee/peg/fast/batch.hpp"

#include "referee/fast/play_units.hpp"

namespace referee::peg {
namespace {

constexpr std::uint32_t kOffBoard = UINT32_MAX;

/// A hole, or kOffBoard, and its cell.
struct Spot {
  std::uint32_t hole = kOffBoard;
  std::uint32_t row = 0;
  std::uint32_t column = 0;
};

/// Reads a unit as three holes in a line, with no branch on a jump's direction, which nothing can predict.
/// On a board that fills its box (`kFull`) it needs only arithmetic.
template <bool kFull>
struct LineReader {
  using Places = std::array<fast::Place, 2>;  // Of a hole's letters, which may be empty, and its number.
  static constexpr int kScale = 60;

  std::uint32_t hole_at(std::uint32_t row, std::uint32_t column) const {
    if (row >= rows || column >= columns) return kOffBoard;
    const Cell cell{static_cast<std::int32_t>(row), static_cast<std::int32_t>(column)};
    return kFull ? row * columns + column : index_of(board.hole_at(cell).value_or(Hole{kOffBoard}));
  }

  Spot spot_of(std::uint32_t hole) const {
    if (hole >= holes) return {};
    const Cell cell = kFull ? Cell{} : board.cell_of(Hole{hole});
    if (!kFull) return {hole, static_cast<std::uint32_t>(cell.row), static_cast<std::uint32_t>(cell.column)};
    // Exact, since hole * columns is below 2^kScale.
    const auto row = static_cast<std::uint32_t>(static_cast<__uint128_t>(hole) * reciprocal >> kScale);
    return {hole, row, hole - row * columns};
  }

  Spot read(const char* unit, Places places) const {
    constexpr std::size_t kMostLetters = 6;
    const std::uint32_t number = fast::number_at(unit, places[1]);
    if (places[0].size == 0) return spot_of(number - first_hole);
    std::uint32_t column = 0;
    for (const char letter : std::string_view(unit + places[0].offset, places[0].size))
      column = column * 26 + (letter & 0x1f);
    return places[0].size > kMostLetters ? Spot{}
                                         : Spot{hole_at(number - 1, column - 1), number - 1, column - 1};
  }

  bool operator()(const char* unit) const {
    const Spot from = read(unit, from_at);
    const Spot to = read(unit, to_at);
    const std::uint32_t down = to.row - from.row + 2;
    const std::uint32_t across = to.column - from.column + 2;
    if (from.hole == kOffBoard || to.hole == kOffBoard || (down | across) >= 8 ||
        (leaps >> (8 * down + across) & 1) == 0)
      return false;
    const std::uint32_t over =
        kFull ? (from.hole + to.hole) / 2 : hole_at((from.row + to.row) / 2, (from.column + to.column) / 2);
    if (over == kOffBoard || (over_at[1].size != 0 && read(unit, over_at).hole != over)) return false;
    *next++ = {Hole{from.hole}, Hole{over}, Hole{to.hole}};
    return true;
  }

  const Board& board;
  Line*& next;
  std::uint64_t leaps;  ///< A bit for each way to jump: 8 * (rows down + 2) + columns across + 2.
  std::uint32_t first_hole;
  Places from_at, over_at, to_at;
  std::uint32_t holes = board.holes();
  std::uint32_t rows = board.rows();
  std::uint32_t columns = board.columns();
  std::uint64_t reciprocal = (std::uint64_t{1} << kScale) / columns + 1;
};

template <bool kFull>
class Jumps final : public fast::Batch {
 public:
  Jumps(const fast::Layout& layout, const JumpFields& fields, Game& game)
      : layout_(layout), fields_(fields), game_(game) {
    for (const Cell step : steps_of(game.puzzle().board.lattice()))
      leaps_ |= std::uint64_t{1} << (8 * (2 * step.row + 2) + 2 * step.column + 2);
  }

  fast::Taken read(std::string_view text) override {
    lines_.resize(std::max(lines_.size(), text.size() / layout_.least_size()));
    next_ = lines_.data();
    return fast::play_units(layout_, text, *this);
  }

  std::size_t play(std::size_t count) override {
    const Position& position = game_.progress().position;
    std::size_t made = 0;
    for (const Line line : std::span(lines_.data(), count)) {
      if (!position.has_peg(line.from) || !position.has_peg(line.over) || position.has_peg(line.to)) break;
      game_.make(line);
      ++made;
    }
    return made;
  }

  /// For play_units().
  LineReader<kFull> for_extent(const fast::Extent& extent) const {
    const auto places = [&](HoleFields hole) {
      return std::array{hole.letters ? extent.fields[*hole.letters] : fast::Place{},
                        hole.number ? extent.fields[*hole.number] : fast::Place{}};
    };
    return {
        game_.puzzle().board, next_, leaps_, fields_.first_hole, places(fields_.from), places(fields_.over),
        places(fields_.to)};
  }

 private:
  const fast::Layout& layout_;
  JumpFields fields_;
  Game& game_;
  std::uint64_t leaps_ = 0;
  std::vector<Line> lines_;
  mutable Line* next_ = nullptr;
};

}  // namespace

fast::Path fast_path(const fast::Layout& layout, const JumpFields& fields, Game& game) {
  return [&layout, fields, &game]() -> std::unique_ptr<fast::Batch> {
    const Board& board = game.puzzle().board;
    if (std::int64_t{board.rows()} * board.columns() == board.holes())
      return std::make_unique<Jumps<true>>(layout, fields, game);
    return std::make_unique<Jumps<false>>(layout, fields, game);
  };
}

}  // namespace referee::peg
