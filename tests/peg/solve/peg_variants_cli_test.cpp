// The font and the generator, and the other variants' flags, as solve-peg's users meet them.
#include <gtest/gtest.h>

#include <regex>

#include <set>

#include "referee/catalog/catalog.hpp"
#include "referee/core/text.hpp"
#include "referee/peg/solve/font.hpp"
#include "referee/peg/solve/peg_generator.hpp"
#include "referee/peg/solve/result_check.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace referee::solve {
namespace {

using test::run;

constexpr std::string_view kAlphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

TEST(Font, TheVerifierProvesEveryGlyphAndNoTwoAreAlike) {
  const test::Finished spelt = run({"solve-peg", "--spell", std::string(kAlphabet)});
  const std::vector<std::string_view> lines = lines_of(spelt.out);
  ASSERT_GE(lines.size(), font::kHeight + 1 + kAlphabet.size()) << spelt.err;
  std::set<std::string> drawings;
  for (std::size_t index = 0; index < kAlphabet.size(); ++index) {
    std::string drawing;  // As it was printed.
    for (int row = 0; row < font::kHeight; ++row)
      drawing.append(lines[row].substr(12 * index, 9)).append("\n");
    drawings.insert(drawing);
    const std::string_view line = lines[font::kHeight + 1 + index];
    EXPECT_EQ(line.front(), kAlphabet[index]);
    const Verdict verdict =
        catalog::peg().make({{"board", "5x7"}, {"goal", drawing}})->verify(line.substr(3));
    EXPECT_TRUE(verdict.accepted()) << line << '\n' << verdict.message;
  }
  EXPECT_EQ(drawings.size(), 62U);
}

TEST(Font, TextKeepsItsSpacesAndLines) {
  EXPECT_EQ(lines_of(font::set_as_text("T T\nE"))[0], "x x x x x           x x x x x");
  EXPECT_EQ(lines_of(font::set_as_text("T T\nE"))[11], "x x x . .");
}

TEST(Font, ACharacterWithNoGlyphIsNamed) {
  const test::Finished refused = run({"solve-peg", "--spell", "caf\xC3\xA9"});
  EXPECT_EQ(refused.exit_code, 3);
  EXPECT_EQ(refused.out, "");
  EXPECT_NE(refused.err.find("the font has no '\xC3\xA9'"), std::string::npos) << refused.err;
}

TEST(Font, TheSvgIsWellFormedAndHasAPegForEachOfTheGlyph) {
  if (!test::is_installed("xmllint")) GTEST_SKIP() << "xmllint is not installed";
  const std::string svg = run({"solve-peg", "--spell", "E E\nE", "--format", "svg"}).out;
  const auto count = [&](const std::string& path) {
    return std::string(trimmed(run({"xmllint", "--xpath", "count(" + path + ")", "-"}, svg).out));
  };
  EXPECT_EQ(count("//*[@href='#glyph-E']"), "3");
  EXPECT_EQ(count("//*[@id='glyph-E']/*[@r='9']"), "17");
}

TEST(PegGenerator, ASeedAlwaysGivesTheseRecords) {
  const std::string records =
      run({"solve-peg", "--generate", "2", "--seed", "1", "--board", "triangle5", "--pegs", "6"}).out;
  EXPECT_EQ(std::regex_replace(records, std::regex(R"(,"prompt":"Solve this peg.*")"), ""),
            R"({"version":1,"id":"peg-triangle5-6-s1-1","puzzle":"peg","board":"triangle5",)"
            R"("fill":"2,4,7,8,10,13","answer":"7-9\n13-6\n4-1\n10-3\n1-6"})"
            "\n"
            R"({"version":1,"id":"peg-triangle5-6-s1-2","puzzle":"peg","board":"triangle5",)"
            R"("fill":"3,5,7,10,13,14","answer":"3-8\n7-9\n14-12\n10-8\n12-5"})"
            "\n");
  // So many pegs need the guided beam.
  const std::string full = run({"solve-peg", "--generate", "1", "--seed", "18446744073709551615", "--board",
                                "english", "--pegs", "32", "--finish", "d4"})
                               .out;
  EXPECT_NE(full.find(R"("finish":"d4","answer":"d3-d1\nf3-d3\nd4-d2\nf4-d4\ne6-e4\ng5-e5\ng3-g5\n)"),
            std::string::npos)
      << full;
}

TEST(PegGenerator, StartsHaveTheChosenSizeAndDifferAndAreSolved) {
  for (const char* board : {"english", "hexagon4", "line61", "9x9"}) {
    peg::Puzzle puzzle = peg::Puzzle::from_settings({{"board", board}});
    Budget budget;
    PegGenerator generator(puzzle.board, 20, std::nullopt, 2, budget);
    std::set<std::vector<peg::Hole>> starts;
    for (int count = 0; count < 20; ++count) {
      const PegGenerator::Generated generated = generator.next().value_or(PegGenerator::Generated{});
      puzzle.start = generated.start;
      ASSERT_EQ(puzzle.start.pegs(), 20U);
      EXPECT_NO_THROW(check_found_solution(puzzle, generated.solution));
      starts.insert(puzzle.start.filled());
    }
    EXPECT_EQ(starts.size(), 20U) << board;
  }
}

TEST(PegGenerator, TheSizesOfARangeTakeTurns) {
  const std::string records = run({"solve-peg", "--generate", "3", "--board", "french", "--pegs", "4-5"}).out;
  for (const char* id : {"-4-s0-1", "-5-s0-2", "-4-s0-3"})
    EXPECT_NE(records.find(id), std::string::npos) << records;
  EXPECT_EQ(run({"verify-suite", "-"}, records).exit_code, 0);
}

TEST(PegGenerator, VerifySuiteAcceptsTheRecords) {
  const std::vector<std::vector<std::string>> boards{
      {"english", "--finish", "d4"}, {"4x4", "--diagonal"}, {"triangle6"}, {"xxxx\nxxxxx\n-xxxx\n"}};
  for (std::vector<std::string> command : boards) {
    command.insert(command.begin(), {"solve-peg", "--generate", "5", "--board"});
    const test::Finished generated = run(command);
    EXPECT_EQ(std::count(generated.out.begin(), generated.out.end(), '\n'), 5) << generated.err;
    const test::Finished checked = run({"verify-suite", "-"}, generated.out);
    EXPECT_EQ(checked.exit_code, 0) << checked.out << checked.err;
  }
}

TEST(PegGenerator, AnImpossibleSizeOrAGivenStartIsRefused) {
  const test::Finished refused = run({"solve-peg", "--generate", "1", "--board", "3x3", "--pegs", "8"});
  EXPECT_EQ(refused.exit_code, 3);
  EXPECT_NE(refused.err.find("no start of 8 pegs"), std::string::npos) << refused.err;
  EXPECT_EQ(run({"solve-peg", "--generate", "1", "--board", "english", "--vacate", "d4"}).exit_code, 3);
}

TEST(PegVariants, TheArmysAnswersGoFromTheSolverToTheVerifier) {
  const test::Finished found = run({"solve-peg", "--board", "army", "--rows", "4"});
  EXPECT_TRUE(found.err.starts_with("solve-peg: an army of 20: --fill ")) << found.err;
  EXPECT_EQ(run({"verify-peg", "--board", "army", "--rows", "4"}, found.out).exit_code, 0);
  const test::TemporaryDirectory folder;
  const std::string why = folder.path("why.txt");
  EXPECT_EQ(run({"solve-peg", "--board", "army", "--rows", "5", "--certificate", why}).exit_code, 1);
  EXPECT_EQ(run({"verify-peg", "--board", "army", "--rows", "5", "--certificate", why}).exit_code, 0);
  EXPECT_EQ(run({"solve-peg", "--board", "army", "--rows", "4", "--count"}).exit_code, 3);
}

TEST(PegVariants, DuotaireNamesTheWinnerAndAWinningMove) {
  EXPECT_EQ(run({"solve-peg", "--duotaire", "--board", "line5", "--fill", "1,2,4"}).out,
            "winner: second player\nnim-value: 0\nwinning move: none\n");
  EXPECT_EQ(run({"solve-peg", "--duotaire", "--multi-jump", "--board", "line5", "--fill", "1,2,4"}).out,
            "winner: first player\nnim-value: 2\nwinning move: a1-c1-e1\n");
  EXPECT_EQ(
      run({"verify-peg", "--duotaire", "--multi-jump", "--board", "line5", "--fill", "1,2,4"}, "a1-c1-e1")
          .exit_code,
      0);
}

}  // namespace
}  // namespace referee::solve
