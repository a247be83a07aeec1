#include <gtest/gtest.h>

#include <random>

#include "referee/core/error.hpp"
#include "referee/hanoi/check/explain.hpp"
#include "referee/hanoi/checker.hpp"
#include "referee/hanoi/notation/writing.hpp"
#include "support/hanoi_cases.hpp"
#include "support/printers.hpp"

namespace referee::hanoi {
namespace {

Verdict verify(std::string_view flags, std::string_view answer, const referee::Run& run = {}) {
  return make_checker(test::settings_of(flags))->verify(answer, run);
}

TEST(HanoiRules, AMoveThatGoesNowhereIsRejected) {
  expect({{"", "A->A", "same-peg@1"},
          {"", "B->C", "empty-peg@1"},
          {"", "B->B", "same-peg@1"},
          {"", "A->D", "no-such-peg@1"},
          {"", "A->B A->C B->C A->B", "empty-peg@4"}});
}

TEST(HanoiRules, ABadNumberNeverWrapsToALegalOne) {
  for (const char* three : {"-3", "3.5", "3.01", "0.35e+01", "3e+20", "3.0.0", "259", "65539", "4294967299",
                            "18446744073709551619", "−3"}) {
    const std::string bad = three;
    expect({{"disks=1 first-peg=1", "1 " + bad, "no-such-peg@1"},
            {"disks=1 first-peg=1", "1->" + bad, "no-such-peg@1"},
            {"disks=1 first-peg=1", "[[1,1," + bad + "]]", "no-such-peg@1"},
            {"disks=1 first-peg=1", "from,to\n1," + bad, "no-such-peg@1"}});
  }
  for (const char* one : {"-1", "1.5", "257", "4294967297", "18446744073709551617"}) {
    const std::string bad = one;
    expect({{"disks=1", "Move disk " + bad + " from A to C", "wrong-disk@1"},
            {"disks=1", "[[" + bad + ",0,2]]", "wrong-disk@1"},
            {"disks=1", bad + ": A->C", "wrong-disk@1"},
            {"disks=1", bad + " 3", "no-such-peg@1"}});
  }
  expect({{"disks=1", "1 3e0", "unreadable"}, {"disks=1", "1 0x3", "unreadable"}});
}

TEST(HanoiRules, AnEmptyAnswerPassesOnlyIfTheStartIsTheGoal) {
  expect({{"", "", "goal-not-met"},
          {"disks=2 partial", "\n", "goal-not-met"},
          {" ", "", "goal-not-met"},
          {"", "moves = []", "goal-not-met"},
          {"disks=0", "", "solved"},
          {"disks=2 to=A", "", "solved"},
          {"disks=2 to=any", "", "goal-not-met"},
          {"disks=2 partial", "I give up.", "no-moves"}});
}

TEST(HanoiRules, GoalsBudgetsAndVariants) {
  expect({{"disks=2 to=any", "AC AB CB", "solved"},
          {"disks=1 to=any", "AB BA", "goal-not-met"},
          {"disks=2 pegs=26", "AY AZ YZ", "solved"},
          {"disks=1 pegs=26", "AT TO ON NZ", "solved"},
          {"disks=1 pegs=26", "ab bt to on nz", "solved"},
          {"disks=2 pegs=12", "1 11\n1 12\n11 12", "solved"},
          {"start=[[2],[1],[]] goal=[[1],[],[2]]", "AC BA", "solved"},
          {"start=[[2],[1],[]] goal=[[1],[],[2]]", "AC", "goal-not-met"},
          {"disks=2 partial", "AB", "legal"},
          {"disks=2 partial", "AB AB", "larger-on-smaller@2"},
          {"disks=2 max-moves=3", "AB AC BC", "solved"},
          {"disks=2 max-moves=2", "AB AC BC", "too-many-moves@3"},
          {"disks=1 variant=adjacent", "AC", "not-adjacent@1"},
          {"disks=1 variant=adjacent", "AB BC", "solved"},
          {"disks=1 variant=cyclic", "AB BA", "not-clockwise@2"},
          {"disks=1 variant=cyclic from=C to=A", "CA", "solved"},
          {"disks=1000000 partial", "AB AC", "legal"}});
}

TEST(HanoiRules, TheShortestWayMayMoveTheLargestDiskTwice) {
  const std::string_view flags = "start=[[3],[2,1],[]] goal=[[2,1],[3],[]] optimal";
  expect({{flags, "AC BC BA CA CB", "solved"},
          {flags, "BA BC AC AB CB CA BA", "not-optimal"},
          {"disks=3 pegs=4 optimal", "AB AC AD CD BD", "solved"},
          {"disks=3 pegs=4 optimal", "AD AB DB AD BA BD AD", "not-optimal"},
          {"disks=2 optimal partial", "AB", "legal"},
          {"disks=2 pegs=4 optimal partial", "AD", "not-optimal"},
          {"disks=2 pegs=4 optimal partial", "AC", "legal"},
          {"disks=2 optimal partial", "AC", "not-optimal"}});
}

TEST(HanoiRules, APuzzleThatMakesNoSenseIsTheCheckersError) {
  for (const char* flags :
       {"disks=9 pegs=5 optimal", "pegs=4 variant=cyclic optimal", "disks=1000001", "disks=-1", "pegs=2",
        "pegs=27", "to=D", "disks=2 from=C", "start=[[1,2],[],[]]", "start=[[3,1],[],[]]",
        "start=[[1],[1],[]]", "disks=3 start=[[1],[],[]]", "notation=morse", "peg-names=a,a,b"}) {
    EXPECT_THROW(make_checker(test::settings_of(flags)), Error) << flags;
  }
}

TEST(HanoiMessages, AnUnfinishedAnswerSaysWhatIsLeft) {
  EXPECT_EQ(verify("disks=2", "AB AC").message, "1 disk is not yet on C; it takes 1 more move");
  const Verdict elsewhere = verify("disks=2", "AC AB CB");
  EXPECT_EQ(elsewhere.message,
            "the tower was built on the wrong peg: it is on B, and the goal is C; it takes 3 more moves");
  EXPECT_EQ(elsewhere.hints, std::vector<std::string>{"--to B would fit"});
}

TEST(HanoiMessages, TheTraceHasTheStartAndEachPosition) {
  std::string text;
  verify("disks=2", "AB AB",
         {.trace = [&](std::string_view lines) { text += lines; }, .trace_style = TraceStyle::Lists});
  EXPECT_EQ(text, "[[1, 0], [], []]\n[[1], [0], []]\n");
}

TEST(HanoiScore, AnyAcceptedAnswerBeatsAnyProgress) {
  EXPECT_EQ(verify("disks=2", "AB AC BC").score, 1.0);
  EXPECT_DOUBLE_EQ(verify("disks=2", "AC CB AC BC").score, 0.6 + 0.4 * 3 / 4);
  EXPECT_DOUBLE_EQ(verify("disks=2", "AB AC").score, 0.5 * 2 / 3);
  EXPECT_EQ(verify("disks=2", "AB AC BC AB").score, 0.5);
  EXPECT_EQ(verify("disks=2", "AB BA").score, 0.0);
  EXPECT_DOUBLE_EQ(verify("disks=2 pegs=5", "AB AE").score, 0.25);
}

struct Walk {
  std::string flags;
  Towers start;
  Towers end;
  std::vector<Move> moves;
};

Walk random_walk(std::mt19937& random, std::size_t length) {
  const std::uint32_t pegs = random() % 2 == 0 ? 3 : static_cast<std::uint32_t>(3 + random() % 24);
  std::vector<Peg> places(1 + random() % 12);
  for (Peg& peg : places) peg = peg_at(static_cast<std::uint32_t>(random() % pegs));
  Walk walk{"", Towers(pegs, places), Towers(pegs, places), {}};
  walk.flags = "partial start=" + to_json(walk.start);
  while (walk.moves.size() < length) {
    const std::vector<Move> legal = legal_moves(walk.end, Variant::Classic);
    walk.moves.push_back(legal[random() % legal.size()]);
    walk.end.make(walk.moves.back());
  }
  return walk;
}

TEST(HanoiProperties, AWalkInAnyNotationReplaysToTheSameState) {
  std::mt19937 random(1);
  for (int round = 0; round < 150; ++round) {
    const Walk walk = random_walk(random, round % 50 == 0 ? 3000 : 1 + random() % 60);
    for (const std::string_view notation : language().format_names()) {
      // A short walk need not touch the first peg or the last, which would show the numbering.
      const bool from_0 = notation == "list" || notation == "tuples" || notation == "flat";
      const std::string flags = walk.flags + (from_0 ? " first-peg=0" : "");
      const std::string text = write(notation, walk.start, walk.moves);
      for (const std::string& pin : {std::string(), " strict notation=" + std::string(notation)}) {
        const Verdict verdict = verify(flags + pin, text);
        ASSERT_TRUE(verdict.accepted()) << flags << pin << "\n" << text << verdict.message;
        ASSERT_EQ(verdict.state, to_json(walk.end)) << text;
        ASSERT_EQ(verdict.moves, walk.moves.size());
        ASSERT_EQ(verdict.notation, notation) << text;
      }
    }
  }
}

TEST(HanoiProperties, OneCorruptedMoveIsReportedExactlyWhereItStands) {
  std::mt19937 random(2);
  for (int round = 0; round < 150; ++round) {
    const Walk walk = random_walk(random, round % 50 == 0 ? 3000 : 2 + random() % 60);
    const std::size_t index = 1 + random() % (walk.moves.size() - 1);
    for (const std::string_view notation : language().format_names()) {
      std::string text;
      std::size_t offset = 0;
      Writer writer(notation, walk.start, walk.moves.size());
      writer.begin(text);
      for (std::size_t at = 0; at < walk.moves.size(); ++at) {
        if (at == index) {
          offset = text.size();
          // From a peg to itself, which every notation can write.
          const Move last = walk.moves[at - 1];
          Writer(writer).move(text, {last.to, last.to});
          offset = text.find_first_not_of(", \n", offset);
        }
        writer.move(text, walk.moves[at]);
      }
      writer.end(text);
      const Verdict verdict = verify(walk.flags + (notation == "list" ? " first-peg=0" : ""), text);
      ASSERT_EQ(verdict.outcome(), Outcome::Rejected) << walk.flags << "\n" << text << verdict.message;
      const Location at = verdict.at.value_or(Location{});
      ASSERT_EQ(at.move, index + 1) << text << verdict.message;
      ASSERT_EQ(at.line, 1 + std::count(text.begin(), text.begin() + offset, '\n')) << text;
      ASSERT_EQ(at.column, offset - text.rfind('\n', offset)) << text;
    }
  }
}

TEST(HanoiProperties, ACountThatComesLastIsHeardHoweverLongTheAnswer) {
  std::string shuttle;
  for (int pair = 0; pair < 20'000; ++pair) shuttle += "ABBA";
  expect({{" ", shuttle + "ABACBC11", "solved"},
          {" ", shuttle + "ABACBC1", "empty-peg@40002"},
          {" ", shuttle + "ABACBC111", "goal-not-met"},
          {" ", shuttle + "ABAB11", "larger-on-smaller@40002"},
          {" ", shuttle + "ABACBC", "ambiguous"}});
}

}  // namespace
}  // namespace referee::hanoi
