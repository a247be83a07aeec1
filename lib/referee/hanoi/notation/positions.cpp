// What an answer says of its position, and of the task.
#include <numeric>

#include "referee/hanoi/check/explain.hpp"
#include "referee/hanoi/notation/dialect.hpp"

namespace referee::hanoi {
namespace {

using namespace propose;
using Stacks = std::vector<std::vector<Disk>>;

Stacks stacks_of(const Towers& towers) {
  Stacks stacks;
  for (std::uint32_t peg = 0; peg < towers.pegs(); ++peg) stacks.push_back(towers.stack(peg_at(peg)));
  return stacks;
}

Stacks stacks_in(const Picture& picture, std::uint32_t disks, bool largest_first, bool top_first) {
  const bool has_zero =
      std::ranges::any_of(picture, [](const auto& stack) { return std::ranges::count(stack, 0) != 0; });
  Stacks stacks;
  for (const std::vector<std::uint32_t>& numbers : picture) {
    std::vector<Disk>& stack = stacks.emplace_back();
    for (const std::uint32_t number : numbers)
      stack.push_back(
          Disk{largest_first ? disks - number + (has_zero ? 0 : 1) : number + (has_zero ? 1 : 0)});
    if (top_first) std::ranges::reverse(stack);
  }
  return stacks;
}

void carry(Stacks& stacks, std::uint32_t from, std::uint32_t to) {
  stacks[to].push_back(stacks[from].back());
  stacks[from].pop_back();
}

/// Programs may print the stacks by their roles in a recursion, which change as it goes.
bool follows_in_any_order(const Towers& towers, const Stacks& next) {
  return std::ranges::any_of(legal_moves(towers, Variant::Classic), [&](Move move) {
    Stacks after = stacks_of(towers);
    carry(after, index_of(move.from), index_of(move.to));
    return std::ranges::is_permutation(after, next);
  });
}

/// Whether `picture` only numbers the pegs, as "A=1, B=2, C=3" does before the moves from a tower.
bool is_legend(const Picture& picture, const Game& game) {
  const auto breaks_count = [](const auto& one, const auto& next) {
    return one.size() > 1 || next != std::vector{one.empty() ? 1 : one[0] + 1};  // A 0 was taken for padding.
  };
  const bool may_follow_start =
      game.puzzle().start_state || (picture[0].empty() && game.puzzle().from != peg_at(0));
  return game.made == 0 && !may_follow_start &&
         std::ranges::adjacent_find(picture, breaks_count) == picture.end();
}

constexpr Want kCallee = but(kWord | kLetter, kVerb);

/// As ">> hanoi(3, A, C)" is.
bool is_call(Tokens tokens) {
  return is_just(tokens, {many(kSign | kJoiner), kCallee, "(", many(but(~kSlot, kHead))}) &&
         touches_next(from(tokens, {kCallee}));
}

/// As "enter hanoi(2, A -> C, B)" is.
bool is_traced_call(Tokens tokens) {
  return is_just(tokens, {many(but(~kSlot, kVerb | kLetter | kNumber)), kCallee, "(", anything()}) &&
         (count(tokens, kHead) == 0 || opens(from(tokens, {"("}), {"(", kNumber, ","}));
}

/// Whether a text has a word for the task or its disks, their number, or that of the moves that were made.
bool speaks_of_whole_game(Tokens tokens, const Game& game) {
  const auto from_number = [&](std::uint64_t number) {
    return Tokens(std::ranges::find(tokens, std::to_string(number), &Token::text), tokens.end());
  };
  const bool has_length = game.made > game.towers.disks() && !from_number(game.made).empty() &&
                          !tokens[0].has(kNumber) &&
                          !holds(tokens, {kStepWord | kWholeMove, maybe(kSign), kNumber});
  // In the midst of a line that ends as a move does, the number may be a disk's.
  const Tokens size = from_number(game.towers.disks());
  const bool has_size = !size.empty() && (size.size() == tokens.size() || !tokens.back().has(kWorded) ||
                                          !is_ascii(tokens.back().text.back()) ||
                                          opens(size, {kNumber, but(kWord, kHarmlessInAMove), kWord}));
  return has_length || has_size || count(tokens, kSeveral | kTaskWord | kListWord) != 0;
}

/// Whether the numbers that were taken for so many `pegs` are disks.
bool are_disks(Tokens tokens, std::size_t pegs) {
  return opens(tokens, {kLetter, ":=", "["}) ||
         (count(tokens, kNumber) >= pegs && !holds(tokens, {but(~kSlot, kPieceNoun), kNumber}) &&
          !tokens[0].has(kNumber));
}

}  // namespace

Figure Dialect::find_figure(Sample& sample) {
  const Puzzle& puzzle = game_.has_size() || !as_drawn_ ? game_.puzzle() : *as_drawn_;
  if (!sample.opens_line) return read_stacks(sample, names(), puzzle);
  const bool may_be_numbers = names().naming.first_peg || !has_names_;
  const auto is_one_disk = [](const auto& stack) { return stack.size() == 1; };
  Figure best;
  for (Layout& layout : layouts_) {
    Figure figure = layout == Layout::Stacks     ? read_stacks(sample, names(), puzzle)
                    : layout == Layout::SideView ? read_side_view(sample, puzzle, may_be_numbers)
                                                 : read_rows_of_disks(sample, puzzle, labels_);
    // No game opens with a disk on each peg, but many a move has a number under each of its keys.
    const bool is_likely =
        figure.size != 0 && (has_figure_ || !std::ranges::all_of(figure.pictures[0], is_one_disk));
    if (is_likely || figure.is_plain) best = std::move(figure);
    if (is_likely && !sample.is_open()) std::rotate(layouts_.data(), &layout, &layout + 1);
    if (is_likely) break;
  }
  is_tall_ = !policy_.strict && best.size > first_line(sample.text).size();
  if (best.size == 0 || sample.is_open()) return best;
  has_figure_ = true;
  if (!puzzle.disks) as_drawn_.emplace(puzzle).disks = disks_in(best.pictures[0]);
  return best;
}

std::optional<bool> Dialect::shows(const Picture& picture, const Step* undone) const {
  const auto is_shown = [&](const Stacks& real) {
    const auto read = [&](bool largest_first, bool top_first) {
      return stacks_in(picture, game_.towers.disks(), largest_first, top_first) == real;
    };
    return read(false, false) || read(false, true) ||
           (given_.largest_first && (read(true, false) || read(true, true)));
  };
  if (!game_.has_size() || is_legend(picture, game_)) return std::nullopt;
  Stacks real = stacks_of(game_.towers);
  if (undone != nullptr) carry(real, undone->to, undone->from);
  if (is_shown(real)) return true;
  const auto is_height = [](const auto& numbers, const auto& stack) {
    return numbers.size() < 2 && (numbers.empty() ? 0 : numbers[0]) == stack.size();
  };
  if (undone == nullptr && std::ranges::equal(picture, real, is_height)) return true;
  // A title may draw the goal.
  const std::optional<Towers> goal = game_.made == 0 ? game_.puzzle().goal() : std::nullopt;
  return goal && is_shown(stacks_of(*goal)) ? std::nullopt : std::optional(false);
}

std::optional<Refusal> Dialect::move_to(const Picture& picture, std::optional<kernel::Move>& move) {
  const auto read = [&](bool top_first) {
    return stacks_in(picture, game_.towers.disks(), given_.largest_first, top_first);
  };
  if (!top_first_ && is_legend(picture, game_)) return std::nullopt;
  const bool is_first = !top_first_ && game_.made == 0;
  if (auto refusal = is_first ? game_.judge_size(disks_in(picture)) : std::nullopt) return refusal;
  // Only the first position that has a disk on another shows that an answer lists its stacks from the top.
  const auto is_piled = [](const auto& stack) { return std::ranges::is_sorted(stack, std::greater()); };
  if (!top_first_ && read(false) != read(true)) top_first_ = std::ranges::all_of(read(true), is_piled);
  const Stacks now = stacks_of(game_.towers);
  Stacks next = read(top_first_ == true);
  // Programs draw a position a second time. In a list of states, each line is a move.
  if (next == now && (is_tall_ || game_.made == 0 || (game_.goal_met() && !policy_.partial)))
    return std::nullopt;
  if (next == now) return Refusal{reasons::kSamePeg, "this position is the same as the one before"};
  move.emplace();
  for (std::uint32_t peg = 0; peg < now.size(); ++peg) {
    if (next[peg].size() != now[peg].size())
      (*move)[next[peg].size() < now[peg].size() ? Role::From : Role::To] = peg;
  }
  // Taking the move back must give the position before.
  if (move->has(Role::From) && move->has(Role::To)) carry(next, (*move)[Role::To], (*move)[Role::From]);
  if (next == now) return std::nullopt;
  // With two disks, any position follows from any other in some order.
  if (game_.made < kFirstSteps && game_.towers.disks() > 2 &&
      follows_in_any_order(game_.towers, read(top_first_ == true)))
    return Refusal{reasons::kAmbiguous, "one move leads to these stacks, but not in this order of the pegs"};
  return Refusal{reasons::kNotOneMove, "no single move of a top disk leads to this position"};
}

/// The first peg of a word that is all pegs.
Name Dialect::touching_peg(std::string_view text) const {
  constexpr std::size_t kTellingSize = 8;
  const Item slot{.role = Role::To, .is_short = true};
  const std::size_t size = run_size(text.substr(0, kTellingSize), is_alphanumeric);
  for (std::size_t at = 0; at < size; ++at) {
    if (names().read(slot, text.substr(at, 1)).value == kNowhere) return {};
  }
  return names().read(slot, text);
}

Name Dialect::mention(std::string_view text) const {
  const Naming& naming = names().naming;
  if (const Name given = given_.pegs.read({}, text); given.size != 0 || !is_alphanumeric(text[0]))
    return given;
  if (const Name first = names_touch ? touching_peg(text) : Name{}; first.size != 0) return first;
  const auto is_written = [&](bool as_word) {
    return std::ranges::any_of(places_,
                               [&](const std::string& name) { return (name.size() > 1) == as_word; });
  };
  if (naming.first_peg || is_digit(text[0])) {
    const auto has_padding = [](std::string_view name) {
      return name[0] == '0' && run_size(name, is_digit) > 1;
    };
    const bool is_padded = has_padding(text) && std::ranges::none_of(places_, has_padding);
    return naming.first_peg && is_digit(text[0]) && !is_padded ? names().read({.role = Role::To}, text)
                                                               : Name{};
  }
  const char letter = leading_letter({}, text);
  if (letter == 0) return is_written(true) ? names().peg_word(text) : Name{};
  const bool is_disk =
      naming.has_lettered_supports || (!disks_.empty() && disks_[0].size() == 1 && !is_written(false));
  if ((is_lower(letter) && naming.has_capitals != false) || is_disk ||
      run_size(text.substr(1), is_digit) != 0)
    return {};
  const std::size_t index =
      naming.letters.empty() ? to_lower(letter) - 'a' : naming.letters.find(to_lower(letter));
  return index < setup_.puzzle.pegs ? Name{1, static_cast<std::uint32_t>(index)} : Name{};
}

bool Dialect::excuses(std::string_view text, std::span<const std::uint32_t> places) const {
  const Puzzle& puzzle = game_.puzzle();
  const std::vector<Token> tokens = tokens_of(text, language().words, 256);
  const bool are_numbers = names().naming.first_peg.has_value();
  // The 3 of "3 disks moved from 1 to 3" is no peg.
  const bool opens_with_size =
      are_numbers && places.size() > 2 && opens(from(tokens, {kNumber}), {kNumber, kSeveral});
  std::vector<std::uint32_t> pegs(places.begin() + (opens_with_size ? 1 : 0), places.end());
  pegs.erase(std::unique(pegs.begin(), pegs.end()), pegs.end());
  std::vector<std::uint32_t> all(puzzle.pegs);
  std::iota(all.begin(), all.end(), 0);
  const bool names_all = std::ranges::is_permutation(pegs, all);
  const bool is_outside = game_.made == 0 || game_.goal_met();
  if ((are_numbers && are_counts(tokens)) || (is_outside && is_call(tokens)) ||
      (names_all && is_traced_call(tokens)))
    return true;

  const bool opens_at_start = pegs[0] == index_of(puzzle.from);
  const bool is_task = pegs.size() == 2 && opens_at_start && (!puzzle.to || pegs[1] == index_of(*puzzle.to));
  if (is_outside &&
      (speaks_of_whole_game(tokens, game_) ? is_task || names_all
                                           : names_all && opens_at_start && count(tokens, kVerb) == 0))
    return true;

  if (count(tokens, kVerb | kHead | kToWord) != 0) return false;
  const bool is_key = std::search(places.begin(), places.end(), all.begin(), all.end()) != places.end() ||
                      (names_all && count(tokens, kInitial) != 0);
  return pegs == all || (game_.made == 0 && is_key && places.size() <= 2 * all.size() + text.size() / 12) ||
         pegs.size() == 1 || (are_numbers && are_disks(tokens, places.size()));
}

}  // namespace referee::hanoi
