// Spellings that a user teaches, and those that are found from an answer's own lines.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <array>
#include <random>

#include "referee/core/error.hpp"
#include "referee/hanoi/checker.hpp"
#include "referee/input/puzzle_file.hpp"
#include "referee/input/toml_settings.hpp"
#include "support/expect_cases.hpp"
#include "support/paths.hpp"

namespace referee::hanoi {
namespace {

using test::gist;

Verdict taught(Settings settings, std::string_view answer) {
  settings.fill_from({{"disks", "2"}});
  return make_checker(settings)->verify(answer);
}

std::string flaw_in(std::string_view form) {
  try {
    taught({{"template", form}}, "");
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

std::string fact(const Verdict& verdict, std::string_view name) {
  const auto found = std::ranges::find(verdict.facts, name, &Fact::name);
  return found == verdict.facts.end() ? "" : found->json;
}

constexpr std::string_view kSpanish = "Mover disco {disk} de {from} a {to}";
constexpr std::string_view kInSpanish =
    "Mover disco 1 de A a B\nMover disco 2 de A a C\nMover disco 1 de B a C\n";

TEST(Template, ReadsMovesAndIsExact) {
  const Verdict verdict = taught({{"template", kSpanish}, {"strict", "true"}}, kInSpanish);
  EXPECT_EQ(gist(verdict), "solved");
  EXPECT_EQ(verdict.assurance, Assurance::Exact);
  EXPECT_EQ(gist(taught({{"template", kSpanish}}, "Mover  disco 1\tde A a B\nMover disco 1 de A a C\n")),
            "wrong-disk@2");
}

TEST(Template, UnderStrictIsTheWholeFormat) {
  for (const std::string_view title : {"Solución\n", "1. "}) {
    const std::string answer = fmt::format("{}{}", title, kInSpanish);
    EXPECT_EQ(gist(taught({{"template", kSpanish}}, answer)), "solved");
    EXPECT_EQ(gist(taught({{"template", kSpanish}, {"strict", "true"}}, answer)), "unreadable");
  }
}

TEST(Template, IgnoredLinesMayNamePegs) {
  constexpr std::string_view kAnswer = "hanoi(2, A, C)\nB <= A\nC <= A\nhanoi(1, B, C)\nC <= B\n";
  EXPECT_EQ(gist(taught({{"template", "{to} <= {from}"}, {"ignore", "hanoi({_})"}}, kAnswer)), "solved");
  EXPECT_EQ(gist(taught({{"template", "{to} <= {from}"}}, kAnswer)), "unreadable");
}

TEST(Template, ALineThatHalfFitsIsNeverPassedOver) {
  for (const std::string_view line :
       {"Mover disco 1 de C a\n", "Mover disco uno de izq a der\n", "Mover disco\n"}) {
    EXPECT_EQ(taught({{"template", kSpanish}}, fmt::format("{}{}", kInSpanish, line)).outcome(),
              Outcome::Malformed)
        << line;
  }
}

TEST(Template, AnUnsoundOneSaysWhy) {
  EXPECT_NE(flaw_in("{disk}{from} {to}").find("nothing shows where {disk} ends"), std::string::npos);
  EXPECT_NE(flaw_in("{from} {to} {from}").find("gives {from} twice"), std::string::npos);
  EXPECT_NE(flaw_in("{from} x").find("a move needs {to}"), std::string::npos);
  EXPECT_NE(flaw_in("{from} {over} {to}").find("no meaning"), std::string::npos);
  EXPECT_NE(flaw_in("{from} {to} {peg}").find("{peg}"), std::string::npos);
  EXPECT_NE(flaw_in("{from}>{to}\n{to}>{from}").find("two templates"), std::string::npos);
}

TEST(Template, LastFirst) {
  EXPECT_EQ(gist(taught({{"last-first", "true"}}, "B->C\nA->C\nA->B\n")), "solved");
}

TEST(SpellingFile, VersionOneOpens) {
  const Settings settings =
      with_spelling_file(kind(), {{"spelling", test::source_path("testdata/formats/spelling-1.toml")}});
  EXPECT_EQ(gist(taught(settings,
                        "hanoi(origem, destino)\nO menor: auxiliar <= origem\nMover disco 1 de origem para "
                        "destino\nO menor: destino <= auxiliar\n")),
            "solved");
}

TEST(SpellingFile, VersionTwoOpens) {
  const Settings settings =
      with_spelling_file(kind(), {{"spelling", test::source_path("testdata/formats/spelling-2.toml")}});
  const std::string table = "disk,from,to\n0,0,1\n1,0,2\n0,1,2\n";
  EXPECT_EQ(gist(taught(settings, "Disks? 3\n" + table)), "solved");
  EXPECT_EQ(gist(taught(settings, "4\n" + table)), "wrong-count");
  EXPECT_EQ(taught(settings, "0->1\n0->2\n1->2\n").outcome(), Outcome::Malformed);
}

TEST(Inference, IsLenientAndSaysWhatItAssumed) {
  const Verdict verdict = taught({}, kInSpanish);
  EXPECT_EQ(gist(verdict), "solved");
  EXPECT_EQ(verdict.assurance, Assurance::Lenient);
  EXPECT_EQ(fact(verdict, "assumed"), fmt::format("\"--template '{}'\"", kSpanish));
  EXPECT_EQ(taught({{"strict", "true"}}, kInSpanish).outcome(), Outcome::Malformed);
}

TEST(Inference, Spellings) {
  test::expect_cases(
      make_checker, "disks=2",
      {{"", "kecil: A ke B\npindah 2 dari A ke C\nkecil: B ke C\n", "unreadable"},
       {"", "Disco 1: origem para auxiliar\nDisco 2: origem para destino\nDisco 1: auxiliar para destino\n",
        "solved"},
       {"", "Disco 1: origem para destino\nDisco 2: origem para auxiliar\nDisco 1: destino para auxiliar\n",
        "goal-not-met"},
       {"", "1[10 -> 11]\n2[10 -> 12]\n1[11 -> 12]\n", "solved"},
       {"", "de A a B\nahora el grande\nde A a C\nde B a C\n", "solved"},
       {"", "de A a B\nahora B y C\nde A a C\nde B a C\n", "unreadable"},
       {"", "Move disk 1 from A to B\nDo not move disk 2 from A to C\nMove disk 1 from B to C\n",
        "unreadable"},
       {"", "No mover de A a B\nNo mover de A a C\nNo mover de B a C\n", "unreadable"},
       {"", "Move 1 from A to B\nMove 2 from A to C\nMove 3 from B to C\n", "solved"},
       {"", "12 13 23", "solved"},
       {"", "12\n13\n13\n", "empty-peg@3"},
       {"", "B <- A\nC <- A\nC <- B\n", "solved"},
       {"", "A -1-> B\nA -2-> C\nB -1-> C\n", "solved"},
       {"", "A->B >> A->C >> B->C", "solved"},
       {"", "A->B\\\nA->C\\\nB->C\n", "solved"}});
}

TEST(Inference, Drawings) {
  test::expect_cases(
      make_checker, "disks=2",
      {{"", "0: 2 1\n1:\n2:\n\n0: 2\n1: 1\n2:\n\n0:\n1: 1\n2: 2\n\n0:\n1:\n2: 2 1\n", "solved"},
       {"", "1 0 0\n2 0 0\n\n0 0 0\n2 1 0\n\n0 0 0\n0 1 2\n\n0 0 1\n0 0 2\n", "solved"},
       {"", "1 - -\n2 - -\n\n- - -\n2 1 -\n\n- - 1\n- - 2\n", "not-one-move@2"},
       {"", " =  | |\n=== | |\nA B C\n\n=== = |\nA B C\n\n| = ===\nA B C\n\n| |  =\n| | ===\nA B C\n",
        "solved"},
       {"",
        "A: 1 2\nB: 0 0\nC: 0 0\n\nA: 0 2\nB: 0 1\nC: 0 0\n\nA: 0 0\nB: 0 1\nC: 0 2\n\nA: 0 0\nB: 0 0\nC: 1 "
        "2\n",
        "solved"},
       {"last-first disks=2", "[] [] [2,1]\n[] [1] [2]\n[2] [1] []\n[2,1] [] []\n", "solved"}});
}

TEST(Accusation, AGuessThatMayBeTheCauseIsAmbiguous) {
  const std::array<std::pair<std::string_view, std::string_view>, 4> cases{
      {{"Move disk K from A to B\nMove disk G from A to C\nMove disk K from B to C\n", "--disk-names k,g"},
       {"Move disk 2 from A to B\nMove disk 1 from A to C\nMove disk 2 from B to C\n",
        "--first-disk largest"},
       {"naar B van A\nnaar C van A\nnaar C van B\n", "naar {to} van {from}"},
       {"K->W\nK->N\nW->N\n", "--peg-names k,w,n"}}};
  for (const auto& [answer, flag] : cases) {
    const Verdict verdict = taught({}, answer);
    EXPECT_EQ(gist(verdict), "ambiguous") << answer;
    EXPECT_NE(verdict.message.find(flag), std::string::npos) << verdict.message;
  }
}

TEST(Accusation, ARealWrongFirstMoveStands) {
  for (const std::string_view answer :
       {"B->A\nA->C\nB->C\n", "2 1\n1 3\n2 3\n", "de B a A\nde A a C\nde B a C\n"}) {
    const Verdict verdict = taught({}, answer);
    EXPECT_EQ(gist(verdict), "empty-peg@1") << answer;
    EXPECT_TRUE(verdict.hints.empty()) << answer;
  }
}

TEST(Accusation, ARivalThatOnlyLeavesTheFaultOutDoesNotFit) {
  test::expect_cases(make_checker, "disks=5 pegs=26 to=any partial",
                     {{"", "A->c\nA->C\nA->C\x99", "larger-on-smaller@2"}});
}

TEST(Accusation, ATitleIsNotMoveOne) {
  for (const std::string_view title :
       {"Author: JB\n", "2024-03-12\n", "{\"pegs\":[\"A\",\"B\",\"C\"]}\n", "A B C\n"}) {
    EXPECT_NE(taught({}, fmt::format("{}A->B\nA->C\nB->C\n", title)).outcome(), Outcome::Rejected) << title;
  }
}

struct Told {
  int disk;
  int from;
  int to;
};

/// A solution with a few detours of the smallest disk.
void play_tower(int disks, int from, int to, std::mt19937& random, std::vector<Told>& moves) {
  const int spare = 3 - from - to;
  if (disks > 1) play_tower(disks - 1, from, spare, random, moves);
  if (disks == 1 && !moves.empty() && random() % 8 == 0) {
    moves.push_back({1, from, spare});
    moves.push_back({1, spare, to});
  } else {
    moves.push_back({disks, from, to});
  }
  if (disks > 1) play_tower(disks - 1, spare, to, random, moves);
}

/// A wording in one of several scripts, for fmt::format with the disk and two pegs.
std::string random_skeleton(std::mt19937& random) {
  constexpr std::array<std::array<std::string_view, 5>, 6> kScripts{
      {{"lo", "mek", "zur", "pa", "wex"},
       {"пе", "ре", "ло", "жи", "ть"},
       {"με", "τα", "κί", "νη", "ση"},
       {"移", "动", "盘", "从", "到"},
       {"نق", "ل", "قر", "ص", "من"},
       {"\xE1\xF1", "\xE7\xE3", "\xF6", "\xFC\xDF", "\xE9"}}};
  const auto& syllables = kScripts[random() % kScripts.size()];
  const auto word = [&] {
    std::string text;
    for (auto count = 2 + random() % 2; count > 0; --count) text += syllables[random() % syllables.size()];
    return text;
  };
  std::string skeleton;
  for (const char* slot : {" {0} ", " {1} ", " {2}"}) (skeleton += word()) += slot;
  return skeleton + (random() % 2 == 0 ? ' ' + word() : "") + '\n';
}

TEST(Inference, RandomSkeletonsRoundRandomGames) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    std::mt19937 random(seed);
    const int disks = 3 + static_cast<int>(random() % 3);
    std::vector<Told> moves;
    play_tower(disks, 0, 2, random, moves);
    const std::string skeleton = random_skeleton(random);
    const char first = seed % 2 == 0 ? 'A' : '1';
    const auto spelt = [&](const Told& move) {
      return fmt::format(fmt::runtime(skeleton), move.disk, static_cast<char>(first + move.from),
                         static_cast<char>(first + move.to));
    };
    const std::size_t at = random() % moves.size();
    const auto checker = make_checker({{"disks", std::to_string(disks)}});
    const auto with = [&](const std::string& line) {
      std::string answer;
      for (std::size_t index = 0; index < moves.size(); ++index)
        answer += index == at ? line : spelt(moves[index]);
      return checker->verify(answer);
    };
    SCOPED_TRACE(fmt::format("seed {}, move {}: {}", seed, at + 1, skeleton));
    const Told move = moves[at];
    const std::string line = spelt(move);
    EXPECT_EQ(gist(with(line)), "solved");
    EXPECT_FALSE(with("").accepted());
    EXPECT_FALSE(with(line + line).accepted());
    EXPECT_FALSE(with(line.substr(0, line.find_last_of("ABC123")) + "?\n").accepted());
    EXPECT_FALSE(with(line + line.substr(0, line.find_last_of("ABC123")) + '\n').accepted());
    const Verdict corrupted = with(spelt({move.disk, move.to, move.from}));
    EXPECT_EQ(corrupted.outcome(), Outcome::Rejected) << corrupted.message;
    EXPECT_TRUE(gist(corrupted).ends_with(fmt::format("@{}", at + 1))) << gist(corrupted);
  }
}

TEST(Template, TheFastPathAgreesWithThePlainOne) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    std::vector<Told> moves;
    play_tower(9, 0, 2, random, moves);
    const std::string skeleton = random_skeleton(random);
    std::string answer;
    for (const Told& move : moves)
      answer += fmt::format(fmt::runtime(skeleton), move.disk, "ABC"[move.from], "ABC"[move.to]);
    if (seed % 4 != 0) answer[random() % answer.size()] = "ABC12 x\n"[random() % 8];
    const auto checker = make_checker(
        {{"disks", "9"}, {"template", fmt::format(fmt::runtime(skeleton), "{disk}", "{from}", "{to}")}});
    const Verdict fast = checker->verify(answer);
    const Verdict plain = checker->verify(answer, {.plain = true});
    EXPECT_EQ(gist(fast), gist(plain)) << seed;
    EXPECT_EQ(fast.state, plain.state) << seed;
    EXPECT_TRUE(seed % 4 != 0 || fast.accepted()) << seed << fast.message;
  }
}

}  // namespace
}  // namespace referee::hanoi
