// What a program prints while it waits or works, on the line of a move or a drawing or between them.
#include <gtest/gtest.h>

#include "referee/peg/checker.hpp"
#include "support/hanoi_cases.hpp"

namespace referee::propose {
namespace {

using Strings = std::vector<std::string>;

void expect_on_triangle(std::initializer_list<test::Case> cases) {
  test::expect_cases(peg::make_checker, "board=triangle4 at-least=2", cases);
}

TEST(Prompts, OneMayRunIntoEachDrawing) {
  for (const std::string prompt :
       {"Press Enter to continue", "Press Enter to continue...", "Go on? ", "Step 2: "}) {
    const std::string start = "   0\n  1 1\n 1 1 1\n1 1 1 1\n";
    const std::string first = "   1\n  0 1\n 0 1 1\n1 1 1 1\n";
    expect_on_triangle(
        {{"", joined({start, first, "   1\n  0 1\n 1 0 0\n1 1 1 1\n"}, prompt), "solved"},
         {"", joined({start, first, "   1\n  0 1\n 1 0 1\n0 1 1 1\n"}, prompt), "not-one-move@2"}});
    Strings towers{"  1  |  |\n  2  |  |\n", "  |  |  |\n  2  1  |\n", "  |  |  |\n  |  1  2\n",
                   "  |  |  1\n  |  |  2\n"};
    hanoi::expect({{"", joined(towers, prompt), "solved"}});
    towers.erase(towers.begin() + 1);
    hanoi::expect({{"", joined(towers, prompt), "not-one-move@1"}});
  }
}

TEST(Prompts, OneBeforeEachMoveMayComeAgainAfterTheLast) {
  const std::string prompt = "Press Enter to continue...";
  const Strings moves{"Move disk 1 from A to B\n", "Move disk 2 from A to C\n", "Move disk 1 from B to C\n"};
  const std::string all = prompt + joined(moves, prompt);
  hanoi::expect({{"", all + prompt, "solved"},
                 {"", all + prompt + "Move disk", "cut-off"},
                 {"", prompt + moves[0] + prompt + moves[1] + prompt, "cut-off"}});
}

TEST(Prompts, OneWithNoSignAtItsEndNeitherHidesTheFirstMoveNorAccuses) {
  const std::string rest = "A -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";
  hanoi::expect({{"disks=3", "Enter the number of discs A -> C\n" + rest, "ambiguous"},
                 {"disks=3", "Towers of Hanoi A -> C\n" + rest, "unreadable"},
                 {"",
                  "Type the number of rods and their height Move from 1 to 3\nMove from 1 to 2\nMove from 1 "
                  "to 3\nMove from 2 to 3\n",
                  "unreadable"},
                 {"disks=3", "Towers of Hanoi A -> C\nA -> C\n" + rest, "unreadable"}});
}

TEST(Prompts, TheLetterForTheSizeIsNoDisk) {
  hanoi::expect({{"", "n = A -> B\nA -> C\nB -> C\n", "solved"},
                 {"", "n: 1 -> 2\n1 -> 3\n2 -> 3\n", "solved"},
                 {"", "n = A -> C\nA -> C\nB -> C\n", "larger-on-smaller@2"},
                 {"", "n=2 A->B\nn=2 A->C\nn=1 B->C\n", "ambiguous"}});
}

TEST(Titles, TheRulesAreNoMoves) {
  const std::string moves = "A->B\nA->C\nB->C\n";
  hanoi::expect({{"", "Only one disk may be moved at a time.\n" + moves, "solved"},
                 {"", "Only the small disk is moved.\n" + moves, "unreadable"}});
}

TEST(Titles, OneThatEndsInAColonMayHaveTheWordsOfTheMoves) {
  const std::string moves =
      "Di chuyen dia 1 tu cot A sang cot B\nDi chuyen dia 2 tu cot A sang cot C\n"
      "Di chuyen dia 1 tu cot B sang cot C\n";
  hanoi::expect({{"", "Cac buoc di chuyen tu cot a sang cot c:\n" + moves, "solved"},
                 {"", "Di chuyen dia 2 tu cot A sang cot:\n" + moves, "unreadable"}});
}

TEST(Progress, ATimeInSecondsIsNoJumpToTheSouth) {
  const std::string progress =
      "Estados: 0 | Tempo: 0.0s\nEstados: 912 | Tempo: 1.0s\nEstados: 1733 | Tempo: 1.0s\n";
  expect_on_triangle({{"", progress + "4-1\n6-4\n", "solved"}, {"", progress + "4-1\n4-6\n", "no-peg@2"}});
}

TEST(Progress, DotsBeforeTheFirstMoveExcuseNoFault) {
  hanoi::expect({{"", "[2,1] [] []\nSolving...\n[2] [1] []\n[] [] [2,1]\n", "not-one-move@2"}});
}

TEST(Progress, ARemarkMayFollowTheBracketThatEndsAMove) {
  expect_on_triangle({{"", "(2,0) => (0,0) in 412 ms\n(2,2) => (2,0) in 0 ms\n", "solved"},
                      {"", "(2,0) => (0,0) in 412 ms\n(2,0) => (2,2) in 0 ms\n", "no-peg@2"},
                      {"", "(2,0) => (0,0) twice\n(2,2) => (2,0) twice\n", "unreadable"}});
}

}  // namespace
}  // namespace referee::propose
