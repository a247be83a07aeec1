// Replies in plain English, put together from the parts that language models use.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <random>

#include "referee/hanoi/checker.hpp"
#include "referee/peg/checker.hpp"
#include "support/expect_cases.hpp"

namespace referee::propose {
namespace {

using Three = std::array<std::string_view, 3>;
using Numbers = std::array<std::size_t, 3>;

/// The disk, the start and the end.
constexpr std::array<Numbers, 7> kThreeDisks{
    {{0, 0, 2}, {1, 0, 1}, {0, 2, 1}, {2, 0, 2}, {0, 1, 0}, {1, 1, 2}, {0, 0, 2}}};

/// The row and column of each hole that a jump starts from, passes over and lands in.
constexpr std::array<std::string_view, 9> kEnglishJumps{"353433", "544434", "464544", "434445", "263646",
                                                        "414243", "625242", "464544", "434241"};

constexpr std::array kLayouts{"{0}. {1}\n", "- {1}.\n",       "Step {0}: {1}\n", "**Move {0}:** {1}\n",
                              "{1}\n",      "{0}. **{1}**\n", "| {0} | {1}. |\n"};

std::string reply_of(const std::vector<std::string>& moves, std::string_view layout) {
  std::string reply = "Here is the solution:\n\n";
  if (layout[0] == '|') reply += "| Step | Action |\n|---|---|\n";
  for (std::size_t index = 0; index < moves.size(); ++index)
    reply += fmt::format(fmt::runtime(layout), index + 1, moves[index]);
  return reply + "\nThat is all.\n";
}

/// The reply is accepted, and rejected once it lacks its fifth move.
void expect_true_verdicts(const Checker& checker, std::vector<std::string> moves, std::string_view layout) {
  const std::string right = reply_of(moves, layout);
  EXPECT_EQ(checker.verify(right).outcome(), Outcome::Accepted) << right;
  moves.erase(moves.begin() + 4);
  const std::string wrong = reply_of(moves, layout);
  EXPECT_EQ(checker.verify(wrong).outcome(), Outcome::Rejected) << wrong;
}

TEST(Sentences, HanoiIsReadInAnyMixOfTheUsualParts) {
  constexpr std::array<Three, 8> kDisks{
      {{"disk 1", "disk 2", "disk 3"},
       {"the smallest disk", "the medium disk", "the largest disk"},
       {"small disk", "middle disk", "large disk"},
       {"disk 1 (smallest)", "disk 2 (middle)", "disk 3 (largest)"},
       {"the smallest disk (1)", "the medium disk (2)", "the largest disk (3)"},
       {"the smallest disk (disk 1)", "the medium disk (disk 2)", "the largest disk (disk 3)"},
       {"the 1st disk", "the 2nd disk", "the 3rd disk"},
       {"disk S", "disk M", "disk L"}}};
  constexpr std::array<Three, 6> kPegs{{{"A", "B", "C"},
                                        {"rod 1", "rod 2", "rod 3"},
                                        {"Left", "Middle", "Right"},
                                        {"Source", "Auxiliary", "Destination"},
                                        {"the leftmost stick", "the center stick", "the rightmost stick"},
                                        {"A (source)", "B (spare)", "C (target)"}}};
  constexpr std::array kWordings{"Move {0} from {1} to {2}", "Move {0} to {2}", "Move {0}: {1} → {2}",
                                 "Take {0} from {1} and place it on {2}"};
  const auto checker = hanoi::make_checker(test::settings_of("disks=3 extract"));
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const Three& disks = kDisks[random() % kDisks.size()];
    const Three& pegs = kPegs[random() % kPegs.size()];
    const char* const wording = kWordings[random() % kWordings.size()];
    std::vector<std::string> moves;
    moves.reserve(kThreeDisks.size());
    for (const auto [disk, from, to] : kThreeDisks)
      moves.push_back(fmt::format(fmt::runtime(wording), disks[disk], pegs[from], pegs[to]));
    expect_true_verdicts(*checker, moves, kLayouts[random() % kLayouts.size()]);
  }
}

TEST(Sentences, PegSolitaireIsReadInAnyMixOfTheUsualParts) {
  constexpr std::array kHoles{"({0},{1})", "r{0}c{1}", "{2}{3}", "**{2}{3}**", "hole `{2}{3}`"};
  constexpr std::array kWordings{"{0} → {2}", "Jump from {0} over {1} to {2}", "{0} → {2} (remove {1})",
                                 "Move the peg from {0} to {2}, removing the peg at {1}",
                                 "{0} → {2} (20 pegs left)"};
  const auto checker = peg::make_checker(test::settings_of("board=english at-least=9 extract"));
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    const char* const hole = kHoles[random() % kHoles.size()];
    const char* const wording = kWordings[random() % kWordings.size()];
    const auto name = [hole](std::string_view cell) {
      return fmt::format(fmt::runtime(hole), cell[0], cell[1], static_cast<char>(cell[1] - '0' + 'a'),
                         cell[0] - '0' + 1);
    };
    std::vector<std::string> moves;
    moves.reserve(kEnglishJumps.size());
    for (const std::string_view jump : kEnglishJumps)
      moves.push_back(
          fmt::format(fmt::runtime(wording), name(jump), name(jump.substr(2)), name(jump.substr(4))));
    expect_true_verdicts(*checker, moves, kLayouts[random() % kLayouts.size()]);
  }
}

