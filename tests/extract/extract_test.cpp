#include <fmt/format.h>
#include <gtest/gtest.h>

#include "referee/core/limits.hpp"
#include "referee/hanoi/checker.hpp"
#include "referee/peg/checker.hpp"
#include "support/hanoi_cases.hpp"

namespace referee::extract {
namespace {

using hanoi::expect_replies;

using namespace std::string_literals;

/// Each kind of final answer, with `last` as the peg on which its second move ends.
std::vector<std::string> answers(char last) {
  const std::string moves = "A->B\nA->"s + last + "\nB->C\n";
  return {"moves = [[1,0,1],[2,0,"s + static_cast<char>(last - 'A' + '0') + "],[1,1,2]]\n",
          "<answer>\n" + moves + "</answer>\n", "```text\n" + moves + "```\n",
          "| From | To |\n|---|---|\n| A | B |\n| A | "s + last + " |\n| B | C |\n", moves};
}

TEST(Extract, ALastAnswerThatOpensBadlyIsStillTheLast) {
  const std::string draft = "A draft:\n```\nA->B\nA->C\nB->C\n```\nAnd now:\n";
  expect_replies({{"", draft, "solved"},
                  {"", draft + "```\n[..., [2,0,2], [1,1,2]]\n```\n", "abridged"},
                  {"", draft + "```\nNone->None\nA->C\nB->C\n```\n", "unreadable"},
                  {"", draft + "```\nA->\nA->C\nB->C\n```\n", "unreadable"},
                  {"", draft + "```python\nimport x\nmoves = [None, [2,0,2], [1,1,2]]\n```\n", "unreadable"},
                  {"", draft + "[null, [2,0,2], [1,1,2]]\n", "unreadable"},
                  {"", draft + R"([{"from":"A"}, {"from":"A","to":"C"}])", "unreadable"}});
}

TEST(Extract, ARunInOtherWordsIsTakenToItsLastLine) {
  const std::string start = "Mover disco 1 de A a B\nMover disco 2 de A a C\n";
  expect_replies({{"", start + "Mover disco 1 de B a C\n", "solved"},
                  {"", start + "Mover disco 1 de B a C\nMover disco 1 de C a A\n", "goal-not-met"}});
}

TEST(Extract, ATableMayCaptionItsPhases) {
  const std::string table =
      "| Step | From | To |\n|-|-|-|\n| **Phase 1: clear A** | | |\n| 1 | A | B |\n| Phase 2 | | |\n| 2 | A "
      "| C |\n| 3 | B | C |\n";
  test::expect_cases(hanoi::make_checker, "disks=2",
                     {{"", table, "solved"}, {"disks=2 extract", "So:\n" + table, "solved"}});
}

TEST(Extract, TheLastAnswerCountsWhateverItsKindAndWhetherOrNotItIsRight) {
  for (const char* between :
       {"\nActually, let me redo that.\n\n", "\n## Final answer\n\n", "\nSo the moves are:\n"}) {
    for (std::size_t first = 0; first < 5; ++first) {
      for (std::size_t last = 0; last < 5; ++last) {
        const auto reply = [&](char draft, char final) {
          return "Let me think.\n\n" + answers(draft)[first] + between + answers(final)[last] +
                 "\nHope it helps!";
        };
        expect_replies({{"", reply('B', 'C'), "solved"}, {"", reply('C', 'B'), "larger-on-smaller@2"}});
      }
    }
  }
}

TEST(Extract, ABrokenLastAnswerDoesNotLetADraftThrough) {
  for (const std::string& draft : answers('C')) {
    const std::string reply = draft + "\nFinal answer:\n";
    expect_replies({{"", reply + "moves = [[1,0,1],[2,0", "cut-off"},
                    {"", reply, "cut-off"},
                    {"", reply + "moves = [", "cut-off"},
                    {"", reply + "moves = []", "goal-not-met"},
                    {"", reply + "moves = [[1,0,1], ..., [1,1,2]]", "abridged"},
                    {"", reply + "moves = [\n[1,0,1],\n# ... and so on\n[1,1,2]\n[1,1,2]]", "abridged"},
                    {"", reply + "moves = [[1,0,1],[2,0,1], ...]", "larger-on-smaller@2"},
                    {"", reply + "<answer></answer>", "goal-not-met"},
                    {"", reply + "<answer>I cannot.</answer>", "no-moves"},
                    {"", reply + "<answer>\nA->B\n", "cut-off"},
                    {"", reply + "```\nA->B\n", "cut-off"},
                    {"", reply + "```\n", "cut-off"},
                    {"", reply + "A->C", "goal-not-met"},
                    {"", reply + "A->B\n...\nB->C\n", "abridged"},
                    {"", reply + "A->B\nA->C\nB->C\nC->", "cut-off"},
                    {"", reply + "Move disk 1 from", "cut-off"},
                    {"", reply + "moves =", "cut-off"},
                    {"", reply + "```\n```\n", "cut-off"},
                    {"", reply + "| Step | From | To |\n|---|---|---|\n", "cut-off"},
                    {"", draft + "\nFinal answer: impossible", "cut-off"},
                    {"", draft + "\nFinal answer: 3 moves", "solved"},
                    {"", draft + "\nFinal answer: A->C", "goal-not-met"},
                    {"", draft + "\nMy final answer is A->C, A->B, C->B.", "goal-not-met"},
                    {"", draft + "\n<final_answer>A->C</final_answer>", "goal-not-met"},
                    {"", draft + "\nSo:\nresult = [[1,0,2],[2,0,1],[1,2,1]]", "goal-not-met"},
                    {"", draft + "\nHaving checked it:\nA->C\nA->B\nC->B",
                     draft.starts_with("moves") || draft.starts_with("<answer") ? "solved" : "goal-not-met"},
                    {"", reply + "moves = [[1,0,1],[2,0,2],[1,1,2]] + [[1,2,0]]", "unreadable"},
                    {"", reply + "1. A->B\n2. A->C\n3. B->C\n4. Move disk 1 fr", "unreadable"},
                    {"", reply + "<think>Hmm, maybe", "cut-off"}});
  }
}

TEST(Extract, ReasoningCodeTemplatesAndCommentaryAreNotAnswers) {
  for (const std::string& answer : answers('C')) {
    for (const char* after :
         {"<think>moves = [[9,9,9]]</think>", "```python\ndef f(n):\n    moves = []\n    return moves\n```",
          "The format is moves = [[disk id, from peg, to peg], ...].", "I put it in <answer></answer> tags.",
          "```python\nmoves = []\nhanoi(2, 0, 2, 1, moves)\n```", "</s>",
          "The key step:\n\nMove disk 2 from A to C",
          "Here [1, 0, 1] means: move disk 1 from peg 0 to peg 1.",
          "It moves the top disks (A, B, C) from L to R, then the rest", "Verification:\n\n1. A->B\n2. A->C",
          "```\nA: []\nB: []\nC: [2, 1]\n```"}) {
      expect_replies({{"", answer + "\n" + after + "\n", "solved"}});
    }
    expect_replies({{"", "C->A\nC->B</think>\n" + answer, "solved"},
                    {"", "<think>" + answer + "</think>Sorry.", "no-moves"}});
  }
}

TEST(Extract, NumberedMovesRunOnAcrossHeadings) {
  expect_replies(
      {{"", "### Clear it\n1. A->B\n\n### The big one\n2. A->C\nThen finish.\n3. B->C\n", "solved"},
       {"", "1. A->B\n2. A->C\nThen finish.\n4. B->C\n", "solved"},
       {"",
        "| # | From | To |\n|-|-|-|\n| **Phase 1: A to B** |\n| 1 | A | B |\n\nNext:\n\n| # | From | To "
        "|\n|-|-|-|\n| 2 | A | C |\n| **Phase 3** | | |\n| 3 | B | C |\n",
        "solved"},
       {"", "| # | From | To |\n|-|-|-|\n| 1 | A | B |\n| 2 | oops |  ? |\n| 3 | A | C |\n| 4 | B | C |\n",
        "unreadable"},
       {"", "Plan:\n\nMove disk 2 from A to C\n\nLet me check the pattern.\n\nA->B\nA->C\nB->C\n", "solved"},
       {"", "Output:\n3\n1 2\n1 3\n2 3\nBye", "solved"},
       {"", "Output:\n4\n1 2\n1 3\n2 3\nBye", "wrong-count"},
       {"", "Here:\n[\n [1,0,1],\n [2,0,2],\n [1,1,2]\n]\nBye", "solved"},
       {"", "States:\n[2,1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2,1]\n", "solved"}});
}

TEST(Extract, PartsBetweenHeadingsRemarksOrPositionsAreOneAnswer) {
  expect_replies(
      {{"", "Go.\n\nA->B\nNow: A holds [2], B holds [1]\n\nA->C\nNow: C holds [2]\n\nB->C\nDone!\n",
        "solved"},
       {"", "### Clear the way\n- A->B\n\n### Finish\n- A->C\n- B->C\n", "solved"},
       {"", "First:\n```\nA->B\n```\nThat frees it.\n```\nA->C\nB->C\n```\n", "solved"},
       {"", "A->B\nNow: A holds [2], B holds [1], C holds []\nA->C\nB->C\n", "solved"},
       {"", "A->B\nA->C\nB->C\nNow: A holds [], B holds [], C holds [2,1]\nA->B\n", "empty-peg@4"},
       {"", "So.\nAction: A->B\nAction: A->C\nNow: A holds [], B holds [1], C holds [2]\nAction: B->C\n",
        "solved"},
       {"", "So.\nAction: A->B\nAction: A->C\nAction: B->C\nAction: B->C\n", "empty-peg@4"},
       {"", "### Clear the way\n- A->B\n\n### Finish\n- A->C\n", "goal-not-met"},
       {"", "### Clear the way\n- B->A\n\n### Finish\n- A->C\n", "empty-peg@1"},
       {"", "### Clear the way\n- A->B\n\n### Finish\n- A->C\n- A->C\n", "ambiguous"},
       {"", "A->B\n\nActually, it goes like so.\n\nA->C\nB->C\n", "empty-peg@2"},
       {"", "A->B\n\nThat frees it.\n\n<answer>A->C\nB->C</answer>", "empty-peg@2"}});
}

TEST(Extract, RivalAttemptsAreNeverJoined) {
  expect_replies({{"", "Attempt 1:\nA->B\nA->C\n\nAttempt 2:\nB->C\nB->A\n", "empty-peg@1"},
                  {"", "Attempt 1:\nA->B\n\nAttempt 2:\nA->C\nB->C\n", "empty-peg@2"},
                  {"", "Option A:\nA->B\n\nOption B:\nA->C\nB->C\n", "empty-peg@2"}});
}

TEST(Extract, TablesSideBySideAreReadInTheOrderOfTheirSteps) {
  const std::string head = "|Step|From|To|Step|From|To|\n|-|-|-|-|-|-|\n";
  expect_replies(
      {{"", head + "|1|A|B|3|B|C|\n|2|A|C| | | |\n", "solved"},
       {"", head + "|1|A|B|2|A|C|\n|3|B|C|\n", "solved"},
       {"", "| # | Move | | # | Move |\n|-|-|-|-|-|\n| 1 | A->B | | 3 | B->C |\n| 2 | A->C | | | |\n",
        "solved"},
       {"", head + "|1|A|B|3|B|C|\n|2|A|C|4|A|C|\n", "empty-peg@4"},
       {"", head + "|1|A|B|3|B|C|\n|2|A|C| |A|C|\n", "unreadable"},
       {"", head + "|1|A|B|3|B|C|\n|2|A|C|3|A|C|\n", "unreadable"}});
  const Verdict verdict = hanoi::make_checker(test::settings_of("disks=2 extract"))
                              ->verify("So:\n" + head + "|1|A|B|3|A|C|\n|2|A|C| | | |\n");
  EXPECT_EQ(verdict.at.value_or(Location{}).line, 4U);
  EXPECT_EQ(verdict.at.value_or(Location{}).column, 7U);
}

TEST(Extract, ANumberAfterAHashOrADiskBeforeADashIsNoStumblingBlock) {
  expect_replies({{"", "moves = [\n[1,0,1], #9\n[2,0,2], #10\n[1,1,2] #11\n]", "solved"},
                  {"", "(A,B) #2 (A,C) #3 (B,C) #4 (A,C)", "cut-off"},
                  {"", "1. A — left → middle\n2. B — left → right\n3. A — middle → right\n", "solved"},
                  {"", "1. A - from left to middle\n2. A - from left to right\n", "wrong-disk@2"},
                  {"", "<answer>A - B -> C</answer>", "empty-peg@1"}});
}

TEST(Extract, TheVerdictNamesTheSpanAndKeepsTheFilesLines) {
  const Verdict verdict = hanoi::make_checker(test::settings_of("disks=2 extract"))
                              ->verify("<think>\né\n</think>\nSo: <answer>A->B, A->B\nB->C</answer>");
  const Extract span = verdict.extract.value_or(Extract{});
  EXPECT_EQ(span.kind, "answer-tag");
  EXPECT_EQ(span.first_line, 4U);
  EXPECT_EQ(span.last_line, 5U);
  EXPECT_EQ(verdict.at.value_or(Location{}).line, 4U);
  EXPECT_EQ(verdict.at.value_or(Location{}).column, 19U);
}

TEST(Extract, ARecordInAFenceMayHaveALineForEachField) {
  const auto records = [](std::string_view form, std::string_view last) {
    return fmt::format("We go from A to C.\n```\n{}{}{}```\n", fmt::format(fmt::runtime(form), "A", "B"),
                       fmt::format(fmt::runtime(form), "A", "C"), fmt::format(fmt::runtime(form), last, "C"));
  };
  for (const char* form : {"- from: {}\n  to: {}\n", "{{\n  \"from\": \"{}\",\n  \"to\": \"{}\"\n}},\n"})
    expect_replies({{"", records(form, "B"), "solved"}, {"", records(form, "A"), "empty-peg@3"}});
}

TEST(Extract, AReplyInWhichNoListStandsOutIsReadWhole) {
  expect_replies(
      {{"",
        "It is quick. First, move disk 1 from A to B. Next, move disk 2 from A to C. Finally, move disk 1 "
        "from B to C.",
        "solved"},
       {"", "It is: (1) move disk 1 from A to B; (2) move disk 2 from A to C; (3) move disk 1 from B to A.",
        "goal-not-met"},
       {"", "With two letters a move:\n\nAB AC BC\n\nThat is optimal.\n", "solved"},
       {"", "With two letters a move:\n\nAB AC BC\n\nAnd then move it back from C to A.\n", "unreadable"},
       {"", "I would think so. Move disk 1 from A to B. The rest is easy.", "no-moves"}});
}

TEST(Extract, ProseThatSpeaksOfMovingIsNoPartOfTheList) {
  const std::string moves = "1. A->B\n2. A->C\n3. B->C\n";
  expect_replies(
      {{"",
        "The rules are simple: move one disk at a time.\n\nSo:\n\n* Move A to B\n* Move A to C\n* Move B to "
        "C\n",
        "solved"},
       {"", "Notation: D1 is the smallest disk and D2 the largest. \"X → Y\" is a move.\n\n" + moves,
        "solved"},
       {"", "In my last answer, step 3 moved disk 2 from A to C too soon. Here it is:\n\n" + moves, "solved"},
       {"", moves + "\n**Summary:** A->B, A->C, B->C\n", "solved"},
       {"", moves + "\nC->A\n", "goal-not-met"}});
}

TEST(Extract, PartsInOtherWordsAreJoinedEvenIfOneIsASingleMove) {
  expect_replies({{"disks=3 extract",
                   "### Teil 1\n1. Stab A auf Stab C\n2. Stab A auf Stab B\n3. Stab C auf Stab B\n### Teil "
                   "2\n4. Stab A auf Stab C\n"
                   "### Teil 3\n5. Stab B auf Stab A\n6. Stab B auf Stab C\n7. Stab A auf Stab C\n",
                   "solved"}});
}

TEST(Extract, ATableMayHaveAForeignHeaderOrARowForTheStart) {
  const std::string spanish =
      "| Paso | Disco | Origen | Destino |\n|---|---|---|---|\n| 1 | 1 | A | B |\n| 2 | 2 | A | C |\n| 3 | 1 "
      "| B | C |\n";
  const std::string stacks =
      "| Step | Move | Peg A | Peg B | Peg C |\n|---|---|---|---|---|\n| 0 | Start | 2, 1 | — | — |\n"
      "| 1 | A → B | 2 | 1 | — |\n| 2 | A → C | — | 1 | 2 |\n| 3 | B → C | — | — | 2, 1 |\n";
  expect_replies({{"", "Vamos de A a C.\n\n" + spanish, "solved"},
                  {"disks=2", spanish, "solved"},
                  {"", stacks, "solved"}});
}

TEST(Extract, ADrawingInAFenceIsNoList) {
  expect_replies(
      {{"", "1. A->B\n2. A->C\n3. B->C\n\nEnd:\n```\n  |    |   [1]\n  |    |  [ 2 ]\n--A----B----C--\n```\n",
        "solved"}});
  test::expect_cases(
      peg::make_checker, "board=triangle4 partial extract",
      {{"", "```\n   .\n  x x\n x x x\nx x x x\n```\n1. 4-1\n2. 6-4\n\nThe last peg lands on 4.\n", "legal"},
       {"", "1. Peg 4 jumps peg 2, landing in 1\n2. Peg 6 jumps peg 5, landing in 4\n", "legal"}});
}

TEST(Extract, ADrawingTakesInNoFence) {
  const std::string moves = "1. A->B\n2. A->C\n3. B->C\n";
  const std::string start = "```\n =|=    |    |\n==|==   |    |\n--------------\n";
  const std::string end = "```\n  |   |   =|=\n  |   |  ==|==\n--------------\n";
  expect_replies(
      {{"", start + "  A     B    C\n```\nDisk 1 goes from A to B first.\nSo:\n\n" + moves, "solved"},
       {"", moves + "\nNow:\n" + end + "left middle right\n```\n", "solved"}});
}

TEST(Extract, CountsAndRangesAreNoMoves) {
  expect_replies(
      {{"", "**Moves 1–2**\nA→B, A→C\n\n**Moves 3–3**\nB→C\n", "solved"},
       {"", "1. A->B\n2. A->C\n3. B->C\n\nTo check:\n- After 2 moves: [[], [1], [2]]\n", "solved"},
       {"", "It takes 3 moves: [[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n", "solved"},
       {"", "#### First\n- 1: A → B\n#### Middle\n- 2: A → C\n#### Last\n- 1: B → C\n", "solved"}});
  test::expect_cases(
      peg::make_checker, "board=triangle4 partial extract",
      {{"", "4→1; 6→4\n\n2 jumps, 7 pegs left.\n", "legal"},
       {"", "1. 4 → 1\n   Remaining: 1, 3, 5, 6, 7, 8, 9, 10\n2. 6 → 4\n", "legal"},
       {"partial board=triangle4", "4 → 1\nRemaining: 1, 3, 4, 6, 7, 8, 9, 10\n6 → 4\n", "unreadable"},
       {"",
        "\\text{Step} & \\text{From} & \\text{To} & \\text{Pegs} \\\\\n\\hline\n1 & 4 & 1 & 8 \\\\\n2 & 6 & "
        "4 & 7 \\\\\n",
        "legal"}});
}

TEST(Extract, TheEndOfACallThatNeverBeganMarksNothing) {
  expect_replies({{"", "A->B\nA->C\nB->C\n\n</tool_call>\n", "solved"}, {"", "</tool_call>", "no-moves"}});
}

TEST(Extract, AMoveInOtherWordsIsNeverLeftOutOfItsList) {
  const std::string first = "1. Mover el disco 1 de A a C.\n";
  const std::string middle =
      "2. Mover el disco 2 de A a B.\n3. Mover el disco 1 de C a B.\n4. Mover el disco 3 de A a C.\n"
      "5. Mover el disco 1 de B a A.\n6. Mover el disco 2 de B a C.\n";
  const std::string seventh = "7. Mover el disco 1 de A a C.\n";
  const std::string_view three = "disks=3 extract";
  expect_replies({{three, first + middle + "7. **Mover el disco 1 de A a C.**\n", "unreadable"},
                  {three, "1. **Mover el disco 1 de A a C.**\n" + middle + seventh, "solved"},
                  {three, first + middle + "7. Finalmente, mover el disco 1 de A a C.\n", "unreadable"},
                  {three, first + middle + seventh + "8. Luego mover el disco 1 de C a A.\n", "unreadable"}});
  const std::string bullets = "- Move disk 1 from A to B\n- Move disk 2 from A to C\n";
  const std::string last = "- Move disk 1 from B to C\n";
  expect_replies({{"", bullets + "- Move disk 2 form C to B\n" + last, "unreadable"},
                  {"", bullets + "- Carefully move disk 2 from C to B\n" + last, "unreadable"},
                  {"", "- Mvoe disk 2 from A to C\n" + bullets + last, "unreadable"},
                  {"", bullets + "Now all the smaller disks move from B to C.\n" + last, "solved"},
                  {"", "1\\. A -> B\n2\\. A -> C\n3\\. B -> C\n", "solved"}});
}

TEST(Extract, AMoveInTheProseRoundAListAccusesNobody) {
  expect_replies({{"",
                   "Plan: shift the tower to B, then go to C.\n\n```\nmove(1, 'A', 'B')\nmove(2, 'A', "
                   "'C')\nmove(1, 'B', 'C')\n```\n",
                   "solved"},
                  {"",
                   "```\n(move d1 pegA pegB)\n(move d2 pegA pegC)\n(move d1 pegB pegC)\n```\nEach goes from "
                   "A to C in the end.\n",
                   "solved"},
                  {"",
                   "It is easy. Move disk 1 from A to B.\n\nNow move disk 2 from A to C.\n\nWe end so. Move "
                   "disk 1 from B to C.\n",
                   "unreadable"},
                  {"",
                   "```yaml\nsource: A\ntarget: C\nsolution:\n- {from: A, to: B}\n- {from: A, to: C}\n- "
                   "{from: B, to: C}\n```\n",
                   "unreadable"}});
}

TEST(Extract, AFinalAnswerIsNoCheckOfTheDraftBeforeIt) {
  const std::string draft =
      "- Disk 1 to B: A: [2], B: [1], C: []\n- Disk 2 to C: A: [], B: [1], C: [2]\n- Disk 1 to C: A: [], B: "
      "[], C: [2, 1]\n\n";
  for (const char* prose :
       {"Everything checks out.\n\n**Final answer:**\n", "I have verified each example.\nCorrected:\n"}) {
    expect_replies({{"", draft + prose + "1. A->B\n2. A->B\n3. B->C\n", "larger-on-smaller@2"},
                    {"", draft + prose + "1. A->B\n2. A->C\n", "goal-not-met"}});
  }
}

TEST(Extract, WhatIsCalledTheAnswerReplacesAnyDraft) {
  const std::array drafts{
      "1. A->B\n2. A->C\n3. B->C\n", "```python\nmoves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n```\n",
      "A->B\nA: [2], B: [1], C: []\nA->C\nA: [], B: [1], C: [2]\nB->C\nA: [], B: [], C: [2, 1]\n"};
  const std::array cues{
      "Final answer (verified):", "After checking, the answer is:", "### Verified solution",
      "Let me check that. The correct sequence is:", "All checks pass, so the solution is:"};
  for (const char* draft : drafts) {
    for (const char* cue : cues) {
      for (const char* last : {"1. A->B\n2. A->C\n", "A->B, A->C\n", "```\nA->B\nA->C\n```\n"})
        expect_replies({{"", fmt::format("{}\n{}\n\n{}", draft, cue, last), "goal-not-met"}});
    }
  }
}

TEST(Extract, AShortListAfterASolutionAccusesNobody) {
  const std::string answer = "1. A->C\n2. A->B\n3. C->B\n4. A->C\n5. B->A\n6. B->C\n7. A->C\n\n";
  const std::string start = "\n\n- A->C\n- A->B\n- C->B\n";
  expect_replies({{"disks=3 extract", answer + "For instance:" + start, "solved"},
                  {"disks=3 extract", answer + "Let me check the answer:" + start, "solved"},
                  {"disks=3 extract", answer + "It starts like this:" + start, "ambiguous"},
                  {"disks=3 extract", answer + "Actually:" + start, "goal-not-met"}});
}

TEST(Extract, ASolutionIsInDoubtIfItIsToldAgainAndFails) {
  const std::string draft = "1. A->C\n2. A->B\n3. C->B\n4. A->C\n5. B->A\n6. B->C\n7. A->C\n\n";
  const std::string start = "\n\n- A->C\n- A->B\n- C->B\n- A->C\n- B->A\n";
  for (const char* cue : {"After checking, here it is.", "As in the example:", "Verified. Output:"}) {
    const std::string told = fmt::format("{}{}{}", draft, cue, start);
    expect_replies({{"disks=3 extract", told + "- B->C\n", "ambiguous"},
                    {"disks=3 extract", told + "- A->C\n", "ambiguous"},
                    {"disks=3 extract", told + "- B->C\n- A->C\n", "solved"}});
  }
  expect_replies(
      {{"disks=3 extract", draft + "In the required format:" + start + "- B->C\n", "goal-not-met"}});
}

TEST(Extract, ACueThatCutsASolutionInTwoAccusesNobody) {
  for (const char* cue :
       {"Check: all is legal so far.", "The remaining moves are:", "That was the key step."}) {
    const std::string first = fmt::format("A->C\nA->B\nC->B\nA->C\n\n{}\n\n", cue);
    expect_replies({{"disks=3 extract", first + "B->A\nB->C\nA->C\n", "ambiguous"}});
  }
  expect_replies({{"disks=3 extract", "A->C\nA->B\nC->B\nA->C\n\nCheck:\n\nB->A\nB->C\n", "goal-not-met"}});
}

TEST(Extract, AMoveThatIsPickedOutOrLacksItsBarStaysInItsList) {
  const std::string table =
      "| Disk | From | To |\n|---|---|---|\n| 1 | A | B |\n| 2 | A | C |\n| 1 | B | C |\n";
  expect_replies({{"", "Disk 1: A->B\n**Disk 2: A->C**\nDisk 1: B->C\n", "solved"},
                  {"", "Disk 1: A->B\n**Disk 2: A->B**\nDisk 2: A->C\nDisk 1: B->C\n", "larger-on-smaller@2"},
                  {"", table + "1 | C | A |\n", "goal-not-met"}});
  const std::string jumps = "- 4 jumps over 2 to 1\n- 6 jumps over 5 to 4\n- 1 jumps over 3 to 6\n";
  test::expect_cases(peg::make_checker, "board=triangle5 partial extract",
                     {{"", jumps, "legal"}, {"", jumps + "- 1 jumps oevr 3 to 6\n", "unreadable"}});
}

TEST(Extract, NumberedRowsMayGoOnWithoutTheirHeader) {
  const std::string start = "```\nmove_id,from_peg,to_peg\n1,0,2\n2,0,1\n3,2,1\n4,0,2\n```\nI will go on.\n";
  expect_replies({{"disks=3 extract", start + "```\n5,1,0\n6,1,2\n7,0,2\n```\n", "solved"},
                  {"disks=3 extract", start + "```\n5,1,0\n6,1,2\n```\n", "goal-not-met"}});
}

TEST(Extract, ARemarkDoesNotEndATable) {
  const std::string start = "| Disk | From | To |\n|-|-|-|\n| 1 | A | B |\n| 2 | A | C |\n";
  const std::string last = "| 1 | B | C |\n";
  expect_replies({{"", start + "\nNearly there!\n\n" + last, "solved"},
                  {"", start + last + "\nNearly there!\n\n| 1 | C | A |\n", "goal-not-met"},
                  {"", start + last + "\nAt the end:\n\n| Peg | Top |\n|-|-|\n| C | 1 |\n", "solved"}});
}

TEST(Extract, ATableMayHaveCaptionsAndNotesThatSpeakOfSeveralDisks) {
  const auto table = [](std::string_view heading, std::string_view caption, std::string_view note) {
    return fmt::format(
        "| Move | Disk | From | To | {} |\n|-|-|-|-|-|\n{}| 1 | A | L | M | {} |\n"
        "| 2 | B | L | R | |\n| 3 | A | M | R | |\n",
        heading, caption, note);
  };
  expect_replies({{"", table("Note", "", "Move A, B from Left to Right"), "solved"},
                  {"", table("Note", "", "Both disks go from L to R via M"), "solved"},
                  {"", table("Note", "", "(Disk A is parked on M)"), "solved"},
                  {"", table("Note", "", "then from M to R"), "unreadable"},
                  {"", table("Step Description", "", "(Part 1/3)"), "solved"},
                  {"", table("Note", "| **Phase 1: A and B from L to R** | | | | (via M) |\n", ""), "solved"},
                  {"", table("Note", "| | | | | (Now L: [A, B], M: [], R: []) |\n", ""), "solved"},
                  {"", table("Note", "| **Move** | A | L | R | |\n", ""), "unreadable"}});
}

TEST(Extract, TablesMayHaveAHeadingEachAndAStateAfterThem) {
  const std::string header = "| Step | Action (Source -> Destination) | Disk | Sub-Goal |\n|-|-|-|-|\n";
  const std::string tables = header +
                             "| 1 | L -> M | A | |\n\n**Phase 2: Move disk B from L to R.** (1 move)\n\n" +
                             header + "| 2 | L -> R | B | |\n| 3 | M -> R | A | |\n\n";
  expect_replies({{"", tables, "solved"},
                  {"", tables + "| Peg | Final State |\n|-|-|\n| R (Destination) | A, B |\n", "solved"},
                  {"", tables + "* **Right Peg (R):** [A, B]\n", "solved"},
                  {"", "Initial: left = (top→bottom) A, B\n\n1. L -> M\n2. L -> R\n3. M -> R\n", "solved"}});
}

TEST(Extract, StacksAreNoListOfMovesWhateverTheyAreCalled) {
  for (const std::string stacks : {"[2] [1] []", "[2], [1], []", "[[2], [1], []]"}) {
    const std::string start = "1. A->B\n   Result: " + stacks + "\n2. A->C\n";
    hanoi::expect_replies({{"", start + "3. B->C\n", "solved"}, {"", start + "3. A->C\n", "empty-peg@3"}});
  }
  hanoi::expect_replies({{"disks=3 partial", "A->C\nA->B\nResult: [[3], [2], [1]]\nC->B\n", "legal"},
                         {"", "A->B\nA->C\nB->C\nResult: [[1,0,1],[2,0,1]]", "larger-on-smaller@2"}});
}

TEST(Extract, AFormMayRepeatOnlyInALaterPart) {
  for (const std::string start :
       {"A to B\nLegal move.\nA to C\n", "Notation: \"A to C\" is one move.\n\nA to B\nA to C\n"})
    hanoi::expect_replies({{"", start + "B to C\n", "solved"}, {"", start, "goal-not-met"}});
  hanoi::expect_replies({{"", "1. 1 2\nLegal move.\n2. 1 3\n3. 2 3\n", "solved"}});
}

TEST(Extract, AListWithinALastSentenceMayBeTheAnswer) {
  const std::string right = "A->B\nA->C\nB->C\n\n";
  const std::vector<std::pair<std::string, std::string>> lists{
      {"A→B, A→C, B→C", "A→B, A→C, B→A"},
      {"A to B; A to C; B to C", "A to B; A to C; A to C"},
      {"AB AC BC", "AB AB BC"},
      {"[[1, 0, 1], [2, 0, 2], [1, 1, 2]]", "[[1, 0, 1], [2, 0, 1], [1, 1, 2]]"}};
  const auto checker = hanoi::make_checker({{"disks", "2"}, {"extract", "true"}});
  for (const char* words :
       {"Therefore, the solution is {}.", "#### {}", "ANSWER: {}", "<output>{}</output>",
        "Respuesta final: {}", "My submission: {}", "I erred. The correct sequence is {}"}) {
    for (const auto& [good, bad] : lists) {
      const std::string wrong = fmt::format(fmt::runtime(words), bad);
      EXPECT_FALSE(checker->verify(right + wrong).accepted()) << wrong;
      EXPECT_FALSE(checker->verify(fmt::format("<answer>{}</answer>\n{}", right, wrong)).accepted()) << wrong;
    }
  }
  std::string longer = "A->B, ";
  for (int trips = 0; trips < 200; ++trips) longer += "B->A, A->B, ";
  const std::string draft = "<answer>" + longer + "A->C, B->C</answer>\nHence ";
  hanoi::expect_replies(
      {{"", draft + longer + "A->C, B->C.", "solved"}, {"", draft + longer + "A->C, B->A.", "ambiguous"}});
  const std::string hence = "Hence " + lists[0].first;
  hanoi::expect_replies({{"", right + hence, "solved"},
                         {"", "A->B\nA->B\nB->C\n\n" + hence, "ambiguous"},
                         {"", right + "We used these pegs in turn, A, B, A, C, B, B.", "solved"}});
}

TEST(Extract, ALineOfLettersMayBeOfAnyLength) {
  std::string line = "AB ";
  while (line.size() <= limits::kSampleBytes) line += "BA AB ";
  expect_replies({{"", line + "AC BC\n", "solved"}, {"", line + "AC BA\n", "goal-not-met"}});
}

TEST(Extract, AFinalAnswerMayBeTwoLettersOnEachLine) {
  for (const std::string draft :
       {"1. A->B\n2. A->C\n3. B->C\n\nFinal answer:\n", "1. A->C\n\nFinal answer:\n"})
    hanoi::expect_replies(
        {{"", draft + "AB\nAC\nBC\nOK\n", "solved"}, {"", draft + "AB\nAB\nBC\n", "larger-on-smaller@2"}});
}

TEST(Extract, ACountOfOneIsNoMove) {
  const std::string counts = "Moving 1 disk takes 1 move.\nMoving 2 disks takes 3 moves.\n";
  expect_replies({{"", counts, "no-moves"}, {"", counts + "\n1 2\n1 3\n2 3\n", "solved"}});
}

TEST(Extract, ANamedListThatFailsAtOnceMayGoOnFromTheOneBefore) {
  const std::string last = "Then:\nmoves = [[2,0,2],[1,1,2]]\n";
  hanoi::expect_replies(
      {{"", "moves = [[1,0,1]]\n" + last, "ambiguous"}, {"", "moves = [[1,0,2]]\n" + last, "wrong-disk@1"}});
}

TEST(Extract, HeadingsAndClosingWordsAreLeft) {
  const std::string moves = "1. A->B\n2. A->C\n3. B->C\n";
  expect_replies({{"", "1. A->B\n\n**Move 2: the big disk**\n\n2. A->C\n3. B->C\n", "solved"},
                  {"", "1. A->B\n\n**Move 2: the big disk**\n\n3. B->C\n", "unreadable"},
                  {"", "One disk:\n1. A->C\n\n### Full 2-disk solution\n" + moves, "solved"},
                  {"", moves + "\nAt one move a second, the 64-disk version would take ages.\n", "solved"},
                  {"", moves + "\nTo finish on B instead, swap B and C everywhere.\n", "solved"}});
}

TEST(Extract, ARemarkOrTheStacksMayFollowAMove) {
  expect_replies(
      {{"", "1. A → B\n2. **A → C** ← halfway point\n3. B → C\n", "solved"},
       {"",
        "- A → B: A: [2], B: [1], C: []\n- A → C: A: [], B: [1], C: [2]\n- B → C: A: [], B: [], C: [2, 1]\n",
        "solved"},
       {"",
        "1. Disk 1: A → B [A=[2], B=[1], C=[]]\n2. Disk 2: A → C [A=[], B=[1], C=[2]]\n3. Disk 1: B → C "
        "[A=[], B=[], C=[2, 1]]\n",
        "solved"},
       {"",
        "| Action | Source | Auxiliary | Target |\n|---|---|---|---|\n| Source to Auxiliary | [2] | [1] | [] "
        "|\n"
        "| Source to Target | [] | [1] | [2] |\n| Auxiliary to Target | [] | [] | [2, 1] |\n",
        "solved"}});
  test::expect_cases(peg::make_checker, "board=triangle5 vacate=5 partial extract",
                     {{"",
                       "1. Jump 14 over 9 into 5 (13 left)\n2. Jump 7 over 8 into 9 (12 left)\n3. Jump 10 "
                       "over 9 into 8 (11 left)\n"
                       "4. Jump 3 over 6 into 10 (10 left)\n5. Jump 15 over 10 into 6 (9 left)\n",
                       "legal"}});
}

TEST(Extract, AnAnswerMayHaveAnyNumberOfSectionsButNotOfMarks) {
  constexpr std::size_t kPairs = limits::kReplyParts;
  const auto verdict_on = [](std::string_view opening, std::string_view pair, std::string_view last) {
    std::string reply(opening);
    for (std::size_t index = 0; index < kPairs; ++index)
      reply += fmt::format(fmt::runtime(pair), 2 * index + 1, 2 * index + 2);
    return hanoi::make_checker(test::settings_of("disks=1 extract"))->verify(reply.append(last));
  };
  constexpr std::string_view kSections = "A->B\nThat was easy.\nB->A\nThat was easy.\n";
  EXPECT_EQ(verdict_on("", kSections, "A->C\n").moves, 2 * kPairs + 1);
  EXPECT_EQ(test::gist(verdict_on("", kSections, "A->C\n")), "solved");
  EXPECT_EQ(test::gist(verdict_on("", kSections, "A->C\nThat was easy.\nC->B\n")), "goal-not-met");
  EXPECT_EQ(test::gist(verdict_on("", "<tool_call>A->B</tool_call>", "<tool_call>A->C</tool_call>")),
            "over-limit");
  EXPECT_EQ(test::gist(verdict_on("", "<think>Hm.</think>", "A->C\n")), "over-limit");
  EXPECT_EQ(test::gist(verdict_on("|step|from|to|step|from|to|\n", "|{}|A|B|{}|B|A|\n", "")), "over-limit");
}

TEST(Extract, MovesMayStandUnderNumberedAimsOrAfterLabels) {
  expect_replies(
      {{"",
        "1. Move the top disks to peg B:\n   * Move disk 1 from A to B\n2. Move disk 2 from A to C.\n"
        "3. Move the disks on peg B to peg C:\n   * Move disk 1 from B to C\n",
        "solved"},
       {"", "**Moves 1-2:** A->B, A->C\n\n**Move 3:** B->C\n", "solved"},
       {"", "- **Out of the way:** A->B\n- **Rest:** A->C, B->C\n", "solved"}});
}

TEST(Extract, AnOrderOfGrowthIsNoMove) {
  expect_replies(
      {{"", "1. A->B\n2. A->C\n3. B->C\n\n### Complexity\n- Time: O(2^n)\n- Space: O(n)\n", "solved"}});
}

TEST(Extract, ADiagramOrAConstantOfAProgramAccusesNobody) {
  expect_replies(
      {{"", "A->B\nA->C\nB->C\n\n```mermaid\ngraph LR\nA[Start] --> B[Park]\nB --> C[Done]\n```\n", "solved"},
       {"",
        "```python\nMOVES = [(1,0), (0,1), (1,2), (2,1), (0,2), (2,0)]\n```\nIt "
        "prints\n```\n(0,1)\n(0,2)\n(1,2)\n```\n",
        "ambiguous"}});
}

TEST(Extract, PegSolitaireRepliesWorkAlike) {
  test::expect_cases(peg::make_checker, "board=triangle5 partial extract",
                     {{"", "I tried 6-1 first.\n\n1. 4-1\n2. 6-4\n\nGood luck.", "legal"},
                      {"", "```\n4-1\n6-4\n```\nOr rather:\n```\n4-1\n6-1\n```", "occupied@2"}});
}

}  // namespace
}  // namespace referee::extract
