// What the kernel passes over, what it lists, and what it refuses.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "referee/hanoi/checker.hpp"
#include "referee/peg/checker.hpp"
#include "support/hanoi_cases.hpp"

namespace referee::kernel {
namespace {

using namespace std::string_literals;

const std::string kArrows = "A->B\nA->C\nB->C\n";
const std::string kNumbers = "1->2\n1->3\n2->3\n";
const std::string kSentences = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";

constexpr auto& expect_hanoi = hanoi::expect;

/// "exact", or each aside as "line:column text".
std::string asides(std::string_view answer, std::string_view flags = "disks=2",
                   CheckerFactory make = hanoi::make_checker) {
  const Verdict verdict = make(test::settings_of(flags))->verify(answer);
  if (verdict.assurance != Assurance::Lenient) return verdict.accepted() ? "exact" : test::gist(verdict);
  std::vector<std::string> listed;
  for (const Skipped& aside : verdict.skipped)
    listed.push_back(fmt::format("{}:{} {}", aside.line, aside.column, aside.text));
  return joined(listed, " | ");
}

TEST(Assurance, SeparatorsCommentsWholePositionsAndTrueStatementsLeaveItExact) {
  for (
      const std::string& answer :
      {kArrows, kSentences, "3\n1 2\n1 3\n2 3\n"s, R"(n=2; "A->B ; A->C ; B->C")"s, "ABACBC11"s,
       "# title\n- A->B // one\n- **A->C** /* two */\n---\n- B->C\n"s,
       "```python\nmoves = [[1,0,1],[2,0,2],[1,1,2]]\n```\n"s,
       "Step 1/3: A->B\nStep 2/3: A->C\nStep 3/3: B->C\n"s, "[[2,1],[],[]]\n" + kArrows + "A:\nB:\nC: 2 1\n",
       "disk,to,from\n1,B,A\n2,C,A\n1,C,B\n"s, "[2,1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2,1]\n"s,
       "0.0: (move d1 d2 p2) [1.0]\n1.5: (move d2 p1 p3) [1.0]\n3.0: (move d1 p2 d2) [1.0]\n; cost = 3  (unit cost)\n"s}) {
    EXPECT_EQ(asides(answer), "exact") << answer;
  }
  EXPECT_EQ(asides("  .\n x x\nx x x\n4-1\n  x\n . x\n. x x\n", "board=triangle3 partial", peg::make_checker),
            "exact");
}

TEST(Assurance, EveryAsideIsListedWhereItStands) {
  EXPECT_EQ(asides("Hanoi\nSo: A->B (small)\nA->C\nB->C\nDone\n"),
            "1:1 Hanoi | 2:1 So: | 2:10 (small) | 5:1 Done");
  EXPECT_EQ(asides("from,to,note\nA,B,\nA,C,the big one\nB,C,\n"), "3:5 the big one");
  EXPECT_EQ(asides(R"([{"from":0,"to":1,"ms":7},{"from":0,"to":2},{"from":1,"to":2}])"), "1:24 7");
  EXPECT_EQ(asides("Start: [[2,1],[],[]]\n2\n" + kArrows), "1:1 Start: | 2:1 2");
  EXPECT_EQ(asides("A->B\n  |    |    |\n ===   =    |\n-------------\n  A    B    C\nA->C\nB->C\n"),
            "2:3 |    |    |");
  EXPECT_EQ(asides("from,to,move\nA,B,A->B\nA,C,\nB,C,\n"), "2:5 A->B");
  EXPECT_EQ(asides("1. A->B\n2. A->C\n4. B->C\n"), "3:1 4");
  EXPECT_EQ(asides("INFO: A->B\nA->C\nB->C\n"), "1:1 INFO:");
  EXPECT_EQ(asides("A->B\nB: 1\nA->C\nB->C\n"), "2:1 B: 1");
  EXPECT_EQ(asides("Hanoi\n9\n" + kArrows), "1:1 Hanoi | 2:1 9");
  EXPECT_EQ(asides("Well:\n\n" + kArrows + "\nThat is all.", "disks=2 extract"),
            "1:1 Well: | 7:1 That is all.");
}

TEST(Assurance, OnlyTheFirstTwentyAsidesAreListed) {
  std::string answer;
  for (int count = 0; count < 500; ++count) answer += "A->B (fine)\nB->A (fine)\n";
  for (const bool plain : {false, true}) {
    const Verdict verdict =
        hanoi::make_checker(test::settings_of("disks=1 partial"))->verify(answer, {.plain = plain});
    ASSERT_EQ(verdict.skipped.size(), 20U);
    EXPECT_EQ(verdict.skipped.back().line, 20U);
  }
}

TEST(Assurance, AFastPathSeesAStepNumberOutOfTurn) {
  for (const char* unit :
       {"{}. A->B\n{}. B->A\n", "{}. Move disk 1 from A to B\n{}. Move disk 1 from B to A\n"}) {
    std::string answer;
    for (int step = 1; step < 30'000; step += 2)
      answer += fmt::format(fmt::runtime(unit), step, step == 20'001 ? 20'012 : step + 1);
    EXPECT_EQ(asides(answer, "disks=1 partial"), "20002:1 20012");
  }
}

TEST(Guard, TextThatHoldsTwoNamesIsNeverPassedOverInAnyLanguage) {
  for (const char* text : {"把盘子2从C移到A", "C에서 A로", "Диск с C на A", "A nach C",
                           "Bewege Scheibe 2 von A nach C", "C: A", "A: 1 nach C"}) {
    for (const std::string& solution : {kArrows, kSentences}) {
      for (const std::string& answer : {text + "\n"s + solution, solution + text + "\n"})
        EXPECT_EQ(asides(answer), "unreadable") << answer;
    }
  }
  for (const char* line : {"1: 3", "1|3", "1 | 2", "1 = 3", "Peg 1: 3", "1: [3]"}) {
    expect_hanoi({{"", "1->2\n"s + line + "\n1->3\n2->3\n", "unreadable"}});
  }
  expect_hanoi({{"", "from,to,note\nA,B,\nA,C,\nB,C,C,A\n", "unreadable"},
                {"", "from,to,note\nA,B,\nA,C,\nB,C,dann C nach B\n", "unreadable"},
                {"", "from,to,from2,to2\nA,B,A,B\nA,C,,\nB,C,,\n", "unreadable"},
                {"", R"([{"from":"A","to":"B"},{"from":"A","to":"C"},{"a":"C","from":"B","to":"C","b":"A"}])",
                 "unreadable"}});
  test::expect_cases(peg::make_checker, "board=english partial",
                     {{"", "d2-d4\nd5からd3へ\n", "unreadable"},
                      {"", "5-17\nvon 29 nach 17\n", "unreadable"},
                      {"", "(2,4)-(4,4)\nde (5,4) para (3,4)\n", "unreadable"}});
}

TEST(Guard, ATrueStatementOfTheTaskATallyAndADateAreNoMoves) {
  for (const char* text :
       {"Moving 2 disks from peg 1 to peg 3", "Lab 2, Exercise 1", "2 disks, 3 moves", "2026-01-02 03:02:01",
        "python3 hanoi.py 2", "请把 2 个盘子从1柱移到3柱：", "solve(2, 1, 3, 2)"}) {
    expect_hanoi({{"", text + "\n"s + kNumbers, "solved"}});
  }
  expect_hanoi({{"", kArrows + "Then both disks go from C to A\n", "unreadable"},
                {"", "from,to,note\nA,B,disk 1 from A to B\nA,C,\nB,C,disk 1 lands on disk 2\n", "solved"}});
}

TEST(Kernel, AListThatIsChangedOrReplacedIsNotTheAnswer) {
  const std::string list = "[[1,0,1],[2,0,2],[1,1,2]]";
  for (const std::string& answer :
       {"moves = reversed(" + list + ")", "sorted(\n" + list + "\n)", list + "[::-1]", list + "[:2]",
        list + " * 2", list + ".reverse()", "moves = " + list + "\nmoves.pop()",
        "moves = " + list + "\nmoves = []", R"({"example":)" + list + R"(,"moves":[]})",
        R"({"moves":[],"example":)" + list + "}"}) {
    EXPECT_EQ(hanoi::make_checker({{"disks", "2"}})->verify(answer).outcome(), Outcome::Malformed) << answer;
  }
  expect_hanoi({{"", "print(" + list + ")", "solved"},
                {"", R"({"moves":)" + list + R"(,"\u006doves":0})", "unreadable"},
                {"", R"({"one":{"key":7},"two":{"key":7},"moves":)" + list + "}", "solved"}});
}

TEST(Kernel, OneAnswerUsesOneTableOfNames) {
  expect_hanoi({{"disks=2 peg-names=red,green,blue", "red->green red->blue green->blue", "solved"},
                {"disks=2 peg-names=red,green,blue", kArrows, "solved"},
                {"disks=2 peg-names=red,green,blue", "red->green A->C green->blue", "unreadable"},
                {"disks=2 peg-names=left,right,middle", "L->M L->R M->R", "ambiguous"},
                {"disks=2 peg-names=left,right,middle", kArrows, "solved"},
                {"disks=2 peg-names=peg3,peg2,peg1", kNumbers, "ambiguous"},
                {"disks=2 peg-names=A,X,Y", kArrows, "solved"},
                {"disks=2 disk-names=d2,d1", kSentences, "ambiguous"},
                {"disks=2 disk-names=tiny,huge",
                 "Move tiny from A to B\nMove disk 2 from A to C\nMove tiny from B to C", "ambiguous"},
                {"disks=1", "(move peg1 peg1 peg3)", "wrong-disk@1"},
                {"disks=2 strict", "S->A S->D A->D", "solved"},
                {"disks=2 strict", "S->B S->A B->A", "ambiguous"}});
  EXPECT_EQ(hanoi::make_checker({{"disks", "2"}})->verify("S->B S->A B->A").assurance, Assurance::Lenient);
}

TEST(Kernel, AColumnOrKeyThatNamesADiskAMiddleOrAMoveIsChecked) {
  expect_hanoi({{"", "plate,from,to\n2,A,B\n", "wrong-disk@1"},
                {"", R"([{"from":"A","to":"B","piece":2}])", "wrong-disk@1"},
                {"", R"([{"from":"A","to":"B","move":"1->3"}])", "unreadable"},
                {"", "from,to,action\nA,B,Move disk 2 from A to B\n", "unreadable"}});
  test::expect_cases(peg::make_checker, "board=english partial",
                     {{"", "from,to,over_row,over_col\nd2,d4,3,3\n", "wrong-middle@1"},
                      {"", "from,to,captured_peg\nd2,d4,c3\n", "wrong-middle@1"},
                      {"", R"({"from":"d2","to":"d4","move":"d6-d4"})", "unreadable"}});
}

TEST(Kernel, StrictAllowsNoAsideButAPlannersCostAndDurations) {
  expect_hanoi({{"disks=1 strict", "0.001: (move d1 peg1 peg3) [1.000]\n; cost = 1 (unit cost)\n", "solved"},
                {"disks=1 strict", "(move d1 peg1 peg3)\n; hello\n", "unreadable"},
                {"disks=1 strict", "from,to,note\nA,C,\n", "solved"},
                {"disks=1 strict", "from,to,note\nA,C,fine\n", "unreadable"},
                {"disks=1 strict", R"([{"from":0,"to":2,"why":"so"}])", "unreadable"},
                {"disks=1 strict", "5. A->C\n", "unreadable"},
                {"disks=1 strict", "No move A to C\n", "unreadable"}});
}

TEST(Kernel, APlanIsHeldToItsProblem) {
  const std::string_view stacks = "disks=2 peg-names=p1,p2,p3 disk-names=d1,d2 plan-rules=supports";
  expect_hanoi({{stacks, "(move d1 d2 p2)\n(move d2 p1 p3)\n(move d1 p2 d2) ; (move d1 d2 p1)\n", "solved"},
                {stacks, "(move d1 d2 peg2)\n", "no-such-peg@1"},
                {stacks, "(move d1 p1 p2)\n(move d2 p1 p3)\n(move d1 p2 p3)\n", "wrong-disk@1"},
                {stacks, "0: (move d1 d2 p2)\n0: (move d2 p1 p3)\n", "same-time@2"},
                {stacks, kArrows, "solved"},
                {"", "2: (move d1 d2 p2)\n1: (move d2 p1 p3)\n3: (move d1 p2 d2)\n", "ambiguous"}});
  const std::string_view runs = "board=english fill=d2,d3,e4 plan-rules=runs";
  const std::string first = "(jump-new-move pos-1-3 pos-2-3 pos-3-3)\n";
  const std::string end = "(end-move pos-3-3)\n";
  const std::string opens = "(jump-new-move pos-3-3 pos-3-4 pos-3-5)\n";
  const std::string continues = "(jump-continue-move pos-3-3 pos-3-4 pos-3-5)\n";
  test::expect_cases(peg::make_checker, runs,
                     {{"", first + opens, "broken-run@2"},
                      {"", first + end + end + opens, "broken-run@2"},
                      {"", first + end + continues, "broken-run@2"},
                      {"", "(jump-new-move hole-1-3 pos-2-3 pos-3-3)", "no-such-hole@1"},
                      {"", "(jump-far pos-1-3 pos-2-3 pos-3-3)", "broken-run@1"}});
  const auto checker = peg::make_checker(test::settings_of(runs));
  const std::string two_runs = first + end + opens;
  for (const auto& [plan, cost] : {std::pair{first + continues, "1"}, {two_runs, "2"}}) {
    const Verdict verdict = checker->verify(plan);
    ASSERT_EQ(verdict.facts.size(), 1U) << verdict.message;
    EXPECT_EQ(verdict.facts[0].json, cost);
    EXPECT_EQ(verdict.moves.to_string(), cost);
  }
}

TEST(Kernel, AFalsePositionIsRejectedAtItsMove) {
  const std::string_view flags = "disks=2";
  for (const auto& [real, other] : {std::pair{"[[2],[1],[]]", "[[2],[],[1]]"},
                                    {"A: 2\nB: 1\nC:", "A: 2\nB:\nC:"},
                                    {"State: (2 1) () ()", "State: (1) (2) ()"}}) {
    expect_hanoi({{flags, "A->B\n"s + real + "\nA->C\nB->C\n", "solved"},
                  {flags, "A->B\n"s + other + "\nA->C\nB->C\n", "wrong-position@1"},
                  {"disks=2 check-positions", "A->B\n"s + other + "\nA->C\nB->C\n", "wrong-position@1"},
                  {"disks=2 no-check-positions", "A->B\n"s + other + "\nA->C\nB->C\n", "solved"}});
  }
  // The layout of a side view is a guess, until true ones bear it out.
  const std::string side_view = "A->B\n  |   |   |\n ===  |   =\nA->C\n";
  expect_hanoi({{flags, side_view + "B->C\n", "solved"},
                {flags, "  =   |   |\n ===  |   |\n" + side_view + "B->C\n  |   |   =\n  |   |  ===\n",
                 "wrong-position@1"}});
  expect_hanoi({{flags, "Goal: [[],[],[2,1]]\n" + kArrows, "solved"},
                {flags, "from,to,A,B,C\nA,B,2,1,\nA,C,,1,\n", "wrong-position@2"},
                {flags, R"([{"from":0,"to":1,"state":[[2],[1],[]]},{"from":0,"to":2,"state":[[1],[2],[]]}])",
                 "wrong-position@2"},
                {"disks=1 check-positions", R"([{"from":0,"to":2,"before":[[1],[],[]],"after":[[],[],[1]]}])",
                 "solved"}});
  test::expect_cases(
      peg::make_checker, "board=triangle3 partial check-positions",
      {{"", "4-1\n  x\n . x\n. x x\n", "legal"}, {"", "4-1\n  x\n . x\nx . x\n", "wrong-position@1"}});
}

TEST(Kernel, CommentsBlanksAndTitlesOfAnyLengthAreCheckedAsTheyPass) {
  const std::string filler(3 << 20, ' ');
  std::string titles;
  while (titles.size() < filler.size()) titles += "a title, of which there are a great many\n";
  for (const std::string& text :
       {"#" + filler + "C->A", "/*" + filler + "C->A*/", filler, std::string(filler.size(), '\n'), titles}) {
    const std::string answer = fmt::format("{0}\n{1}{0}", text, kArrows);
    test::DripSource pipe(answer, 1, 1 << 16);
    EXPECT_EQ(test::gist(hanoi::make_checker({{"disks", "2"}})->verify(pipe)), "solved") << text.substr(0, 2);
  }
}

}  // namespace
}  // namespace referee::kernel
