// What stands round and between the moves.
#include <gtest/gtest.h>

#include <array>

#include "referee/hanoi/checker.hpp"
#include "referee/peg/checker.hpp"
#include "support/hanoi_cases.hpp"
#include "support/printers.hpp"

namespace referee::propose {
namespace {

using namespace std::string_literals;

using hanoi::expect;

Verdict verify(std::string_view answer) { return hanoi::make_checker({{"disks", "2"}})->verify(answer); }

const std::array kSolutions{"A->B\nA->C\nB->C\n"s,
                            "1 2\n1 3\n2 3\n"s,
                            "[[1,0,1],[2,0,2],[1,1,2]]\n"s,
                            "AB\nAC\nBC\n"s,
                            "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"s,
                            "from,to\nA,B\nA,C\nB,C\n"s,
                            "(move d1 d2 p2)\n(move d2 p1 p3)\n(move d1 p2 d2)\n"s};

/// Puts `broken` before each of the `moves` in turn, and after the last.
void expect_never_skipped(const std::vector<std::string>& moves, const std::string& broken,
                          const std::array<std::string, 3>& frame) {
  const auto framed = [&](const std::vector<std::string>& items) {
    return frame[0] + joined(items, frame[1]) + frame[2];
  };
  EXPECT_TRUE(verify(framed(moves)).accepted()) << framed(moves);
  for (std::size_t at = 0; at <= moves.size(); ++at) {
    std::vector<std::string> items = moves;
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(at), broken);
    EXPECT_EQ(verify(framed(items)).outcome(), Outcome::Malformed) << framed(items);
  }
}

const std::vector<std::string> kObjects{R"({"from":"A","to":"B"})", R"({"from":"A","to":"C"})",
                                        R"({"from":"B","to":"C"})"};

TEST(Margins, AListOfMovesHoldsNothingElse) {
  const std::vector<std::vector<std::string>> lists{
      {"[1,0,1]", "[2,0,2]", "[1,1,2]"}, {"(0,1)", "(0,2)", "(1,2)"}, kObjects};
  for (const std::vector<std::string>& moves : lists) {
    for (const char* broken : {"[]", R"(["",""])", "[1]", "[null,null]", R"(["foo","bar"])", "null",
                               R"("oops")", "{}", R"({"from":"B"})", R"({"from":"foo","to":null})"}) {
      expect_never_skipped(moves, broken, {"[", ",", "]"});
      expect_never_skipped(moves, broken, {"[\n  ", ",\n  ", "\n]\n"});
      expect_never_skipped(moves, broken, {R"({"a": 1, "list": [)", ", ", "]}"});
    }
  }
  expect_never_skipped({"0,1", "0,2", "1,2"}, "2,foo", {"{", ",", "}"});
  expect_never_skipped(lists[1], "(None, None)", {"[", ", ", "]"});
  expect(
      {{"", "[[1,0,1] (the small one), [2,0,2], (the large one)\n[1,1,2]]", "solved"},
       {"", R"([{"step":0,"state":"ready"},)" + joined(kObjects, ",") + ']', "solved"},
       {"", R"({"start":[[2,1],[],[]],"goal":{"to":"C"},"moves":[)" + joined(kObjects, ",") + "]}", "solved"},
       {"", "{\"puzzle\":\"hanoi\"}\n" + joined(kObjects, "\n"), "solved"}});
}

TEST(Margins, AMoveInAllButItsNamesIsNeverSkipped) {
  const std::array<std::string, 3> lines{"", "\n", "\n"};
  for (const char* broken : {R"({"from":"foo","to":"bar"})", R"({"disk":1})", R"({"move":"sideways"})"})
    expect_never_skipped(kObjects, broken, lines);
  for (const char* broken : {"foo->bar", "None->None", "?->?"})
    expect_never_skipped({"A->B", "A->C", "B->C"}, broken, lines);
  for (const char* broken :
       {"nan nan", "3 None", "3 ?", "(3, null)", "(3, foo)", "3 to foo", "undefined to 2", "move(3, foo)"})
    expect_never_skipped({"1 2", "1 3", "2 3"}, broken, lines);
  for (const char* broken : {"| C | ? |", "|  | B |", "| foo | bar |"})
    expect_never_skipped({"| A | B |", "| A | C |", "| B | C |"}, broken,
                         {"| from | to |\n|-|-|\n", "\n", "\n"});
  for (const char* broken : {"C,foo", "foo,bar", "C,"})
    expect_never_skipped({"A,B", "A,C", "B,C"}, broken, {"from,to\n", "\n", "\n"});
  expect({{"", "? 2\n1 2\n1 3\n2 3\nNone\n", "solved"},
          {"", "from,to\nA,B\nA,C\nB,C\nTotal,3\n\nThanks, all\n", "solved"}});
  expect_never_skipped({"(move d1 d2 p2)", "(move d2 p1 p3)", "(move d1 p2 d2)"}, "(move foo bar)", lines);
  expect_never_skipped({"Move(src=0, dst=1)", "Move(src=0, dst=2)", "Move(src=1, dst=2)"},
                       "Move(src=None, dst=x1y)", lines);
}

TEST(Margins, TitlesAndFootersThatHoldNoMoveAreSkipped) {
  for (const std::string& solution : kSolutions) {
    for (const char* text : {"Tower of Hanoi",
                             "=== Solution (2 disks) ===",
                             "Enter the number of disks: 2",
                             "# A->B",
                             "// C to A",
                             "```",
                             "```python",
                             "Moving 2 disks from A to C using B:",
                             "Total moves: 3",
                             "3 moves",
                             "Done.",
                             "Done...",
                             ":-) ok :-(",
                             "2026-01-02 03:02:01",
                             "Minimum: 2^2 - 1 = 3",
                             "Time: 0.002 s",
                             "Process finished with exit code 0",
                             "<pre>",
                             "All disks are on peg C!",
                             "Résultat élégant",
                             "/* A->B\nB->A */",
                             "Pegs: A, B, C",
                             "Solved in 3 steps",
                             "Initial state: [[2, 1], [], []]",
                             "A: [2, 1]",
                             "$ ./hanoi 2",
                             "Name: J. Smith",
                             "汉诺塔",
                             "Exercise 2",
                             "Took 3 moves, in 0.1 s.",
                             "Source: A, Auxiliary: B, Destination: C"}) {
      expect({{"", text + "\n"s + solution, "solved"}, {"", solution + text + "\n", "solved"}});
    }
  }
  EXPECT_EQ(verify("Hanoi\n\nA->B # first\n# then\nA->C\nB->C\nDone\n").skipped_lines, 3U);
}

TEST(Margins, NothingThatCouldBeAMoveIsSkipped) {
  for (const std::string& solution : kSolutions) {
    for (const char* text : {"C->C",
                             "C -> Z",
                             "C->",
                             "-> A",
                             "C <- A",
                             "C ⇄ A",
                             "С->А",
                             "3 3",
                             "9 9",
                             "CC",
                             "C,C",
                             "3/1",
                             "[1,2,2]",
                             "(3, 3)",
                             "Move disk 1 from C",
                             "Move disk 9 from C to A",
                             "oops: C to C",
                             "and then the big disk goes to A",
                             "Move disk x from here to there",
                             "(move d1 d2 d1)",
                             "{\"from\":2,\"to\":2}",
                             "disk 2 travels from C over to A",
                             "...",
                             "C \x01 A"}) {
      for (const std::string& answer :
           {text + "\n"s + solution, solution + text + "\n", solution + "Done\n" + text}) {
        EXPECT_FALSE(verify(answer).accepted()) << answer;
      }
    }
  }
  for (const char* text : {"Move the small disk back", "Return the smallest disk to the first peg",
                           "Done. CA", "Bewege Scheibe 1 von C nach A"}) {
    for (const std::string& solution : kSolutions)
      EXPECT_FALSE(verify(solution + text).accepted()) << solution << text;
  }
  expect({{"", "A->B\nA->C\nB->C->A", "unreadable"},
          {"", "A->B\nA->C\nB->C1", "unreadable"},
          {"", "A->B\nA->C\nB->C, etc.", "abridged"},
          {"", "1 2\n1 3\n3.\n2 3\n", "solved"},
          {"", "1 2\n1 3\n2 3 1\n", "unreadable"},
          {"", "A->B\nA->C\n~~B->C~~\n", "unreadable"},
          {"", "A->B\nA->C\nB->C (disk 2 of them)\n", "unreadable"},
          {"", "A->B\nA->C\nB->C\nC\0-\0>\0A\0"s, "unreadable"},
          {"", "1. A->B\n2. A->C\n3. B->C\n4.", "cut-off"},
          {"", "A->B\nA->C\nB->C\n/* C->A", "cut-off"},
          {"", "A->B\n; A->C\n; B->C\n", "solved"},
          {"", ">>> hanoi(2, 'A', 'C', 'B')\nA->B\nA->C\nB->C", "solved"},
          {"", "Solution for 2 disks (A -> C):\nA->B\nA->C\nB->C", "solved"},
          {"", "2 disks (A->B, B->A, A->C, C->A)\nA->B\nA->C\nB->C", "unreadable"},
          {"", "Solution (3 moves): 1-2,1-3,2-3", "solved"},
          {"", "A->B\nA->C\nB->C\n...Program finished with exit code 0", "solved"},
          {"", "A->B (twice)\nA->C\nB->C", "unreadable"},
          {"", "\"A->B\nA->C\nB->C\"", "solved"},
          {"", "[[1,0,1],[2,0,2],[1,1,2],[]]", "unreadable"},
          {"", "disk,from,to\n1,A,B\n2,A,C\n1,B,C\n1", "cut-off"},
          {"", "from,to,move\nA,B,A->C\nA,C,A->C\nB,C,B->C\n", "unreadable"},
          {"", "from,to,action\nA,B,clear the way\nA,C,A->C\nB,C,\n", "solved"},
          {"", "Move n-1 disks first\nA->B\nA->C\nB->C", "solved"},
          {"", "Enter a number: 1 -> 2\n1 -> 3\n2 -> 3", "solved"}});
}

TEST(Margins, BetweenMovesOnlyWhatNamesNoPlaceIsSkipped) {
  for (const char* text :
       {"# note", "// note", "; note", "-----", "* * *", "```", "A: 2\nB: 1\nC:", "[[2], [1], []]",
        "[2] [1] []", "Peg 0: [2]  Peg 1: [1]  Peg 2: []", "A = [2], B = [1], C = []", "State: (2) (1) ()",
        "  |    |    |\n ===  =|=   |\n A    B    C", "2 1 |", "{'A': [2], 'B': [1], 'C': []}",
        "- left: disk 2\n- right: empty", "<!-- note -->", ",,"}) {
    expect({{"", "A->B\n"s + text + "\nA->C\nB->C\n", "solved"}});
  }
  expect({{"", "A->B\nNow the big one\nA->C\nB->C\n", "solved"},
          {"", "A->B\n[1,1,0]\nA->C\nB->C\n", "unreadable"},
          {"", "1 2\n1 3\n1 x\n2 3\n", "ambiguous"}});
}

TEST(Margins, TheFirstFaultInTheFileDecides) {
  expect({{"", "A->B\nA->B\n\x01 garbage ->", "larger-on-smaller@2"},
          {"", "[[1,0,1],[2,0,1],[1,", "larger-on-smaller@2"},
          {"", "1 2\n1 2\n1 2 ...", "larger-on-smaller@2"},
          {"", "A->B\nwhat? C, A\nA->B\n", "unreadable"}});
}

TEST(Margins, AFileAsEditorsSaveItReadsLikeACleanOne) {
  std::string wide = "\xFF\xFE";
  for (const char c : kSolutions[0]) wide += {c, '\0'};
  expect({{"", "\xEF\xBB\xBF" + kSolutions[0], "solved"},
          {"", wide, "solved"},
          {"", "\r\n\r\na->b;\r\n\r\nA->C;\r\n  b->C;\r\n\x1A", "solved"},
          {"",
           "A\xC2\xA0–>\xC2\xA0"
           "B\nA‑C\nB — C.",
           "solved"},
          {"",
           "A \x96 B\nA\xA0\x97\xA0"
           "C\nB \x96 C",
           "solved"},
          {"", "\x1B[32mA->B\x1B[0m\nA->C ✓\nB->C", "solved"},
          {"", "1 2.\n1 3.\n2 3.", "solved"}});
}

TEST(Margins, StrictAllowsOnlyMoves) {
  for (const std::string& solution : kSolutions) {
    expect({{"disks=2 strict", "\n " + solution + "\n", "solved"},
            {"disks=2 strict", "Hanoi\n" + solution, "unreadable"},
            {"disks=2 strict", solution + "Done", "unreadable"},
            {"disks=2 strict", solution + "7", "unreadable"},
            {"disks=2 strict", solution + "# done", "unreadable"},
            {"disks=2 strict", "```\n" + solution, "unreadable"}});
  }
  expect({{"disks=2 notation=arrows", kSolutions[4], "unreadable"},
          {"disks=2 notation=pairs", kSolutions[0], "unreadable"}});
}

TEST(Margins, ALongWordIsATitleToItsEnd) {
  expect({{"", std::string(20'000, 'z') + "\n" + kSolutions[0], "solved"}});
}

TEST(Margins, ColumnsCountCharacters) {
  const Location at = verify("«Été»\r\nA→B,\tA→B, B→C").at.value_or(Location{});
  EXPECT_EQ(at.line, 2U);
  EXPECT_EQ(at.column, 6U);
  EXPECT_EQ(at.before + '|' + at.text + '|' + at.after, "A→B,\t|A→B|, B→C");
}

TEST(Margins, InputPastALimitIsRefused) {
  EXPECT_EQ(test::gist(verify(std::string(65, '['))), "over-limit");
  EXPECT_EQ(test::gist(verify("A->B\n" + std::string(2 << 20, '7'))), "over-limit");
  EXPECT_EQ(test::gist(verify(std::string((1 << 20) + 1, '3') + "\n1 2\n1 3\n2 3\n")), "over-limit");
  EXPECT_EQ(test::gist(verify(std::string(65, '[') + "[1,0,1],[2,0,2],[1,1,2]" + std::string(65, ']'))),
            "over-limit");
  std::string backwards;
  while (backwards.size() < 1'300'000) backwards += "B->A\nA->B\n";
  expect({{"disks=1 partial last-first", "B->A\nA->B\n", "legal"}});
  EXPECT_EQ(
      test::gist(hanoi::make_checker(test::settings_of("disks=1 partial last-first"))->verify(backwards)),
      "over-limit");
}

TEST(Margins, ALongLogIsPassedOverUnlessItsLinesAreVeryShort) {
  const auto log_of = [](std::string_view line) {
    std::string log = "A->B\n";
    for (int count = 0; count < 150'000; ++count) log += line;
    return log + "A->C\nB->C\n";
  };
  EXPECT_EQ(test::gist(verify(log_of("busy!\n"))), "solved");
  EXPECT_EQ(test::gist(verify(log_of("#\n"))), "solved");
  EXPECT_EQ(test::gist(verify(log_of("x\n"))), "over-limit");
  EXPECT_EQ(test::gist(verify(log_of("= | ==\n"))), "over-limit");
}

TEST(Margins, ALongRunOfNamesOrDottedNumbersGetsAVerdict) {
  const auto checker = peg::make_checker(test::settings_of("board=english"));
  for (const std::string_view piece : {"d2BA", "12."}) {
    std::string text;
    while (text.size() < 500'000) text += piece;
    EXPECT_FALSE(checker->verify(text).accepted()) << piece;
  }
}

TEST(Margins, ARuleOfAnyLengthMayStandBetweenMoves) {
  EXPECT_EQ(test::gist(verify("A->B\n" + std::string(200'000, '-') + "\nA->C\nB->C\n")), "solved");
}

TEST(Margins, ANewWordingIsFoundAfterALongLog) {
  std::string log;
  for (int line = 0; line < 20'000; ++line)
    log += fmt::format("depth {}, seen {}\n", line + 10, 7 * line + 10);
  const std::string moves = "Mover disco 1 de A a B\nMover disco 2 de A a C\n";
  EXPECT_EQ(test::gist(verify(log + moves + "Mover disco 1 de B a C\n")), "solved");
  EXPECT_EQ(test::gist(verify(log + moves + "Mover disco 1 de A a C\n")), "empty-peg@3");
}

TEST(Streaming, AnEarlyFaultAfterATitleIsJudgedAsInAFile) {
  const auto checker = hanoi::make_checker({{"disks", "3"}});
  const std::string_view answer = "Menu\nA->C\nB->A\nB-z>C\nA-\n{>C\n";
  test::DripSource pipe(answer, 1, 1);
  const Verdict piped = checker->verify(pipe);
  EXPECT_EQ(piped.reason, reasons::kAmbiguous);
  EXPECT_EQ(test::gist(piped), test::gist(checker->verify(answer)));
}

TEST(Streaming, AnIllegalMoveIsReportedBeforeThePipeCloses) {
  for (const char* answer : {"A->B\nA->B\n", "A->B;A->B;", "1 3\n1 3\n", "moves = [[1,0,2],[2,0,2],",
                             "from,to\nA,B\nA,B\n", "Move disk 1 from A to B\nMove disk 2 from A to B\n",
                             "ABABABABABABABABABABABABABABABABABABABABABABABABABABABABABABABABABABAB",
                             "(move d1 d2 p3)\n(move d2 p1 d1)\n"}) {
    test::DripSource pipe(answer, 1, 1);
    EXPECT_EQ(test::gist(hanoi::make_checker({{"disks", "2"}})->verify(pipe)), "larger-on-smaller@2");
    EXPECT_FALSE(pipe.ended()) << answer;
  }
  test::DripSource remarked("A->B\nthinking\nC->A\n", 1, 1);
  EXPECT_EQ(test::gist(hanoi::make_checker({{"disks", "2"}})->verify(remarked)), "empty-peg@2");
  EXPECT_FALSE(remarked.ended());
  test::DripSource pipe("d2-d4\nd2-d4\n", 1, 1);
  EXPECT_EQ(test::gist(peg::make_checker({{"board", "english"}})->verify(pipe)), "no-peg@2");
  EXPECT_FALSE(pipe.ended());
}

}  // namespace
}  // namespace referee::propose
