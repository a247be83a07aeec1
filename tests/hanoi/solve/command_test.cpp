// solve-hanoi, run as people run it. The verifier judges all that it prints.
#include <gtest/gtest.h>

#include <regex>

#include <algorithm>

#include "referee/core/text.hpp"
#include "referee/hanoi/notation/writing.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace referee::hanoi {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

test::Finished solve(const Words& flags) { return test::run(Words{"solve-hanoi"} + flags); }

test::Finished run_verifier(const Words& flags, std::string_view answer) {
  return test::run(Words{"verify-hanoi"} + flags, answer);
}

TEST(SolveHanoi, PrintsArrowsByDefault) {
  const test::Finished solved = solve({"-n", "2"});
  EXPECT_EQ(solved.exit_code, 0);
  EXPECT_EQ(solved.out, "A->B\nA->C\nB->C\n");
  EXPECT_EQ(solved.err, "");
}

/// Two disks from the first of `pegs` to the last. The pegs have sizes, so a move names what it leaves.
std::string problem_of_supports(const Words& pegs, const std::string& small, const std::string& large) {
  std::string sizes = "(smaller " + small + ' ' + large + ')';
  for (const std::string& peg : pegs) {
    for (const std::string& disk : {small, large}) sizes += joined(Words{"(smaller", disk, peg, ")"}, " ");
  }
  const std::string tower = "(on " + small + ' ' + large + ")(on " + large + ' ';
  return "(define (problem p) (:domain hanoi) (:objects " + joined(pegs, " ") + ' ' + small + ' ' + large +
         ") (:init " + sizes + tower + pegs.front() + ")) (:goal (and " + tower + pegs.back() + "))))";
}

void expect_plan(const std::string& problem, const std::string& plan) {
  const test::TemporaryDirectory folder;
  const Words puzzle{"--puzzle", folder.write("p.pddl", problem)};
  EXPECT_EQ(solve(puzzle + Words{"--notation", "pddl"}).out, plan);
  EXPECT_EQ(run_verifier(puzzle + Words{"--strict"}, plan).exit_code, 0) << plan;
  EXPECT_EQ(run_verifier(puzzle + Words{"--convert", "pddl"}, plan).out, plan);
}

TEST(SolveHanoi, APlanHasTheProblemsOwnNames) {
  expect_plan(problem_of_supports({"left", "middle", "right"}, "small", "large"),
              "(move small large middle)\n(move large left right)\n(move small middle large)\n");
  expect_plan(problem_of_supports({"peg3", "peg2", "peg1"}, "d2", "d1"),
              "(move d2 d1 peg2)\n(move d1 peg3 peg1)\n(move d2 peg2 d1)\n");
}

TEST(SolveHanoi, APlanNamesPegsIfTheProblemGivesEachDisksPeg) {
  expect_plan(
      "(define (problem p) (:domain hanoi) (:objects l m r - peg s b - disk)"
      "(:init (smaller s b) (on-disk s b) (on-peg s l) (on-peg b l)) (:goal (and (on-peg s r) (on-peg b "
      "r))))",
      "(move s l m)\n(move b l r)\n(move s m r)\n");
}

TEST(SolveHanoi, PegsThatAProblemLettersInAnotherOrderKeepTheirLetters) {
  const test::TemporaryDirectory folder;
  const Words puzzle{"--puzzle", folder.write("p.pddl", problem_of_supports({"c", "b", "a"}, "d1", "d2"))};
  EXPECT_EQ(solve(puzzle).out, "C->B\nC->A\nB->A\n");
  for (const std::string_view notation : language().format_names()) {
    const std::string answer = solve(puzzle + Words{"--notation", std::string(notation)}).out;
    EXPECT_EQ(run_verifier(puzzle, answer).exit_code, 0) << answer;
  }
  // Long enough to be copied from the table of spellings.
  const Words tall{"--puzzle",
                   folder.write("p.toml", "disks = 15\npeg-names = 'c,b,a'\nplan-rules = 'objects'\n")};
  EXPECT_EQ(run_verifier(tall, solve(tall).out).exit_code, 0);
}

