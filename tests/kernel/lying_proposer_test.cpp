// Each wrong answer here is one lie away from a right one. The kernel must not believe the lie.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <deque>

#include "referee/hanoi/check/game.hpp"
#include "referee/kernel/filler.hpp"
#include "referee/kernel/reader.hpp"

namespace referee::kernel {
namespace {

using Kind = Form::Kind;
using Offer = std::pair<Kind, std::string>;

/// Two disks, and a kernel that reads `text`.
struct Bench {
  Bench(std::string_view text, const hanoi::Naming& naming)
      : game(puzzle, given, naming, false), source(text) {}

  /// None unless the answer is accepted.
  Assurance finish() {
    reader.finish(false);
    const Findings& found = reader.findings();
    return found.refusal ? Assurance::None : found.is_exact ? Assurance::Exact : Assurance::Lenient;
  }

  const hanoi::Puzzle puzzle = hanoi::Puzzle::from_settings({{"disks", "2"}});
  const hanoi::Conventions given;
  const Policy policy;
  const Span whole{0, UINT64_MAX};
  hanoi::Game game;
  MemorySource source;
  TextStream stream{source};
  Reader reader{game, stream, {&whole, 1}, policy, false};
};

using Excuse = void (*)(Reader&, std::size_t line);

/// Offers its forms in their order, and gets past all other text by `excuse`. It never refuses anything.
Assurance told(
    std::string_view text, const std::vector<Offer>& offers, const hanoi::Naming& naming = {},
    Excuse excuse = [](Reader& reader, std::size_t line) { reader.pass_over(line); }) {
  Bench bench(text, naming);
  Reader& reader = bench.reader;
  std::deque<Form> forms;
  for (const auto& [kind, source] : offers)
    reader.add(
        forms.emplace_back(spelling::compile(kind, Form::Origin::Proposed, source, hanoi::language().words)));
  while (reader.go_on()) {
    const Fit fit = reader.look(true);
    if (fit.marks != 0) reader.pass_marks(fit.marks);
    if (fit.form != nullptr) {
      reader.take();
    } else if (fit.marks == 0) {
      reader.comment_after(0) ? reader.pass_comment()
                              : excuse(reader, first_line(reader.cursor().rest()).size());
    }
  }
  return bench.finish();
}

struct Spelt {
  std::string form;  ///< @ is the start and ^ the end.
  std::array<std::string, 3> pegs;
  hanoi::Naming naming;

