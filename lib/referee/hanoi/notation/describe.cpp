// What follows a game of Hanoi, and what its verdict says beside the reason. Only --optimal decides anything.
#include <fmt/core.h>

#include <utility>

#include "referee/core/score.hpp"
#include "referee/hanoi/check/explain.hpp"
#include "referee/hanoi/fast/batch.hpp"
#include "referee/hanoi/notation/dialect.hpp"
#include "referee/hanoi/notation/writing.hpp"

namespace referee::hanoi {
namespace {

using namespace propose;

/// A look at the position takes time for each disk, and no answer gets far with more.
constexpr std::uint32_t kMostFollowedDisks = 64;

/// The disks that, with all larger ones, are where the goal has them.
std::uint32_t settled_disks(const Puzzle& puzzle, const Towers& towers) {
  const std::vector<Peg> now = towers.peg_of_disks();
  if (now.empty() || (!puzzle.to && !puzzle.start_state && now.back() == puzzle.from)) return 0;
  const std::vector<Peg> wanted = puzzle.goal_state
                                      ? puzzle.goal_state->peg_of_disks()
                                      : std::vector<Peg>(now.size(), puzzle.to.value_or(now.back()));
  return static_cast<std::uint32_t>(std::mismatch(now.rbegin(), now.rend(), wanted.rbegin()).first -
                                    now.rbegin());
}

double progress_of(const Puzzle& puzzle, const Towers& towers, const Count& reference) {
  if (puzzle.is_goal(towers)) return 1;
  if (const auto left = puzzle.pegs == 3 ? distance_to_goal(puzzle, towers) : std::nullopt)
    return *left >= reference ? 0 : 1 - ratio(*left, reference);
  const std::uint32_t at_start = settled_disks(puzzle, puzzle.start());
  const std::uint32_t now = settled_disks(puzzle, towers);
  return now <= at_start ? 0 : static_cast<double>(now - at_start) / (towers.disks() - at_start);
}

/// Between classic towers a move's number gives its disk. The smallest goes round one way, and the others
/// have no choice.
bool is_next_between_towers(const Puzzle& puzzle, const Towers& towers, std::uint64_t number,
                            const Step& step) {
  if (puzzle.variant != Variant::Classic || puzzle.start_state || puzzle.goal_state || !puzzle.to ||
      puzzle.to == puzzle.from)
    return false;
  const std::uint32_t disk = size_of(towers.stack(peg_at(step.to)).back());
  const bool goes_up = ((index_of(puzzle.from) + 1) % 3 == index_of(*puzzle.to)) == (towers.disks() % 2 == 1);
  return disk == std::countr_zero(number) + 1U &&
         std::cmp_less_equal(std::bit_width(number), towers.disks()) &&
         (disk != 1 || ((step.from + 1) % 3 == step.to) == goes_up);
}

void show_position(Verdict& verdict, const Towers& towers, Variant variant) {
  constexpr std::size_t kMostDrawnDisks = 32;
  constexpr std::size_t kMostLegalMoves = 12;
  verdict.drawing = draw(towers, kMostDrawnDisks);
  for (const Move move : legal_moves(towers, variant)) {
    if (++verdict.legal_move_count <= kMostLegalMoves) verdict.legal_moves.push_back(name_of(move));
  }
}

}  // namespace

Task::Task(const Puzzle& puzzle)
    : json(puzzle.to_json()), reference(reference_length(puzzle)), is_proven(knows_distance(puzzle)) {
  if (!is_proven && puzzle.disks <= SearchedLength::most_disks(puzzle.pegs))
    searched = std::make_shared<const SearchedLength>(puzzle);
}

bool Dialect::follows_course() const {
  return !waste_ && !run_.brief && game_.has_size() && first_moves_.empty() && game_.towers.pegs() == 3 &&
         game_.towers.disks() <= kMostFollowedDisks;
}

/// Whether so many `moves`, which lead to `towers`, can begin a shortest solution.
bool Dialect::is_on_course(const Towers& towers, std::uint64_t moves) const {
  return distance_to_goal(game_.puzzle(), towers).value_or(0) + moves == task().reference;
}

void Dialect::note(const Findings& findings, const TextStream& text) {
  const Move move{peg_at(findings.last_step.from), peg_at(findings.last_step.to)};
  const auto locate = [&] {
    Location at = text.locate(findings.last_span);
    at.move = game_.made;
    return at;
  };
  if (!run_.convert_to.empty()) record_.push_back(move);
  if (game_.largest_moved > first_moves_.size()) first_moves_.push_back(locate());
  if (!follows_course() ||
      is_next_between_towers(game_.puzzle(), game_.towers, game_.made, findings.last_step) ||
      is_on_course(game_.towers, game_.made))
    return;
  Towers before = game_.towers;
  before.make({move.to, move.from});
  const char* const harm = game_.puzzle().is_goal(before) ? "left the goal" : "came no nearer the goal";
  waste_ = {"wasted_at", locate(), fmt::format("move {} {}", game_.made, harm), draw(before)};
  if (run_.replay_steps != 0)
    waste_->replay = animate(game_, {{findings.last_step, waste_->at.line, waste_->at.text}}, game_.made, {});
  for (const Move other : legal_moves(before, game_.puzzle().variant)) {
    Towers after = before;
    after.make(other);
    if (is_on_course(after, game_.made)) waste_->better.push_back(name_of(other));
  }
}

fast::Path Dialect::fast_path(fast::Layout& layout, std::span<const Cut> cuts) {
  const Naming& naming = names().naming;
  const std::uint32_t pegs = game_.towers.pegs();
  if (!game_.has_size() || !naming.letters.empty() || naming.has_given_pegs || naming.has_given_disks ||
      (naming.first_peg && *naming.first_peg + pegs > 10))
    return {};
  const auto lowest = static_cast<std::int32_t>(game_.lowest_disk.value_or(1));
  MoveFields fields{
      SIZE_MAX,
      0,
      {},
      given_.largest_first ? static_cast<std::int32_t>(game_.towers.disks()) + lowest : 1 - lowest,
      given_.largest_first ? -1 : 1};
  for (const Cut& cut : cuts) {
    const Role role = cut.slot->role;
    if (is_place(role) ? cut.text.size() != 1 : !std::ranges::all_of(cut.text, is_digit)) return {};
    const char first = naming.first_peg        ? static_cast<char>('0' + *naming.first_peg)
                       : is_upper(cut.text[0]) ? 'A'
                                               : 'a';
    if (is_place(role))
      (role == Role::From ? fields.from : fields.to) =
          layout.mark(cut.text, {first, static_cast<char>(first + pegs - 1), false});
    if (role == Role::Piece) fields.disk = layout.mark(cut.text, {});
    if (role == Role::Step) layout.count_by(layout.mark(cut.text, {}));
  }
  if (fields.from == SIZE_MAX) return {};
  // It stops before the first wasted move, so that the kernel can quote it.
  const std::function<bool()> watch = [this] { return is_on_course(game_.towers, game_.made); };
  return hanoi::fast_path(
      {layout, fields, game_.puzzle().variant, game_.towers, game_.made, follows_course() ? watch : nullptr});
}

std::string Dialect::trace(TraceStyle style) const {
  if (!game_.has_size()) return "";
  return style == TraceStyle::Lists ? as_lists(game_.towers, 0) + '\n'
                                    : joined(draw(game_.towers), "\n") + "\n\n";
}

std::optional<Refusal> Dialect::objection(bool is_done) const {
  const Puzzle& puzzle = game_.puzzle();
  const Towers& towers = game_.towers;
  if (!game_.has_size())
    return game_.made == 0 ? Refusal{reasons::kGoalNotMet, "it does not say how many disks there are"}
                           : no_size();
  if (!is_done) {
    Refusal refusal{reasons::kGoalNotMet, run_.brief ? "" : what_is_left(puzzle, towers)};
    if (const std::optional<Peg> tower = towers.tower(); tower && tower != puzzle.from && !puzzle.goal_state)
      refusal.hints = {fmt::format("--to {} would fit", letter_of(*tower))};
    return refusal;
  }
  if (!setup_.optimal) return std::nullopt;
  const Count shortest = task().shortest().value();
  const Count least = length() + (setup_.distances ? setup_.distances->from(towers)
                                                   : distance_to_goal(puzzle, towers).value());
  if (least <= shortest) return std::nullopt;
  return Refusal{reasons::kNotOptimal, fmt::format("{} {}, but the shortest solution has {}",
                                                   game_.goal_met() ? "solved in" : "this way takes at least",
                                                   counted(least, "move"), shortest.to_short_string())};
}

std::string Dialect::reading() const {
  const Naming& naming = names().naming;
  if (top_first_ == true || !has_names_) return top_first_ == true ? "stacks from the top" : "";
  std::vector<std::string> parts;
  if (naming.first_peg && !naming.has_given_pegs)
    parts.push_back(fmt::format("pegs from {}", *naming.first_peg));
  if (!naming.letters.empty() && !naming.has_given_pegs)
    parts.push_back(naming.letters == "i" ? "pegs I, II, III" : "pegs " + naming.letters);
  if (game_.lowest_disk)
    parts.push_back(
        fmt::format("disks from {}{}", *game_.lowest_disk, given_.largest_first ? ", largest first" : ""));
  return joined(parts, ", ");
}

void Dialect::describe(Verdict& verdict, const std::deque<PlayedStep>* last_steps) const {
  const Puzzle& puzzle = game_.puzzle();
  verdict.puzzle = "hanoi";
  verdict.goal_met = game_.goal_met();
  const bool states_too_few = !game_.has_size() && verdict.reason == reasons::kEmptyPeg && !game_.attempt;
  if (states_too_few) {
    verdict.at = first_moves_[game_.largest_moved - 1];
    verdict.moves = first_moves_[game_.largest_moved - 1].move - 1;
  }
  if (run_.brief) return;
  verdict.reading = reading();
  verdict.setup = game_.has_size() ? task().json : puzzle.to_json();
  if (!game_.has_size()) return;
  if (!run_.convert_to.empty()) verdict.converted = write(run_.convert_to, puzzle.start(), record_, given_);
  verdict.state = to_json(game_.towers);
  if (!verdict.accepted()) {
    verdict.score =
        length() == 0 ? 0 : score::unaccepted(progress_of(puzzle, game_.towers, task().reference));
    show_position(verdict, game_.towers, puzzle.variant);
  } else if (!verdict.goal_met) {
    verdict.message =
        fmt::format("{}, all legal; {}", counted(length(), "move"), what_is_left(puzzle, game_.towers));
    verdict.score = score::partial(progress_of(puzzle, game_.towers, task().reference));
  } else {
    const std::optional<Count> shortest = task().shortest();
    const Count reference = shortest.value_or(task().reference);
    verdict.is_shortest = shortest == length();
    verdict.message =
        "solved in " + counted(length(), "move") +
        (!shortest               ? ""
         : length() == reference ? ", the fewest possible"
                                 : "; the shortest solution has " + reference.to_short_string());
    verdict.score = score::solved(length() <= reference ? 1 : ratio(reference, length()));
  }
  if (verdict.accepted() || verdict.reason == reasons::kGoalNotMet ||
      verdict.reason == reasons::kNotOptimal || verdict.reason == reasons::kTooManyMoves)
    verdict.misstep = waste_;
  if (last_steps != nullptr)
    verdict.replay =
        animate(game_, *last_steps, length(), names().naming.has_given_pegs ? given_.pegs.names() : places_);
}

}  // namespace referee::hanoi
