#include "referee/hanoi/solve/solution.hpp"

#include <gtest/gtest.h>

#include "hanoi/solve/positions.hpp"
#include "referee/hanoi/notation/writing.hpp"
#include "referee/hanoi/program/program.hpp"
#include "referee/hanoi/rules/distance.hpp"
#include "referee/hanoi/solve/printing.hpp"
#include "referee/hanoi/solve/search.hpp"
#include "referee/hanoi/solve/window.hpp"
#include "referee/search/random.hpp"
#include "support/printers.hpp"

namespace referee::hanoi {
namespace {

std::vector<Move> moves_of(Solution& solution) {
  std::vector<Move> moves;
  solution.each_batch(
      [&](std::span<const Move> batch) { moves.insert(moves.end(), batch.begin(), batch.end()); });
  return moves;
}

/// Plays the solution by the plain rules. Its length, its program and some of its moments must agree.
void expect_solves(Solution& solution) {
  const Puzzle& puzzle = solution.puzzle();
  SCOPED_TRACE(puzzle.to_json());
  const std::vector<Move> moves = moves_of(solution);
  ASSERT_EQ(solution.length(), Count(moves.size()));
  Towers towers = puzzle.start();
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (fault_of(towers, puzzle.variant, moves[index])) FAIL() << "move " << index + 1 << " is illegal";
    if (index % (moves.size() / 20 + 1) == 0 || index + 1 == moves.size()) {
      const Solution::Moment moment = solution.moment(index + 1);
      ASSERT_TRUE(moment.before == towers && moment.move == moves[index]) << "move " << index + 1;
    }
    towers.make(moves[index]);
  }
  EXPECT_TRUE(puzzle.is_goal(towers));
  EXPECT_EQ(run_program(program_text(solution), puzzle, std::nullopt).moves, solution.length());
}

Towers random_position(solve::Random& random, std::uint32_t pegs, std::uint32_t disks) {
  Position position(disks);
  for (Peg& peg : position) peg = peg_at(static_cast<std::uint32_t>(random.below(pegs)));
  return {pegs, position};
}

TEST(HanoiSolution, IsShortestBetweenAllSmallPositions) {
  solve::Budget budget;
  for (const Variant variant : kVariants) {
    for (const std::uint32_t pegs : {3U, 4U}) {
      for (const Towers& start : all_positions(pegs, pegs == 3 ? 3 : 2)) {
        for (const auto& [goal, moves] : distances_from(start, variant)) {
          Solution solution(puzzle_between(start, Towers(pegs, goal), variant), budget);
          ASSERT_EQ(solution.length(), Count(moves));
          ASSERT_TRUE(solution.is_proven_shortest());
          expect_solves(solution);
        }
      }
    }
  }
}

TEST(HanoiSolution, SolvesRandomPuzzlesTooLargeToSearch) {
  solve::Budget budget;
  solve::Random random(1);
  const std::pair<std::uint32_t, std::uint32_t> sizes[] = {{3, 10}, {4, 12}, {5, 10}, {9, 8}, {26, 5}};
  for (const Variant variant : kVariants) {
    for (const auto& [pegs, disks] : sizes) {
      for (int round = 0; round < 2; ++round) {
        const Towers start = random_position(random, pegs, disks);
        Puzzle puzzle = puzzle_between(start, random_position(random, pegs, disks), variant);
        if (round == 0) {
          puzzle.goal_state.reset();
          puzzle.to.reset();
        }
        Solution solution(puzzle, budget);
        EXPECT_EQ(solution.is_proven_shortest(), pegs == 3);
        expect_solves(solution);
      }
    }
  }
}

/// OEIS A160002. From 24 disks on, these are the best known.
constexpr std::uint64_t kFourInARow[] = {0,     3,     10,    19,    34,    57,   88,   123,  176,
                                         253,   342,   449,   572,   749,   980,  1261, 1560, 1903,
                                         2328,  2889,  3562,  4377,  5276,  6247, 7392, 8779, 10488,
                                         12469, 14832, 17497, 20228, 23377, 27082};

Puzzle end_to_end(std::uint32_t pegs, std::uint32_t disks, Variant variant = Variant::Adjacent) {
  return {.pegs = pegs, .disks = disks, .variant = variant, .to = peg_at(pegs - 1)};
}

void expect_meets_in(const Puzzle& puzzle, std::uint64_t length) {
  solve::Budget budget;
  const std::vector<Move> moves = meet_in_the_middle(puzzle, budget).value();
  EXPECT_EQ(moves.size(), length) << puzzle.to_json();
  Towers towers = puzzle.start();
  for (const Move move : moves) {
    ASSERT_FALSE(fault_of(towers, puzzle.variant, move).has_value());
    towers.make(move);
  }
  EXPECT_TRUE(puzzle.is_goal(towers));
}

TEST(HanoiSolution, MeetsInTheMiddleOfAShortestWay) {
  for (std::uint32_t disks = 0; disks <= 9; ++disks)
    expect_meets_in(end_to_end(4, disks), kFourInARow[disks]);
  solve::Random random(2);
  for (const std::uint32_t pegs : {4U, 5U, 4U, 5U}) {
    const Towers start = random_position(random, pegs, 4);
    for (const auto& [goal, moves] : distances_from(start, Variant::Adjacent))
      expect_meets_in(puzzle_between(start, Towers(pegs, goal), Variant::Adjacent), moves);
  }
}

TEST(HanoiSolution, CarriesATowerAlongFourPegsInUnderTwiceTheFewestMoves) {
  solve::Budget budget({.memory_bytes = 1 << 20});  // Too little to search 14 disks.
  Method method({4, Variant::Adjacent}, budget);
  for (std::uint32_t disks = 1; disks < std::size(kFourInARow); ++disks)
    EXPECT_LT(method.length(method.errand({disks, peg_at(0), peg_at(3)})), Count(2 * kFourInARow[disks]));
  for (const std::uint32_t disks : {14U, 20U}) {
    Solution solution(end_to_end(4, disks), budget);
    EXPECT_LT(solution.length(), Count(2 * kFourInARow[disks]));
    EXPECT_FALSE(solution.is_proven_shortest());
    expect_solves(solution);
  }
}

TEST(HanoiSolution, WindowsComeWithinTwiceTheFewestMoves) {
  solve::Budget budget;
  solve::Random random(3);
  for (const Variant variant : kVariants) {
    Method method({4, variant}, budget);
    const Towers start = random_position(random, 4, 10);
    const Towers goal = random_position(random, 4, 10);
    const Count fewest = Solution(puzzle_between(start, goal, variant), budget).length();
    EXPECT_LT(method.length(window_route(method, start.peg_of_disks(), goal.peg_of_disks()).value()),
              fewest * 2);
  }
}

TEST(HanoiSolution, TakesAtMostALapForEachPairOfDisksWhenPegsArePlenty) {
  solve::Budget budget;
  Solution solution(end_to_end(26, 20, Variant::Cyclic), budget);
  EXPECT_LT(solution.length(), Count(26 * 20 * 21 / 2));
  expect_solves(solution);
}

TEST(HanoiSolution, TallTowersInVariantsHaveProgramsOfTheirLength) {
  solve::Budget budget;
  for (const Puzzle& puzzle : {end_to_end(4, 140, Variant::Cyclic), end_to_end(7, 140)}) {
    const Solution solution(puzzle, budget);
    EXPECT_EQ(run_program(program_text(solution), puzzle, std::nullopt).moves, solution.length());
  }
}

TEST(HanoiSolution, CarriesATowerInTheFrameStewartNumber) {
  solve::Budget budget;
  for (const std::uint32_t pegs : {4U, 5U, 7U, 26U}) {
    for (const std::uint32_t disks : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U, 9U, 10U, 11U, 24U, 25U, 26U, 57U}) {
      Solution solution({.pegs = pegs, .disks = disks}, budget);
      EXPECT_EQ(solution.length(), frame_stewart(disks, pegs));
      EXPECT_EQ(solution.is_proven_shortest(), pegs == 4 || disks < pegs);
      expect_solves(solution);
    }
  }
}