TEST(Sentences, EachNameOfADiskMustBeTrue) {
  test::expect_cases(
      hanoi::make_checker, "disks=3 partial",
      {{"", "Move disk 1 (smallest) from A to C", "legal"},
       {"", "Move disk 1 (largest) from A to C", "unreadable"},
       {"", "Move the large disk to C", "wrong-disk@1"},
       {"", "Move disk L from A to C", "wrong-disk@1"},
       {"", "Move the small disk to C\nMove the small disk onto the middle disk", "unreadable"},
       {"", "Move the smallest disk (very light) from A to C", "legal"},
       {"", "Move the smallest disk (never ever) from A to C", "unreadable"},
       {"", "A -> C\nA -> B\nC -> B (on top of disk 2)", "legal"},
       {"", "1 -> 3\n1 -> 2\n3 -> 2 (on top of Disk 2 and Disk 3)", "legal"}});
}

TEST(Sentences, ACountInABoxOrAHeadingTakesNothingFromTheMoves) {
  test::expect_cases(hanoi::make_checker, "disks=2 extract",
                     {{"", "A->B\nA->C\nB->C\n\nFinal Answer:\n$$\n\\boxed{3}\n$$\n", "solved"},
                      {"", "A->B\nA->C\nB->C\n\nFinal Answer:\n", "cut-off"},
                      {"disks=3 extract",
                       "A->C\nA->B\nC->B\nA->C\n\nAgain, the example is alike:\nWe verify "
                       "it\n\nB->A\nB->C\nA->C\nA->B\nB->C\n",
                       "ambiguous"}});
}

TEST(Sentences, AHeadingThatSumsUpItsMovesIsNoMove) {
  const auto checker = hanoi::make_checker(test::settings_of("disks=3 extract"));
  constexpr Three kTasks{"Move 2 disks from A to B", "Move disk 3 from A to C", "Move 2 disks from B to C"};
  for (const char* heading :
       {"**Phase {0}: {1}**\n", "**Step {0}: {1}**\n", "### Part {0}: {1}\n", "{0}. **{1}**:\n", "{1}:\n"}) {
    for (const char* layout : {"{0}. Move disk {1} from {2} to {3}\n", "- {2} → {3}\n"}) {
      std::vector<std::string> lines;
      for (std::size_t index = 0, part = 0; index < kThreeDisks.size(); ++index) {
        const auto [disk, from, to] = kThreeDisks[index];
        std::string& line = lines.emplace_back();
        if (index == 0 || index == 3 || index == 4) {
          line = '\n' + fmt::format(fmt::runtime(heading), part + 1, kTasks[part]);
          ++part;
        }
        line += fmt::format(fmt::runtime(layout), index + 1, disk + 1, "ABC"[from], "ABC"[to]);
      }
      EXPECT_TRUE(checker->verify(joined(lines, "")).accepted()) << joined(lines, "");
      lines.erase(lines.begin() + 5);
      EXPECT_FALSE(checker->verify(joined(lines, "")).accepted()) << joined(lines, "");
    }
  }
}