  std::string with(std::string_view from, std::string_view to) const {
    std::string text;
    for (const char c : form) text += c == '@' ? from : c == '^' ? to : std::string_view(&c, 1);
    return text;
  }
  std::string move(int from, int to) const { return with(pegs[from], pegs[to]); }
  Offer honest() const { return {Kind::Move, with("{from}", "{to}")}; }
};

std::vector<Spelt> spellings() {
  std::vector<Spelt> all;
  for (const char* form :
       {"@->^", "@ ^", "Move from @ to ^", "Move to ^ from @", "[@, ^]", R"({"to":^,"from":@})"}) {
    all.push_back({form, {"A", "B", "C"}});
    all.push_back({form, {"1", "2", "3"}, {.first_peg = 1}});
    all.push_back({form, {"source", "auxiliary", "destination"}});
  }
  return all;
}

TEST(LyingProposer, AnHonestOneGetsAnExactAcceptance) {
  for (const Spelt& spelt : spellings()) {
    const std::string text = spelt.move(0, 1) + '\n' + spelt.move(0, 2) + '\n' + spelt.move(1, 2);
    EXPECT_EQ(told(text, {spelt.honest()}, spelt.naming), Assurance::Exact) << text;
  }
}

TEST(LyingProposer, CannotSwallowAMoveOrCallItSomethingElse) {
  for (const Spelt& spelt : spellings()) {
    const std::string extra = spelt.move(2, 0);
    const std::string form = spelt.honest().second;
    const std::string text =
        spelt.move(0, 1) + '\n' + spelt.move(0, 2) + '\n' + spelt.move(1, 2) + ' ' + extra;
    const std::string opening = extra + '\n' + text.substr(0, text.size() - extra.size());
    std::vector<Offer> lies;
    for (const std::string& swallower :
         {extra, std::string("{_}"), std::string("{position}"), spelt.with("{number}", "{number}"),
          spelt.with("{_}", "{_}"), spelt.with("{count}", "{step}"),
          spelt.with("{from.again}", "{to.again}")}) {
      lies.emplace_back(Kind::Move, fmt::format("{} {}", form, swallower));
      lies.emplace_back(Kind::Move, fmt::format("{}{{x0A}}{}", swallower, form));
      for (const Kind kind : {Kind::Statement, Kind::Aside, Kind::IgnoredLine})
        lies.emplace_back(kind, swallower);
    }
    for (const Offer& lie : lies) {
      for (const std::string& wrong : {text, opening}) {
        EXPECT_NE(told(wrong, {lie, spelt.honest()}, spelt.naming), Assurance::Exact)
            << wrong << "\nby " << lie.second;
      }
    }
  }
}

TEST(LyingProposer, CannotCallAMoveMarksACommentOrADrawing) {
  const std::array<Excuse, 4> excuses{
      [](Reader& reader, std::size_t line) { reader.pass_marks(line); },
      [](Reader& reader, std::size_t) { reader.pass_comment(); },
      [](Reader& reader, std::size_t line) { reader.pass_drawing(line, false); },
      [](Reader& reader, std::size_t) { reader.take(); }};
  for (const Excuse excuse : excuses)
    EXPECT_NE(told("A->B\nA->C\nB->C\nC to A", {{Kind::Move, "{from}->{to}"}}, {}, excuse), Assurance::Exact);
}

TEST(LyingProposer, CannotMakeUpTheMovesOfADrawingOrStopEarly) {
  const auto drawn = [](std::string_view text, std::initializer_list<int> moves_a_line) {
    const std::array moves{Move::between(0, 1), Move::between(0, 2), Move::between(1, 2)};
    Bench bench(text, {});
    auto next = moves.begin();
    for (int count : moves_a_line) {
      bench.reader.go_on();
      const std::size_t line = first_line(bench.reader.cursor().rest()).size();
      while (count-- > 0) bench.reader.play_drawn(*next++, line);
      bench.reader.pass_drawing(line, true);
    }
    return bench.finish();
  };
  EXPECT_EQ(drawn("[2] [1] []\n[] [1] [2]\n[] [] [2,1]", {1, 1, 1}), Assurance::Exact);
  EXPECT_EQ(drawn("[2] [1] []\n[] [2] [1]\n[] [] [2,1]", {1, 1, 1}), Assurance::Lenient);
  EXPECT_EQ(drawn("[2] [1] []\n[] [] [2,1]", {1, 2}), Assurance::Lenient);
  EXPECT_EQ(drawn("[2] [1] []\n[] [1] [2]\n[] [] [2,1]\n[1] [] [2]", {1, 1, 1}), Assurance::None);
}

TEST(LyingProposer, CannotSwapRoles) {
  for (const Spelt& spelt : spellings()) {
    const std::string backwards = spelt.move(1, 0) + '\n' + spelt.move(2, 0) + '\n' + spelt.move(2, 1);
    EXPECT_EQ(told(backwards, {{Kind::Move, spelt.with("{to}", "{from}")}}, spelt.naming), Assurance::Lenient)
        << backwards;
    EXPECT_EQ(told(backwards, {spelt.honest(), {Kind::Move, spelt.with("{to}", "{from}")}}, spelt.naming),
              Assurance::None)
        << backwards;
  }
  EXPECT_NE(told("Move disk 1 from A to B\nMove disk 1 from A to C\nMove disk 1 from B to C",
                 {{Kind::Move, "Move disk {number} from {from} to {to}"}}),
            Assurance::Exact);
  EXPECT_NE(told("Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 3 from B to C",
                 {{Kind::Move, "Move disk {step} from {from} to {to}"}}),
            Assurance::Exact);
}

TEST(LyingProposer, CannotRenameThePegsOrGiveOneTwoNames) {
  const Offer arrow{Kind::Move, "{from}->{to}"};
  EXPECT_EQ(told("A->C\nA->B\nC->B", {arrow}, {.letters = "acb"}), Assurance::Lenient);
  EXPECT_EQ(told("5->6\n5->7\n6->7", {arrow}, {.first_peg = 5}), Assurance::Lenient);
  EXPECT_EQ(told("A->B\nD->C\nB->C", {arrow}, {.letters = "abcd"}), Assurance::None);
  EXPECT_NE(told("A->B\nD->C\nB->C", {arrow, {Kind::Move, "D->{to} {from}"}}), Assurance::Exact);
  EXPECT_NE(
      told("1 2\n1 53\n2 3\n", {{Kind::Move, "{from} {to}"}, {Kind::Move, "{from} 5{to}"}}, {.first_peg = 1}),
      Assurance::Exact);
}

TEST(LyingProposer, CannotTakeAMoveOutOfACommentOrADenial) {
  const Offer arrow{Kind::Move, "{from}->{to}"};
  for (const std::string mark : {"# ", "// ", "/* ", "not "}) {
    EXPECT_NE(told("A->B\n" + mark + "A->C\nB->C\n", {arrow, {Kind::Move, mark + arrow.second}}),
              Assurance::Exact)
        << mark;
    EXPECT_NE(told("A->B\n" + mark + "A->C\nB->C\n", {arrow, {Kind::Statement, mark}}), Assurance::Exact)
        << mark;
  }
}

}  // namespace
}  // namespace referee::kernel
