#include "referee/peg/solve/army.hpp"

#include <gtest/gtest.h>

#include "referee/catalog/catalog.hpp"
#include "referee/core/text.hpp"
#include "referee/peg/boards/army.hpp"
#include "referee/peg/boards/hole_names.hpp"
#include "referee/peg/certificate/army_certificate.hpp"
#include "referee/peg/certificate/mode.hpp"
#include "referee/peg/certificate/text.hpp"
#include "referee/peg/notation/writing.hpp"
#include "referee/peg/rules/rules.hpp"
#include "referee/search/random.hpp"
#include "support/paths.hpp"
#include "support/printers.hpp"

namespace referee::solve {
namespace {

using peg::army::Golden;

Settings army(int rows, std::optional<std::string_view> fill = std::nullopt) {
  Settings settings{{"board", "army"}, {"rows", std::to_string(rows)}};
  if (fill) settings.set("fill", *fill);
  return settings;
}

Result solved(const Settings& settings) {
  Budget budget;
  return solve_army(peg::Puzzle::from_settings(settings), budget);
}

Reason reason_for(const Settings& settings, std::string_view moves) {
  return catalog::peg().make(settings)->verify(moves).reason;
}

Reason reason_for_certificate(const Settings& settings, std::string_view text) {
  return peg::certificate_mode().make(settings)->verify(text).reason;
}

std::string names_of(const peg::Board& board, const std::vector<peg::Hole>& holes) {
  std::string names;
  for (const peg::Hole hole : holes) names.append(name_of(board, hole)).append(",");
  return names;
}

/// By the plain rules, on a small board with room all round the army.
std::int32_t highest_row(const peg::Board& board, const peg::Position& position) {
  std::int32_t highest = board.cell_of(position.filled(1).front()).row;
  for (const peg::Jump jump : legal_jumps(board, position)) {
    peg::Position next = position;
    make(board, next, jump);
    highest = std::min(highest, highest_row(board, next));
  }
  return highest;
}

TEST(Army, ArmiesOf2And4And8And20AdvanceOneToFourRows) {
  int rows = 0;
  for (const std::size_t size : {2, 4, 8, 20}) {
    const peg::Puzzle puzzle = peg::Puzzle::from_settings(army(++rows));
    const Result result = solved(army(rows));
    const std::vector<peg::Hole> pegs = pegs_used(puzzle, result.jumps);
    EXPECT_EQ(pegs.size(), size);
    const std::string moves = peg::write("", puzzle, result.jumps);
    const std::string fill = names_of(puzzle.board, pegs);
    EXPECT_EQ(reason_for(army(rows), moves), reasons::kSolved);
    EXPECT_EQ(reason_for(army(rows, fill), moves), reasons::kSolved);
    EXPECT_EQ(reason_for(army(rows + 1), moves), reasons::kGoalNotMet);
    EXPECT_EQ(solved(army(rows, fill)).answer, Answer::Solvable);
    EXPECT_EQ(solved(army(rows, fill.substr(fill.find(',')))).answer, Answer::Unsolvable);
  }
}

TEST(Army, ChosenArmiesAgreeWithBruteForce) {
  const peg::Board plane("drawn", peg::Lattice::Square, 13, 15, std::vector<bool>(195, true));
  const peg::Board window = peg::army::window();
  Random random(3);
  std::map<std::string, int> ways;
  for (int round = 0; round < 60; ++round) {
    peg::Position position(plane.holes(), false);
    std::vector<peg::Hole> pegs;
    for (int left = 8; left > 0; --left) {
      const peg::Cell cell{static_cast<std::int32_t>(random.below(3)),
                           static_cast<std::int32_t>(random.below(4))};
      position.set(plane.hole_at(cell + peg::Cell{5, 5}).value(), true);
      pegs.push_back(peg::army::hole_at(cell + peg::Cell{peg::army::kFrontRow, 40}));
    }
    const int furthest = 5 - highest_row(plane, position);
    const std::string fill = names_of(window, pegs);
    if (furthest > 0) {
      EXPECT_EQ(solved(army(furthest, fill)).answer, Answer::Solvable) << fill;
    }
    const Result beyond = solved(army(std::max(furthest, 0) + 1, fill));
    EXPECT_EQ(beyond.answer, Answer::Unsolvable) << fill;
    ++ways[beyond.method];
  }
  EXPECT_GT(ways["golden-pagoda"], 5);
  EXPECT_GT(ways["army"], 5);
}

TEST(Army, AnyColumnCountsForRowsButNotForReach) {
  EXPECT_EQ(reason_for(army(1), "a101-a99"), reasons::kSolved);
  EXPECT_EQ(reason_for(army(1), "zy101-zy99"), reasons::kSolved);
  EXPECT_EQ(reason_for(army(2), "a101-a99"), reasons::kGoalNotMet);
  EXPECT_EQ(reason_for({{"board", "army"}, {"reach", "mm99"}}, "mn101-mn99"), reasons::kGoalNotMet);
}

TEST(Army, TheWindowsEdgeNeverMakesANo) {
  EXPECT_EQ(reason_for(army(1, "zx100,zy100"), "zx100-zz100"), reasons::kOverLimit);
  // Row 4 needs pegs on both sides of its column.
  EXPECT_EQ(solved({{"board", "army"}, {"reach", "a96"}}).answer, Answer::GaveUp);
}

TEST(Army, FlagsThatMeanNothingOnThePlaneAreRefused) {
  EXPECT_THROW(peg::Puzzle::from_settings(army(1, "mm99")), Error);
  EXPECT_THROW(peg::Puzzle::from_settings({{"board", "army"}}), Error);
  EXPECT_THROW(peg::Puzzle::from_settings({{"board", "army"}, {"finish", "mm99"}}), Error);
  EXPECT_THROW(peg::Puzzle::from_settings({{"board", "english"}, {"rows", "1"}}), Error);
}

TEST(ArmyCertificate, GoldenNumbersCompareExactlyWhereDoublesCannot) {
  // F(n + 1) lies on alternate sides of F(n) * phi, ever closer.
  for (const std::uint32_t power : {1U, 2U, 3U, 300U, 301U}) {
    const Golden fibonacci = Golden::phi_to_the(power + 1);
    const Golden ones{fibonacci.phis, 0};
    const Golden phis{0, fibonacci.ones};
    EXPECT_EQ(ones < phis, power % 2 == 1) << power;
    EXPECT_EQ(phis < ones, power % 2 == 0) << power;
    EXPECT_FALSE(fibonacci < Golden(fibonacci));
  }
}

TEST(ArmyCertificate, RowFiveAndBeyondHaveOne) {
  for (const int rows : {5, 6, 99}) {
    const Result result = solved(army(rows));
    EXPECT_EQ(result.answer, Answer::Unsolvable);
    EXPECT_EQ(reason_for_certificate(army(rows), result.certificate), peg::kUnsolvable);
    EXPECT_EQ(reason_for_certificate(army(rows - 1), result.certificate), reasons::kWrongPuzzle);
  }
}

TEST(ArmyCertificate, TheFrozenSampleHoldsAndNoWordOfItCanChange) {
  const std::string text = test::file_text(test::source_path("testdata/formats/army-certificate-1.txt"));
  EXPECT_EQ(reason_for_certificate(army(5), text), peg::kUnsolvable);
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with('#') || line.empty()) continue;
    for (const std::string_view word : split(line, ' ')) {
      std::string tampered = text;
      ++tampered[static_cast<std::size_t>(&word.back() - text.data())];
      EXPECT_NE(reason_for_certificate(army(5), tampered).outcome, Outcome::Accepted) << tampered;
    }
  }
}

TEST(ArmyCertificate, TrueFiguresProveNothingOfAnArmyThatWeighsEnough) {
  // The second weighs exactly 1, and the third only in a column other than mm.
  for (const Settings& settings : {army(4), army(1, "mm100,mm101"), army(1, "c100,c101,zx300")}) {
    const peg::Puzzle puzzle = peg::Puzzle::from_settings(settings);
    EXPECT_EQ(reason_for_certificate(settings, army_certificate(puzzle, peg::army::weigh(puzzle))),
              peg::kBadCertificate);
  }
}

}  // namespace
}  // namespace referee::solve
