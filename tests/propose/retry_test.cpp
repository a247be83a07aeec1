// What a refusal offers: the forms that were found, flags that were tried, and hints.
#include <gtest/gtest.h>

#include "referee/hanoi/checker.hpp"
#include "referee/peg/checker.hpp"
#include "support/expect_cases.hpp"

namespace referee::propose {
namespace {

using Strings = std::vector<std::string>;

Verdict on_two_disks(std::string_view answer, Settings settings = {}) {
  settings.set("disks", "2");
  return hanoi::make_checker(settings)->verify(answer);
}

TEST(Retry, ARefusalShowsTheFormsThatWereFound) {
  const Verdict verdict = on_two_disks("A->B\nMove the big disk\nB->C\n");
  EXPECT_EQ(verdict.forms, Strings{"{from}->{to}"});
  EXPECT_EQ(verdict.at.value_or(Location{}).line, 2U);
  EXPECT_EQ(on_two_disks("A->B\nA->C\nB->C\n").forms, Strings{});
}

TEST(Retry, AMistypedWordGetsATemplate) {
  const std::string answer = "Move disk 1 from A to B\nMove disk 2 form A to C\nMove disk 1 from B to C\n";
  const Strings retry = on_two_disks(answer).retry;
  ASSERT_EQ(retry, (Strings{"--template", "Move disk {disk} from {from} to {to}", "--template",
                            "Move disk {disk} form {from} to {to}"}));
  EXPECT_TRUE(on_two_disks(answer, {{"template", retry[1] + '\n' + retry[3]}}).accepted());
}

TEST(Retry, APromptThatRunsIntoTheFirstMoveGetsATemplate) {
  EXPECT_EQ(on_two_disks("Moves for disc 21 -> 2\n1 -> 3\n2 -> 3\n").retry,
            (Strings{"--template", "{from}->{to}", "--template", "Moves for disc 2{from}->{to}"}));
}

TEST(Retry, DrawingsAreOfferedForAGameThatIsToldTwice) {
  const std::string start = "[[2, 1], [], []]\n";
  const std::string drawings = "[[2], [1], []]\n[[], [1], [2]]\n[[], [], [2, 1]]\n";
  EXPECT_EQ(on_two_disks(start + "A->B\nMove the big disk\n" + drawings).retry,
            (Strings{"--notation", "states"}));
}

TEST(Retry, OtherNamesAndAnotherOrderAreOffered) {
  EXPECT_EQ(on_two_disks("B->C\nA->C\nA->B\n").retry, Strings{"--last-first"});
  EXPECT_EQ(on_two_disks("Move disk K from A to B\nMove disk G from A to C\nMove disk K from B to C\n").retry,
            (Strings{"--disk-names", "k,g"}));
}

TEST(Retry, PegsThatAreUnknownWordsGetTheirNames) {
  const std::string start = "Tårnet i Hanoi\nFra GRÅ til SORT.\nFra GRÅ til GUL.\n";
  EXPECT_EQ(on_two_disks(start + "Fra SORT til GUL.\n").retry, (Strings{"--peg-names", "GRÅ,SORT,GUL"}));
  EXPECT_EQ(on_two_disks(start + "Fra GUL til SORT.\n").retry, Strings{});
}

TEST(Retry, OnlyALineThatCannotBeAMoveIsOfferedToIgnore) {
  const std::string banner = "H   H A   A NN  N O   O  II\n";
  const std::string moves = "left -> middle\nleft -> right\nmiddle -> right\n";
  EXPECT_EQ(on_two_disks(banner + moves).retry, (Strings{"--ignore", "H   H A   A NN  N O   O  II"}));
  for (const char* line :
       {"C nach A via B", "None->None", "Do not move disk 1 from A to C", "Move the disk back", "..."}) {
    const Verdict verdict = on_two_disks(std::string("A->B\n") + line + "\nA->C\nB->C\n");
    EXPECT_EQ(verdict.outcome(), Outcome::Malformed) << line;
    EXPECT_EQ(verdict.retry, Strings{}) << line;
  }
}

TEST(Retry, NoneTurnsALoneMoveRound) {
  const Verdict verdict = hanoi::make_checker(test::settings_of("disks=1"))->verify("3 1\n");
  EXPECT_FALSE(verdict.accepted());
  EXPECT_TRUE(verdict.retry.empty());
}

TEST(Retry, NoneDropsAnActionOrAColumn) {
  for (const char* answer :
       {"(move d1 d2 p2)\n(move d2 p1 p3)\n(move d1 p2 d2)\n(unstack d1 d2)\n",
        "from,to,from2,to2\nA,B,C,A\nA,C,C,A\nB,C,C,A\n", "move,from,to\n3->1,A,B\n3->1,A,C\n3->1,B,C\n"}) {
    const Verdict verdict = on_two_disks(answer);
    EXPECT_EQ(verdict.outcome(), Outcome::Malformed) << answer;
    EXPECT_EQ(verdict.retry, Strings{}) << answer;
  }
}

TEST(Retry, AProgramIsToldToBeRun) {
  for (const char* source :
       {"import java.util.*;\nclass H {\n void h(char a, char b) {}\n}\n",
        "def hanoi(n, a, b, c):\n    print(n)\n", "#include <stdio.h>\nint main() {}\n"}) {
    const Strings hints = on_two_disks(source).hints;
    ASSERT_EQ(hints.size(), 1U) << source;
    EXPECT_NE(hints[0].find("--run"), std::string::npos);
  }
}

TEST(Retry, ASolutionOfAnotherSizeSaysSo) {
  const std::string three = "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n";
  for (const auto& [disks, hint] : {std::pair{"4", "this solves 3 disks, and 4 were asked"},
                                    {"2", "this solves 3 disks, and 2 were asked"}}) {
    const Verdict verdict = hanoi::make_checker({{"disks", disks}})->verify(three);
    EXPECT_EQ(verdict.outcome(), Outcome::Rejected);
    EXPECT_EQ(verdict.hints, Strings{hint});
  }
}

TEST(Complete, LettersThatTouchMayBeInEitherCase) {
  for (const char* answer : {"ab ac bc", "AB AC BC"})
    EXPECT_TRUE(on_two_disks(answer, {{"template", "{from}{to}"}, {"complete", "true"}}).accepted())
        << answer;
}

TEST(Doubts, NoAnswerIsAccusedForTextThatWasMisread) {
  test::expect_cases(
      hanoi::make_checker, "disks=2",
      {{"", "Moves for disc 21 -> 2\n1 -> 3\n2 -> 3\n", "ambiguous"},
       {"", "A->B\nA->C\nB->C\nStep 1: A->B\nStep 2: A->C\nStep 3: B->C\n", "ambiguous"},
       {"", "A->B\nA->C\nB->C\nA->B\n", "empty-peg@4"},
       {"", "history: [[0, 1]]\nhistory: [[0, 1], [0, 2]]\nhistory: [[0, 1], [0, 2], [1, 2]]\n", "ambiguous"},
       {"", "% see C\n- \n  % see B\n", "no-moves"},
       {"", "dest,orig\nB,A\nC,A\nC,B\n", "solved"},
       {"", "03\n01 02\n01 03\n02 03\n", "solved"},
       {"", " 1    \n 2    \n------\n 2 1  \n------\n   1 2\n------\n     1\n     2\n------\n", "solved"},
       {"", "Towers: 'A'(Source) 'B'(Auxiliary) 'C'(Destination)\nA->B\nA->C\nB->C\n", "solved"},
       {"", "Moving from a: [2, 1] to c: []\nMoving from a: [2] to c: []\nMoving from a: [2, 1] to c: [2]\n",
        "ambiguous"},
       {"", "Start:\n A: [2, 1]\n B: []\n C: []\nA->B\nA->C\nB->C\n", "solved"},
       {"", "A->B\nA->C\nB->C\nFinal: [[2,1],[],[]]\n", "wrong-position@3"},
       {"disks=2 extract", "|From|To|\n|-|-|\n|0|1|\n|0|2|\n|1|2|\n", "solved"}});
  test::expect_cases(peg::make_checker, "board=line4 vacate=c1",
                     {{"", "1-3\n4-2\n3 - 2 = 1\n", "solved"}, {"", std::string(60, '3'), "no-moves"}});
}

}  // namespace
}  // namespace referee::propose
