// A third puzzle, which lib has never heard of: toads and frogs. Toads start on the left of a row of
// stones and frogs on the right, with one stone free between them. Each goes forwards only, by a step or
// by a hop over one of the other kind, until the two kinds have changed ends.
#pragma once

#include <string>

#include "referee/answer/answer.hpp"
#include "referee/spelling/names.hpp"

namespace referee::test {

inline constexpr Reason kCannotGo{"cannot-go", Outcome::Rejected};

/// Stones count from 1.
class StoneNames final : public kernel::Names {
 public:
  explicit StoneNames(std::size_t stones) : stones_(stones) {}

  kernel::Name read(const kernel::Item& slot, std::string_view text) const override {
    const kernel::Name number = spelling::leading_number(slot, text);
    return {number.size, number.value - 1 < stones_ ? number.value - 1 : kernel::kNowhere};
  }

 private:
  std::size_t stones_;
};

class FrogGame final : public kernel::Game {
 public:
  explicit FrogGame(std::size_t each)
      : row_(std::string(each, 'T') + '.' + std::string(each, 'F')),
        goal_(row_.rbegin(), row_.rend()),
        names_(row_.size()) {}

  const kernel::Names& names() const override { return names_; }

  std::optional<kernel::Refusal> judge(const kernel::Move& move, const kernel::Step& /*last*/,
                                       kernel::Step& step) override {
    const std::uint32_t from = move[kernel::Role::From];
    const std::uint32_t to = move[kernel::Role::To];
    if (from >= row_.size() || to >= row_.size()) return kernel::Refusal{kCannotGo, "there is no such stone"};
    const std::uint32_t ahead = row_[from] == 'T' ? to - from : from - to;
    const bool hops = ahead == 2 && row_[(from + to) / 2] != row_[from];
    if (row_[from] == '.' || row_[to] != '.' || (ahead != 1 && !hops))
      return kernel::Refusal{kCannotGo, "that is no step or hop"};
    step = {.from = from, .to = to};
    return std::nullopt;
  }
  void make(const kernel::Step& step) override {
    std::swap(row_[step.from], row_[step.to]);
    ++moves_;
  }
  std::uint64_t moves() const override { return moves_; }

  bool goal_met() const override { return row_ == goal_; }
  const std::string& row() const { return row_; }

 private:
  std::string row_;
  std::string goal_;
  StoneNames names_;
  std::uint64_t moves_ = 0;
};

class FrogDialect final : public propose::Dialect {
 public:
  explicit FrogDialect(std::size_t each) : game_(each) {}

  kernel::Game& game() override { return game_; }
  const kernel::Names& names() const override { return game_.names(); }
  kernel::Name mention(std::string_view text) const override { return names().read({}, text); }
  bool has_shape(const kernel::Names& /*names*/, const kernel::Move& move) const override {
    const auto [low, high] = std::minmax({move[kernel::Role::From], move[kernel::Role::To]});
    return high < game_.row().size() && low != high && high - low <= 2;
  }
  std::string trace(TraceStyle /*style*/) const override { return game_.row() + '\n'; }
  std::optional<kernel::Refusal> objection(bool is_done) const override {
    if (is_done) return std::nullopt;
    return kernel::Refusal{reasons::kGoalNotMet, "the row is " + game_.row()};
  }
  void describe(Verdict& verdict, const std::deque<propose::PlayedStep>* /*last_steps*/) const override {
    verdict.puzzle = "frogs";
    verdict.goal_met = game_.goal_met();
    verdict.score = verdict.accepted() ? 1 : 0;
  }
  std::string_view notation_of(propose::Style /*style*/, unsigned /*roles*/) const override {
    return "stones";
  }

 private:
  FrogGame game_;
};

class FrogChecker final : public answer::Way {
 public:
  explicit FrogChecker(const Settings& given)
      : Way(given, frog_grammar()), each_(given.number("frogs", 1, 100).value_or(1)) {}

  static std::unique_ptr<Checker> make(const Settings& given) { return std::make_unique<FrogChecker>(given); }
  std::string size() const override { return counted(each_, "frog"); }

 private:
  static const spelling::Grammar& frog_grammar() {
    constexpr unsigned kEnds = bit_of(kernel::Role::From) | bit_of(kernel::Role::To);
    static const spelling::Language language("frogs", "verb: hop hops\nplace: frog toad stone");
    static const spelling::Grammar frogs{
        language, kEnds, [](unsigned roles) { return (roles & kEnds) == kEnds; }, "{from} and {to}"};
    return frogs;
  }

  std::unique_ptr<propose::Dialect> begin(const Run& /*run*/) const override {
    return std::make_unique<FrogDialect>(each_);
  }
  std::unique_ptr<Way> under(const Settings& other) const override {
    return std::make_unique<FrogChecker>(other);
  }

  std::size_t each_;
};

}  // namespace referee::test