TEST(SolveHanoi, EveryNotationPassesTheVerifierAsOptimal) {
  std::vector<std::string_view> notations = language().format_names();
  notations.emplace_back("program");
  const Words puzzles[] = {
      {"-n", "0"},
      {"-n", "1"},
      {"-n", "5"},
      {"-n", "2", "--from", "B", "--to", "any"},
      {"--start", "[[3],[2,1],[]]", "--goal", "[[2,1],[3],[]]"},
      {"--start", "[[],[3,2],[1]]", "--goal", "[[],[3,2,1],[]]"},
      {"-n", "7", "--pegs", "4"},
      {"-n", "4", "--variant", "cyclic"},
      {"-n", "3", "--variant", "adjacent"},
  };
  for (const Words& puzzle : puzzles) {
    for (const std::string_view notation : notations) {
      const test::Finished solved = solve(puzzle + Words{"--notation", std::string(notation)});
      const test::Finished verdict = run_verifier(puzzle + Words{"--optimal"}, solved.out);
      EXPECT_EQ(solved.exit_code, 0) << solved.err;
      EXPECT_EQ(verdict.exit_code, 0) << joined(puzzle, " ") << " as " << notation << '\n'
                                      << verdict.out << verdict.err;
    }
  }
}

TEST(SolveHanoi, SaysWhenItsSolutionIsNotProvenShortest) {
  for (const Words& puzzle :
       {Words{"-n", "30", "--pegs", "6"}, Words{"-n", "8", "--pegs", "8", "--variant", "cyclic"}}) {
    const test::Finished solved = solve(puzzle);
    EXPECT_EQ(solved.err, "solve-hanoi: note: this solution is not proven to be a shortest one\n");
    EXPECT_EQ(run_verifier(puzzle, solved.out).exit_code, 0);
  }
}

TEST(SolveHanoi, ItsProgramFor64DisksIsAccepted) {
  const test::Finished verdict = run_verifier({"-n", "64", "--optimal", "--format", "json"},
                                              solve({"-n", "64", "--notation", "program"}).out);
  EXPECT_EQ(verdict.exit_code, 0);
  EXPECT_NE(verdict.out.find(R"("moves":"18446744073709551615")"), std::string::npos) << verdict.out;
}

TEST(SolveHanoi, GivesTheDistanceOrOneMove) {
  EXPECT_EQ(solve({"-n", "64", "--distance"}).out, "18446744073709551615\n");
  EXPECT_EQ(solve({"-n", "64", "--move", "9223372036854775808"}).out, "Move disk 64 from A to C\n");
  const std::string opening =
      R"({"schema":1,"puzzle":"hanoi","answer":"solvable","setup":{"disks":2,"pegs":3,)"
      R"("from":"A","to":"C"},"moves":3,"shortest":true)";
  const Words json{"-n", "2", "--format", "json"};
  EXPECT_EQ(solve(json + Words{"--distance"}).out, opening + "}\n");
  EXPECT_EQ(solve(json).out, opening + R"(,"solution":"A->B\nA->C\nB->C\n"})" + '\n');
  EXPECT_EQ(solve(json + Words{"--move", "2"}).out,
            opening + R"(,"move":{"index":2,"disk":2,"from":"A","to":"C","before":[[2],[1],[]]}})" + '\n');
}

TEST(SolveHanoi, ReadsAPuzzleFile) {
  const test::TemporaryDirectory folder;
  const std::string path = folder.write("puzzle.toml", "version = 1\ndisks = 3\nvariant = \"adjacent\"\n");
  EXPECT_EQ(solve({"--puzzle", path, "--distance"}).out, "26\n");
}

TEST(SolveHanoi, SaysNoOnlyWhenThatIsProven) {
  EXPECT_EQ(solve({"-n", "3", "--max-moves", "7"}).exit_code, 0);
  EXPECT_EQ(solve({"-n", "3", "--max-moves", "6"}).exit_code, 1);
  EXPECT_EQ(solve({"-n", "9", "--pegs", "5", "--max-moves", "26"}).exit_code, 3);
}

