// Words beside, among or after the moves that change what they mean.
#include <fmt/format.h>
#include <gtest/gtest.h>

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