TEST(Sentences, APlanOrASummaryIsNoMoveButAStepInBoldIs) {
  const std::string moves =
      "- Move disk 1 from A to B\n- Move disk 2 from A to C\n- Move disk 1 from B to C\n";
  const std::string plan =
      "- Move n-1 disks from A to B\n- Move the largest disk from A to C\n- Move n-1 disks from B to C\n\n";
  test::expect_cases(
      hanoi::make_checker, "disks=2 extract",
      {{"", plan + moves, "solved"},
       {"", moves + "\nSo the answer is 3 moves, from A to C.\n", "solved"},
       {"", "Step 1: A->B\n**Step 2: A->C**\nStep 3: B->C\n", "solved"},
       {"", "Step 1: A->B\n**Step 2: A->B**\nStep 3: A->C\nStep 4: B->C\n", "larger-on-smaller@2"},
       {"", "1. A->B (now 2 disks stand apart)\n2. A->C\n3. B->C\n", "solved"}});
}

TEST(Sentences, TheDiskThatIsLandedOnMayComeBeforeItsPeg) {
  const std::string start = "Move the small disk to peg B.\nMove the large disk to peg C.\n";
  for (const std::string last :
       {"Move the small disk onto the large disk (peg ", "Move disk 1 on top of disk 2 (peg "})
    hanoi::expect_replies(
        {{"", start + last + "C).\n", "solved"}, {"", start + last + "A).\n", "goal-not-met"}});
}

TEST(Sentences, AMoveMayHaveCommasButStaysInItsSentence) {
  hanoi::expect(
      {{"", "Move a disk, from A, to B\nMove a disk, from A, to C\nMove a disk, from B, to C\n", "solved"},
       {"",
        "It takes three moves. First, move the small disk from A to B. After that, move the large disk from "
        "A to C. Finally, move the small disk from B to C.",
        "solved"}});
}

TEST(Sentences, AMoveMayGoBackToAPegButNotOnToAnother) {
  const auto ending = [](const std::string& last) {
    return "Move disk 1 from A to B\nMove disk 2 from A to C\n" + last;
  };
  for (const std::string flags : {"disks=2", "disks=2 extract"})
    hanoi::expect({{flags, ending("Move disk 1 from B back to C"), "solved"},
                   {flags, ending("Move disk 1 from B back to A"), "goal-not-met"},
                   {flags, ending("Move disk 1 from B to C and back to B"), "unreadable"},
                   {flags, ending("Move disk 1 from B to C, and then on to A"), "unreadable"},
                   {flags, ending("Move disk 1 from B to C <- both are now on C"), "solved"}});
  hanoi::expect(
      {{"", "1 2\n1 3\n2 3\nback to 1\n", "unreadable"}, {"", "1 2\n1 3\n2 3 (back to 1)\n", "unreadable"}});
}

TEST(Sentences, AnOrdinalThatOpensOneIsNoDisk) {
  hanoi::expect_replies(
      {{"",
        "First, move disk 1 from A to B.\nSecond, move disk 2 from A to C.\nThird, move disk 1 from B to "
        "C.\n",
        "solved"},
       {"",
        "First move: disk 1 from A to B\nSecond move: disk 2 from A to C\nThird move: disk 1 from B to C\n",
        "solved"}});
  test::expect_cases(peg::make_checker, "board=english partial",
                     {{"", "[Move 5 3 up, Move 4 1 right, Move 6 2 up]", "legal"}});
}

TEST(Sentences, AnAimIsNoMove) {
  hanoi::expect_replies({{"",
                          "To move Disk 2 to C, clear it.\nACTION\nMove disk 1 from A to B\nAIM\n"
                          "To move Disk 2 to C.\nACTION\nMove disk 2 from A to C\nAIM\n"
                          "To move Disk 1 to C.\nACTION\nMove disk 1 from B to C\n",
                          "solved"}});
}

TEST(Sentences, AMoveKeepsItsLineWhateverStacksFollow) {
  const std::array stacks{"A: [2] | B: [1] | C: []", "A: [] | B: [1] | C: [2]", "A: [] | B: [] | C: [2, 1]"};
  for (const char* wording :
       {"- \\({1} \\rightarrow {2}\\)\n  State: {3}\n", "\\({1} \\to {2}\\) → State: {3}\n",
        "Move the top disk ({0}) from {1} to {2}  ({3})\n", "Move the {4} disk to peg {2}.  ({3})\n"}) {
    const auto line = [&](int disk, char from, char to, std::size_t step) {
      return fmt::format(fmt::runtime(wording), disk, from, to, stacks[step], disk == 1 ? "small" : "large");
    };
    const std::string start = line(1, 'A', 'B', 0) + line(2, 'A', 'C', 1);
    hanoi::expect_replies({{"", start + line(1, 'B', 'C', 2), "solved"},
                           {"", start + line(1, 'B', 'C', 0), "wrong-position@3"}});
  }
}

