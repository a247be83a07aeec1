// Words beside, among or after the moves that change what they mean.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "referee/peg/checker.hpp"
#include "support/hanoi_cases.hpp"

namespace referee::propose {
namespace {

using hanoi::expect;
using hanoi::expect_replies;

const std::string kSteps = "1. A->B\n2. A->C\n3. B->C\n";

TEST(Amendments, ASolutionThatIsCorrectedInWordsIsNotAccepted) {
  for (const std::string line :
       {"Correction: step 3 should end on A.\n", "Edit: ignore step 3.\n", "Oops, scratch that last one.\n",
        "Wait, it belongs on peg A.\n", "Sorry, I meant peg A.\n", "Actually, leave out the final move.\n"}) {
    for (const std::string flags : {"disks=2", "disks=2 extract"})
      expect({{flags, kSteps + line, "ambiguous"},
              {flags, "1. A->B\n2. A->C\n\n" + line + "\n3. B->C\n", "ambiguous"}});
  }
}

TEST(Amendments, TheSameWordsAreHarmlessIfTheySpeakOfNoMove) {
  for (const std::string line :
       {"Please wait\n", "wait 1 s\n", "Sorry for the delay.\n", "Actually, that is optimal.\n"}) {
    expect({{"", kSteps + line, "solved"}, {"", "1. A->B\n" + line + "2. A->C\n3. B->C\n", "solved"}});
  }
  expect_replies(
      {{"", kSteps + "\nWait, let me verify step 3.\n", "solved"},
       {"", kSteps + "\nTo end on B instead, swap pegs B and C.\n", "solved"},
       {"", "1. A->C\n2. A->B\n\nOops, step 1 is wrong. The corrected list:\n" + kSteps, "solved"}});
}

TEST(Amendments, ARemarkMayCorrectItsMoveOrCallItOff) {
  const auto with = [](std::string_view remark) { return fmt::format("A->B\nA->C {}\nB->C\n", remark); };
  expect({{"", with("(no wait, to B)"), "ambiguous"},
          {"", with("(actually B)"), "ambiguous"},
          {"", with("(not allowed, so I left it)"), "ambiguous"},
          {"", with("(anulado)"), "unreadable"},
          {"", with("(this is allowed)"), "solved"}});
}

TEST(Amendments, AFurtherStepInProseIsNotPassedOverInAnyLanguage) {
  const std::string german = "Scheibe 1 von A nach B\nScheibe 2 von A nach C\nScheibe 1 von B nach C\n";
  expect({{"", kSteps + "Por último, devolver el disco pequeño a A.\n", "unreadable"},
          {"", kSteps + "最后把最小的盘子放回A\n", "unreadable"},
          {"", kSteps + "Then swap the top two disks.\n", "unreadable"},
          {"", kSteps + "Bonus: smallest ring back on the left\n", "unreadable"},
          {"", german + "Dann noch die kleine Scheibe daneben\n", "unreadable"},
          {"", german + "Fertig nach 3 Zügen\n", "solved"},
          {"", kSteps + "Todos los discos están en la torre C\n", "solved"},
          {"", kSteps + "Finally, both disks are on C.\n", "solved"}});
}

TEST(Amendments, ARemarkMayNotLeadOnOrTakeAnotherDiskAlong) {
  for (const std::string remark : {"(and from there on to B)", "; puis retour en A", "(together with disk 2)",
                                   "(underneath disk 2)", "(back to start)"})
    expect({{"", "A->B\nA->C\nB->C " + remark + "\n", "unreadable"}});
  expect({{"", "A->B\nA->C\nB->C (A is now free for disk 3)\n", "solved"}});
}

TEST(Amendments, ARemarkThatLeadsOnDoesSoEvenIfEachMoveHasIt) {
  for (const std::string_view remark : {"(then to {})", "(then: to {})", "(then to {} for good)"}) {
    const auto to = [&](char peg) { return fmt::format(fmt::runtime(remark), peg); };
    expect({{"", "A->B\nA->C " + to('B') + "\nB->C " + to('A') + "\n", "unreadable"}});
  }
}

TEST(Amendments, AWayBackOrAMoveInStrangeNamesIsNoFooter) {
  for (const std::string line : {"Move it back to start", "Go back to the beginning",
                                 "Move it back again:", "move(foo, bar)", "Extra: [[4,2,0],[5,0,1]]"})
    expect({{"", "A->B\nA->C\nB->C\n" + line + "\n", "unreadable"}});
}

TEST(Amendments, ALineThatNamesAPegAfterEachMoveIsARemark) {
  expect({{"", "A->B\nTorre de origen usada A\nA->C\nTorre de origen usada A\nB->C\n", "solved"},
          {"", "A->B\nTorre de origen usada A\nA->C\nB->C\n", "unreadable"}});
}

TEST(Amendments, AHoleAndADirectionAreAJumpAndAStatedMiddleMustBeTrue) {
  const std::string two = "d2-d4\nf3-d3\n";
  test::expect_cases(peg::make_checker, "board=english partial",
                     {{"", two + "and d4 slides up\n", "unreadable"},
                      {"", "Opening: b4 right\n" + two, "unreadable"},
                      {"", two + "30 pegs left, the last at d3\n", "legal"},
                      {"", "d2-d4\nf3-d3(-b3)\n", "unreadable"},
                      {"", "d2-d4 (xd3)\nf3-d3 (xe3)\n", "legal"},
                      {"", "d2-d4 (xd3)\nf3-d3 (xe4)\n", "wrong-middle@2"}});
}

TEST(Amendments, AReplyMayNotAddAMoveJustAfterItsFenceOrAssignToItsList) {
  const std::string fence = "```\nA->B\nA->C\nB->C\n```\n\n";
  expect_replies({{"", fence + "Finally, move disk 1 from C to A.\n", "ambiguous"},
                  {"", fence + "The key step is this:\n\nMove disk 2 from A to C.\n", "solved"},
                  {"", "moves = [[1,0,1],[2,0,2],[1,1,2]]\nmoves[-1][2] = 0\n", "unreadable"}});
}

TEST(Amendments, AWordForTheStartMayStandAtTheSecondPeg) {
  for (const std::string_view form : {"Mover a {1} el disco desde {0}\n", "На {1} с {0}\n",
                                      "{1}へ{0}から移動\n", "{1}.append({0}.pop())\n"}) {
    const auto moves = [&](std::string_view pegs) {
      std::string text;
      for (std::size_t at = 0; at < pegs.size(); at += 2)
        text += fmt::format(fmt::runtime(form), pegs[at], pegs[at + 1]);
      return text;
    };
    expect({{"", moves("ABACBC"), "solved"}, {"", moves("BACACB"), "empty-peg@1"}});
  }
  expect({{"", "Each line gives the destination first, then the source.\n1 2\n1 3\n2 3\n", "ambiguous"},
          {"", "Each line gives the source first, then the destination.\n1 2\n1 3\n2 3\n", "solved"}});
}

TEST(Amendments, TheEndsAndTheStepMayComeInAnyOrder) {
  expect({{"", "Move to B source A\nMove to C source A\nMove to C source B\n", "solved"},
          {"", "Disco;Origen;Destino\n1;A;B\n2;A;C\n1;B;C\n", "solved"},
          {"", "Move to A source B\nMove to C source A\n", "empty-peg@1"},
          {"",
           "Move a disk step 1 from A to B\nMove a disk step 2 from A to C\nMove a disk step 3 from B to C\n",
           "solved"}});
  test::expect_cases(peg::make_checker, "board=triangle5 partial",
                     {{"", "arrivée,départ\n1,4\n4,6\n", "legal"}});
}

TEST(Amendments, AMoveInOtherNamesAndAnotherLanguageIsNoTitle) {
  for (const std::string line :
       {"Pindahkan piring dari A ke B\n", "A nach B bewegen.\n", "Kotouc 1 z 1 na 2\n", "from 1 to 2\n"}) {
    for (const std::string moves : {"1 2\n1 3\n2 3\n", "left -> middle\nleft -> right\nmiddle -> right\n"})
      EXPECT_FALSE(hanoi::make_checker(test::settings_of("disks=2"))->verify(line + moves).accepted())
          << line;
  }
  expect({{"", "Tarea 1, Ejercicio 2\n" + kSteps, "solved"},
          {"", "Pindahkan dari menara Asal ke menara Tujuan\n" + kSteps, "unreadable"}});
}

TEST(Amendments, WhatRPrintsOfAListIsNoFalsePosition) {
  std::string text;
  for (const std::string_view move : {"1AB", "2AC", "1BC", "3AB", "1CA", "2CB", "1AB"})
    text += fmt::format("Move disk {} from {} to {}\n", move[0], move[1], move[2]);
  text += "[[1]]\ninteger(0)\n\n[[2]]\n[1] 1 2 3\n\n[[3]]\ninteger(0)\n";
  EXPECT_NE(hanoi::make_checker(test::settings_of("disks=3 to=B"))->verify(text).outcome(),
            Outcome::Rejected);
}

TEST(Amendments, AKeyOrAColumnMaySayThatAMoveWasNotMade) {
  const auto records = [](std::string_view key, std::string_view usual, std::string_view last) {
    return fmt::format(R"([{{"from":"A","to":"B","{0}":{1}}}, {{"from":"A","to":"C","{0}":{1}}}, )"
                       R"({{"from":"B","to":"C","{0}":{2}}}])",
                       key, usual, last);
  };
  const auto table = [](std::string_view heading, std::string_view last) {
    return fmt::format("from,to,{}\nA,B,yes\nA,C,yes\nB,C,{}\n", heading, last);
  };
  expect({{"", records("legal", "true", "true"), "solved"},
          {"", records("legal", "true", "false"), "ambiguous"},
          {"", records("done", "false", "true"), "solved"},
          {"", records("status", R"("ok")", R"("ok")"), "solved"},
          {"", records("status", R"("ok")", R"("rejected")"), "unreadable"},
          {"", table("executed", "yes"), "solved"},
          {"", table("executed", "no"), "ambiguous"},
          {"", table("first", "no"), "solved"}});
}

TEST(Amendments, ALineWithTheNextStepsNumberMayBeAMove) {
  expect({{"", kSteps + "4. same as step 1\n", "unreadable"}, {"", kSteps + "4. Done\n", "solved"}});
}

TEST(Amendments, AReplyThatGoesOnFromALaterStepAccusesNobody) {
  expect_replies({{"", "1. A->B\n2. A->B\n\nLet me redo that:\n\n2. C->A\n3. B->C\n", "ambiguous"},
                  {"", "A->B\nA->C\nC->B\n\nWait, from here:\n\nB->C\nB->A\n", "ambiguous"},
                  {"", "A->B\nA->C\nB->C\n\nThe corrected list:\n\nB->C\nB->A\nA->C\n", "empty-peg@1"}});
}

TEST(Amendments, AFinalAnswerIsNotReplacedByAnExample) {
  expect_replies(
      {{"", "Final answer:\n1. A->C\n2. A->B\n3. C->B\n\nFor comparison:\n" + kSteps, "goal-not-met"}});
}

TEST(Order, TheEndMayComeFirstInOtherLanguagesAndBehindAnyArrow) {
  for (const std::string_view wording :
       {"Move to {1} from {0}\n", "nach {1} von {0}\n", "hacia {1} desde {0}\n", "на {1} с {0}\n",
        "{1} ⬅ {0}\n", "{1} &larr; {0}\n", "von {0} nach {1}\n"}) {
    const auto answer = [&](std::string_view ends) {
      std::string text;
      for (; !ends.empty(); ends.remove_prefix(2))
        text += fmt::format(fmt::runtime(wording), ends[0], ends[1]);
      return text;
    };
    expect({{"", answer("ABACBC"), "solved"}});
    EXPECT_FALSE(hanoi::make_checker({{"disks", "2"}})->verify(answer("BACACB")).accepted()) << wording;
  }
  expect({{"", "Nach;Von\nB;A\nC;A\nC;B\n", "solved"},
          {"", "A B\nA C\nB C\n(columns: to, from)\n", "ambiguous"}});
}

}  // namespace
}  // namespace referee::propose
