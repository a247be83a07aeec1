// The fast paths of peg solitaire against the plain rules, with no reader in between.
#include <gtest/gtest.h>

#include <random>

#include "referee/core/text.hpp"
#include "referee/input/file_source.hpp"
#include "referee/peg/boards/hole_names.hpp"
#include "referee/peg/boards/named_boards.hpp"
#include "referee/peg/fast/batch.hpp"
#include "support/fast_paths.hpp"
#include "support/paths.hpp"

namespace referee::peg {
namespace {

enum class Form { Numbers, Names, WithMiddle };

struct JumpLayout : JumpFields {
  fast::Layout layout;

  std::pair<std::uint64_t, std::uint64_t> play(std::string_view text, Game& game) const {
    MemorySource source(text);
    return test::taken_by(fast_path(layout, *this, game), layout, source);
  }
};

JumpLayout layout_of(Form form, std::string_view sample) {
  JumpLayout written{{}, fast::Layout(sample)};
  std::size_t at = 0;
  const auto hole = [&] {
    HoleFields fields;
    if (form == Form::Names) fields.letters = written.layout.mark(sample.substr(at++, 1), {'a', 'z'});
    fields.number = written.layout.mark(sample.substr(at, 1), {});
    at += 2;
    return fields;
  };
  written.from = hole();
  if (form == Form::WithMiddle) written.over = hole();
  written.to = hole();
  EXPECT_TRUE(written.layout.usable());
  return written;
}

JumpLayout layout_of(Form form) {
  return layout_of(form, form == Form::Numbers ? "1-3\n" : form == Form::Names ? "a1-a3\n" : "1-2-3\n");
}

std::string spelt(const Board& board, Form form, Line line) {
  const auto name = [&](Hole hole) {
    if (form != Form::Names) return std::to_string(index_of(hole) + 1);
    return column_letters(board.cell_of(hole).column) + std::to_string(board.cell_of(hole).row + 1);
  };
  return name(line.from) + '-' + (form == Form::WithMiddle ? name(line.over) + '-' : "") + name(line.to) +
         '\n';
}

Puzzle random_puzzle(std::string_view name, bool diagonal, std::mt19937& random) {
  const std::optional<NamedBoard> named = named_board(name, diagonal);
  if (!named) throw std::invalid_argument("no such board");
  Puzzle puzzle{.board = named->board, .start = Position(named->board.holes(), true)};
  for (std::uint32_t hole = 0; hole < puzzle.board.holes(); ++hole)
    puzzle.start.set(Hole{hole}, random() % 4 != 0);
  puzzle.goal.hole = Hole{static_cast<std::uint32_t>(random() % puzzle.board.holes())};
  return puzzle;
}

std::vector<Line> random_legal_lines(const Puzzle& puzzle, std::mt19937& random) {
  std::vector<Line> lines = puzzle.board.lines();
  std::shuffle(lines.begin(), lines.end(), random);
  Game game(puzzle);
  std::erase_if(lines, [&](Line line) { return game.play({line.from, line.to}).has_value(); });
  return lines;
}

void expect_progress(const Game& game, const std::vector<Line>& lines, std::size_t count) {
  Game plain(game.puzzle());
  for (std::size_t index = 0; index < count; ++index) plain.play({lines[index].from, lines[index].to});
  EXPECT_TRUE(game.progress().position == plain.progress().position);
  EXPECT_EQ(game.progress().jumps, count);
  EXPECT_EQ(game.progress().moves, plain.progress().moves);
  EXPECT_EQ(game.progress().landed, plain.progress().landed);
  EXPECT_EQ(game.progress().reached, plain.progress().reached);
}

TEST(PegFastPath, TakesAllButTheLastTwoJumpsOfALegalGame) {
  std::mt19937 random(1);
  for (const char* board : {"english", "triangle30", "hexagon9", "40x30", "1x200", "line900"}) {
    for (const bool diagonal : {false, true}) {
      const Puzzle puzzle = random_puzzle(board, diagonal, random);
      const std::vector<Line> lines = random_legal_lines(puzzle, random);
      for (const Form form : {Form::Numbers, Form::Names, Form::WithMiddle}) {
        std::string text;
        for (const Line line : lines) text += spelt(puzzle.board, form, line);
        Game game(puzzle);
        const auto [units, bytes] = layout_of(form).play(text, game);
        EXPECT_EQ(units, lines.size() - 2) << board;
        EXPECT_EQ(text.substr(bytes),
                  spelt(puzzle.board, form, lines.end()[-2]) + spelt(puzzle.board, form, lines.back()));
        expect_progress(game, lines, lines.size() - 2);
      }
    }
  }
}

TEST(PegFastPath, AgreesWithTheRulesOnEveryPairOfHoles) {
  std::mt19937 random(2);
  for (const char* name : {"english", "triangle6", "9x4", "2x9", "4x4", "1x9"}) {
    for (const bool diagonal : {false, true}) {
      const Puzzle puzzle = random_puzzle(name, diagonal, random);
      const std::uint32_t holes = puzzle.board.holes();
      for (std::uint32_t pair = 0; pair < holes * holes; ++pair) {
        const Jump jump{Hole{pair / holes}, Hole{pair % holes}};
        const Hole over = puzzle.board.between(jump.from, jump.to).value_or(Hole{});
        const Line line{jump.from, random() % 2 == 0 ? over : Hole{(index_of(over) + 1) % holes}, jump.to};
        for (const Form form : {Form::Numbers, Form::Names, Form::WithMiddle}) {
          const auto named = form == Form::WithMiddle ? std::optional(line.over) : std::nullopt;
          const std::string unit = spelt(puzzle.board, form, line);
          Game game(puzzle);
          ASSERT_EQ(layout_of(form).play(joined({unit, unit, unit}, ""), game).first,
                    fault_of(puzzle.board, puzzle.start, jump, named) ? 0 : 1)
              << name << ' ' << unit;
        }
      }
    }
  }
}

TEST(PegFastPath, NothingOffTheBoardWrapsOntoIt) {
  std::mt19937 random(3);
  Puzzle puzzle = random_puzzle("5x5", false, random);
  puzzle.start = Position(25, true);
  puzzle.start.set(Hole{7}, false);
  const auto takes = [&](Form form, const std::string& unit) {
    Game game(puzzle);
    return layout_of(form).play(joined({unit, unit, unit}, ""), game).first == 1;
  };
  EXPECT_TRUE(takes(Form::Numbers, "6-8\n"));
  EXPECT_TRUE(takes(Form::Names, "a2-c2\n"));
  for (const char* unit : {"06-8\n", "4294967302-8\n", "0-8\n", "26-8\n"})
    EXPECT_FALSE(takes(Form::Numbers, unit));
  for (const char* unit : {"f1-c2\n", "a2-h1\n", "c0-c2\n", "mwlqkww2-c2\n"})
    EXPECT_FALSE(takes(Form::Names, unit));
}

TEST(PegFastPath, ThreadsStopAtTheVeryJumpThatIsIllegal) {
  std::mt19937 random(4);
  const Puzzle puzzle = random_puzzle("800x800", false, random);
  const std::vector<Line> lines = random_legal_lines(puzzle, random);
  const test::TemporaryDirectory folder;
  for (const std::size_t repeated : {lines.size() - 3, lines.size() * 3 / 4}) {
    std::string text;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
      text += spelt(puzzle.board, Form::WithMiddle, lines[index]);
      if (index != repeated) continue;
      bytes = text.size();
      text += spelt(puzzle.board, Form::WithMiddle, lines[index]);
    }
    ASSERT_GT(text.size(), 7 << 19);
    FileSource file(folder.write("answer", "title" + text));
    Game game(puzzle);
    const JumpLayout written = layout_of(Form::WithMiddle);
    const auto taken = test::taken_by(fast_path(written.layout, written, game), written.layout, file, 5, 3);
    EXPECT_EQ(taken.first, repeated + 1);
    EXPECT_EQ(taken.second, bytes);
    expect_progress(game, lines, repeated + 1);
  }
}

}  // namespace
}  // namespace referee::peg