TEST(SolveHanoi, RefusesWithExit3AndTheCause) {
  const std::pair<Words, std::string_view> cases[] = {
      {{}, "--disks: say how many"},
      {{"-n", "3", "--move", "0"}, "the solution has 7"},
      {{"-n", "3", "--move", "8"}, "the solution has 7"},
      {{"-n", "3", "--notation", "morse"}, "program"},
      {{"-n", "3", "--seed", "1"}, "it needs --generate"},
      {{"-n", "0", "--generate", "1"}, "at least one disk"},
      {{"-n", "64", "--time-limit", "0.000001"}, "gave up at the time limit"},
      {{"-n", "10", "--pegs", "4", "--variant", "cyclic", "--memory-limit", "1"},
       "gave up at the memory limit"},
      {{"-n", "200000", "--notation", "program"}, "too large to verify"},
  };
  for (const auto& [flags, cause] : cases) {
    const test::Finished refused = solve(flags);
    EXPECT_EQ(refused.exit_code, 3) << cause;
    EXPECT_NE(refused.err.find(cause), std::string::npos) << refused.err;
  }
}

TEST(SolveHanoi, EndsACutSolutionBeforeTheError) {
  const test::Finished cut = solve({"-n", "60", "--time-limit", "0.02", "--format", "json"});
  EXPECT_EQ(cut.exit_code, 3);
  const auto lines = lines_of(trimmed(cut.out));
  ASSERT_TRUE(lines.size() == 1 || lines.size() == 2);  // The time may be over before the first move.
  EXPECT_TRUE(lines.back().starts_with(R"({"schema":1,)"));
  EXPECT_EQ(lines.back().find(R"("solution")"), std::string::npos);
  EXPECT_EQ(lines.front().ends_with(R"(... cut short\n","truncated":true})"), lines.size() == 2);
}

TEST(SolveHanoi, ASeedAlwaysGivesTheSamePuzzles) {
  const std::string made =
      solve({"-n", "3", "--generate", "3", "--seed", "7"}).out +
      solve({"-n", "3", "--pegs", "4", "--variant", "cyclic", "--generate", "1", "--seed", "7"}).out;
  EXPECT_EQ(std::regex_replace(made, std::regex(R"(,"prompt":"Solve this.*")"), ""),
            test::file_text(test::source_path("testdata/hanoi_solve/seed-7.jsonl")));
  EXPECT_NE(solve({"-n", "3", "--generate", "3", "--seed", "8"}).out.substr(60, 60), made.substr(60, 60));
}

TEST(SolveHanoi, GeneratedPuzzlesHaveTheirSizesInTurnAndEnoughMoves) {
  const std::string records = solve({"-n", "3-4", "--min-moves", "6", "--generate", "40"}).out;
  const std::vector<std::string_view> lines = lines_of(records);
  ASSERT_EQ(lines.size(), 40U);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string line(lines[index]);
    EXPECT_NE(line.find(index % 2 == 0 ? R"("disks":3)" : R"("disks":4)"), std::string::npos);
    EXPECT_GE(std::stoi(line.substr(line.find(R"("moves":)") + 8)), 6);
    EXPECT_NE(line.find(R"("prompt":"Solve this Tower of Hanoi)"), std::string::npos);
  }
  EXPECT_EQ(solve({"-n", "2", "--min-moves", "4", "--generate", "1"}).exit_code, 3);
  EXPECT_EQ(solve({"-n", "4-3", "--generate", "1"}).exit_code, 3);
}

TEST(SolveHanoi, GeneratedRecordsPassTheSuiteRunner) {
  for (const Words& flags :
       {Words{"-n", "1"}, Words{"-n", "1", "--to", "any"}, Words{"-n", "7"}, Words{"-n", "40", "--to", "B"},
        Words{"-n", "4", "--pegs", "5", "--variant", "adjacent", "--notation", "sentences"}}) {
    const std::string records = solve(flags + Words{"--generate", "20"}).out;
    EXPECT_EQ(std::count(records.begin(), records.end(), '\n'), 20);
    const test::Finished suite = test::run({"verify-suite", "-"}, records);
    EXPECT_EQ(suite.exit_code, 0) << suite.out << suite.err;
  }
}

}  // namespace
}  // namespace referee::hanoi