TEST(Sentences, ATableNeedsNoBarsAtItsEdges) {
  hanoi::expect_replies(
      {{"",
        "Turn | Disk | Origin | Target | Notes\n--- | --- | --- | --- | ---\n1 | 1 | A | B | Disk 1 is now "
        "on B\n"
        "2 | 2 | A | C | Only legal move\n3 | 1 | B | C | \n",
        "solved"},
       {"",
        "Step | Move | Peg A | Peg B | Peg C\n--- | --- | --- | --- | ---\n1 | Disk 1: A → B | 2 | 1 | \n"
        "2 | Disk 2: A → C |  | 1 | 2\n3 | Disk 1: B → C |  |  | 2 1\n",
        "solved"},
       {"", "Move | Disk | Path\n--- | --- | ---\n1 | 1 | A → B\n2 | 2 | A → C\n3 | 1 | A → C\n",
        "empty-peg@3"}});
}

TEST(Sentences, AHeaderInBoldIsNoDrawing) {
  hanoi::expect_replies(
      {{"disks=4 extract partial",
        "| **Step** | **Disk Moved** | **From Peg** | **To Peg** | **State** |\n| --- | --- | --- | --- | "
        "--- |\n"
        "| 1 | 1 | A | B | A: [4, 3, 2], B: [1], C: [] |\n| 2 | 2 | A | C | A: [4, 3], B: [1], C: [2] |\n",
        "legal"}});
}

TEST(Sentences, StacksMayFollowAMoveOnItsLineOrSayEmpty) {
  for (const std::string gap : {"  ", " => ", " — ", ". ", " | "}) {
    const std::string start = fmt::format(
        "1. Move disk 1 from A to B{0}A=[2], B=[1], C=[]\n2. Move disk 2 from A to C{0}A=[], B=[1], C=[2]\n"
        "3. Move disk 1 from B to C{0}",
        gap);
    test::expect_cases(hanoi::make_checker, "disks=2",
                       {{"", start + "A=[], B=[], C=[2,1]\n", "solved"},
                        {"", start + "A=[2,1], B=[], C=[]\n", "wrong-position@3"}});
  }
  test::expect_cases(hanoi::make_checker, "disks=2 partial",
                     {{"", "1 -> 2\n1: 2\n2: 1\n3: (empty)\n1 -> 3\n1: (empty)\n2: 1\n3: 2\n", "legal"}});
}

TEST(OtherNames, AMoveInThemIsNeverPassedOver) {
  constexpr std::array<Three, 6> kPegs{{{"A", "B", "C"},
                                        {"a", "b", "c"},
                                        {"0", "1", "2"},
                                        {"L", "M", "R"},
                                        {"left", "middle", "right"},
                                        {"peg1", "peg2", "peg3"}}};
  const auto checker = hanoi::make_checker({{"disks", "3"}});
  for (const Three& own : kPegs) {
    std::string solution;
    for (const auto [disk, from, to] : kThreeDisks) solution += fmt::format("{} -> {}\n", own[from], own[to]);
    ASSERT_TRUE(checker->verify(solution).accepted()) << solution;
    for (const Three& other : kPegs) {
      for (const char* wording :
           {"{0} {1}", "1 {0} {1}", "{0} to {1}", "1: {0}-{1}", "| 1 | {0} | {1} |", R"(["{0}","{1}"])",
            "From {0} to {1}", "moves = [[1,{0},{1}],[1,{1},{0}]]"}) {
        const std::string answer = solution + fmt::format(fmt::runtime(wording), other[2], other[0]);
        const Verdict verdict = checker->verify(answer);
        EXPECT_FALSE(verdict.accepted() && verdict.moves == 7) << answer;
      }
    }
  }
}

TEST(OtherNames, NorIsOneInTheUsualNamesAndUnknownWords) {
  test::expect_cases(hanoi::make_checker, "disks=2",
                     {{"", "A->B\nA->C\nB->C\nBewege Scheibe von 3 nach 1\n", "unreadable"},
                      {"", "1->2\n1->3\n2->3\nC direginden A diregine tasi\n", "unreadable"},
                      {"", "A->B\nA->C\nB->C\nLab 2, Exercise 1\n", "solved"}});
}

}  // namespace
}  // namespace referee::propose