TEST(HanoiSolution, FindsOneMoveOfAHugeSolution) {
  solve::Budget budget;
  Solution solution({.disks = 500}, budget);
  const Solution::Moment middle = solution.moment(Count(1) << 499);
  EXPECT_EQ(middle.move, (Move{peg_at(0), peg_at(2)}));
  EXPECT_EQ(middle.before.top(peg_at(0)), Disk{500});
  EXPECT_EQ(Solution({.disks = kMaxDisks}, budget).moment(4).before.top(peg_at(0)), Disk{3});
}

TEST(HanoiSolution, PrintsLongSolutionsExactlyAsTheWriterDoes) {
  solve::Budget budget;
  for (const Puzzle& puzzle :
       {Puzzle{.disks = 14},
        Puzzle{.pegs = 12, .disks = 130, .variant = Variant::Adjacent, .to = peg_at(11)}}) {
    Solution solution(puzzle, budget);
    const std::vector<Move> moves = moves_of(solution);
    ASSERT_GT(moves.size(), 12'000U);
    for (const std::string_view notation : language().format_names()) {
      if (notation == kProgramNotation) continue;
      std::string text;
      print(solution, notation, [&](std::string_view piece) { text += piece; });
      EXPECT_TRUE(text == write(notation, puzzle.start(), moves)) << notation;
    }
  }
}

}  // namespace
}  // namespace referee::hanoi
