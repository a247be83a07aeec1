// What an answer says of its position, and of the task.
#include "referee/peg/boards/symmetry.hpp"
#include "referee/peg/check/explain.hpp"
#include "referee/peg/notation/dialect.hpp"

namespace referee::peg {
namespace {

using namespace propose;

std::optional<kernel::Move> jump_between(const Board& board, const Position& before, const Position& after) {
  std::vector<Hole> emptied;
  std::vector<Hole> filled;
  for (std::uint32_t index = 0; index < board.holes(); ++index) {
    const Hole hole{index};
    if (before.has_peg(hole) != after.has_peg(hole)) (after.has_peg(hole) ? filled : emptied).push_back(hole);
  }
  for (std::size_t from = 0; from < 2 && emptied.size() == 2 && filled.size() == 1; ++from) {
    if (board.between(emptied[from], filled[0]) == emptied[1 - from])
      return kernel::Move::between(index_of(emptied[from]), index_of(filled[0]));
  }
  return std::nullopt;
}

/// The legend of a drawing that is not the start, if two of its symbols are usual ones. A third may be a
/// mark.
std::optional<Legend> usual_legend(const Symbols& symbols) {
  Symbols usual;
  for (const std::string_view glyph : split(language().words.list("@symbols"), ' ')) {
    if (std::ranges::count(symbols, symbol_of(glyph)) != 0) usual.push_back(symbol_of(glyph));
  }
  const std::vector<std::pair<std::size_t, Symbol>> tally = tally_of(symbols);
  const bool is_plain =
      usual.size() == 2 && tally.size() <= 3 && std::ranges::count(usual, tally[0].second) != 0;
  return is_plain ? std::optional(Legend{usual[0], usual[1]}) : std::nullopt;
}

/// The positions that `symbols` may show. One that `legend` lacks marks a hole that has changed since `now`;
/// or else it is a peg that is picked out; or a hole's name.
std::array<Position, 3> positions_in(const Symbols& symbols, const Legend& legend, const Position& now) {
  std::array<Position, 3> positions{now, now, now};
  for (std::uint32_t index = 0; index < symbols.size(); ++index) {
    const Hole hole{index};
    const std::optional<bool> is_peg = legend.is_peg(symbols[index]);
    positions[0].set(hole, is_peg.value_or(!now.has_peg(hole)));
    positions[1].set(hole, is_peg.value_or(true));
    positions[2].set(hole, is_peg.value_or(false));
  }
  return positions;
}

std::optional<kernel::Move> jump_to(const Board& board, const Position& now,
                                    std::span<const Position> choices) {
  for (const Position& position : choices) {
    if (const std::optional<kernel::Move> move = jump_between(board, now, position)) return move;
  }
  return std::nullopt;
}

}  // namespace

Figure Dialect::find_figure(Sample& sample) {
  // A jump such as a1-c1 would also do for a row of three cells.
  const Name from = mention(sample.text);
  const std::string_view rest = sample.text.substr(from.size);
  const bool is_jump = from.size != 0 && rest.size() > 1 && rest[0] == '-' &&
                       has_shape(names(), kernel::Move::between(from.value, mention(rest.substr(1)).value));
  return is_jump ? Figure{} : frames_.look(sample, progress_.position);
}

std::optional<bool> Dialect::shows(const Picture& picture, const Step* undone) const {
  const Symbols& symbols = picture[0];
  Position real = progress_.position;
  if (undone != nullptr) take_back(real, *undone);
  if (Legend::of(symbols, real)) return true;
  const std::vector<std::pair<std::size_t, Symbol>> tally = tally_of(symbols);
  // A title may draw the goal. And where the moves name rows and columns, the drawing may be turned.
  const bool is_goal = progress_.jumps == 0 && (puzzle_.goal.kind == Goal::Kind::Exact
                                                    ? Legend::of(symbols, puzzle_.goal.position).has_value()
                                                    : tally.back().first == 1);
  const auto shows_turned = [&](const std::vector<Hole>& symmetry) {
    return Legend::of(symbols, image_of(real, symmetry)).has_value();
  };
  const bool may_turn = board_.lattice() != Lattice::Triangular || names().naming.has_halves;
  return tally.size() != 2 || is_goal ||
                 (may_turn && std::ranges::any_of(board_symmetries(board_), shows_turned))
             ? std::nullopt
             : std::optional(false);
}

std::optional<bool> Dialect::opens_game(const Picture& picture) const {
  const std::vector<std::pair<std::size_t, Symbol>> tally = tally_of(picture[0]);
  if (tally.size() < 2) return std::nullopt;
  const Legend mostly_pegs{tally[0].second, tally[1].second};
  return jump_to(board_, puzzle_.start, positions_in(picture[0], mostly_pegs, puzzle_.start))
             ? true
             : shows(picture, nullptr);
}

/// Why `position`, which no jump leads to, is at fault.
Refusal Dialect::refuse_drawing(const Position& position, bool is_first) const {
  if (frames_.has_stray_row) return objection(true).value_or(Refusal{});
  const bool is_late = (is_first && position.pegs() + 1 < puzzle_.start.pegs()) || position.pegs() == 1 ||
                       position == puzzle_.goal.position;
  if (progress_.jumps == 0 && is_late)
    return {reasons::kAmbiguous,
            "this is from late in a game, and no drawings lead up to it",
            {"if the drawings are in reverse, give --last-first; if they have other symbols, --symbols"}};
  if (match_.goal_met() && position.pegs() + 1 >= puzzle_.start.pegs())
    return {reasons::kAmbiguous, "a start is drawn again after the end; give one game"};
  Position earlier = progress_.position;
  for (auto step = drawn_steps_.rbegin(); step != drawn_steps_.rend() && earlier.pegs() <= position.pegs();
       ++step)
    take_back(earlier, *step);
  if (earlier != progress_.position && jump_between(board_, earlier, position))
    return {reasons::kAmbiguous,
            "this follows from an earlier drawing, as in the log of a search; give only the solution"};
  return {reasons::kNotOneMove, "no single jump leads to this position"};
}

std::optional<Refusal> Dialect::move_to(const Picture& picture, std::optional<kernel::Move>& move) {
  const Symbols& symbols = picture[0];
  const Position& now = progress_.position;
  // A board of one symbol, or of names, is a key to the holes, or the board before its first peg is taken.
  const std::size_t kinds = tally_of(symbols).size();
  if (progress_.jumps == 0 && (kinds == 1 || kinds == symbols.size())) return std::nullopt;
  const bool was_key =
      progress_.jumps == 0 && kinds == 2 && frames_.legend.value_or(Legend{}).peg == Legend::kAny;
  if (!frames_.legend || was_key) frames_.legend = usual_legend(symbols);
  lacks_legend_ = lacks_legend_ || !frames_.legend;
  if (!frames_.legend) return std::nullopt;  // The start may yet come.
  const bool is_first = !std::exchange(is_drawn_, true);
  const std::array<Position, 3> positions = positions_in(symbols, *frames_.legend, now);
  const auto& [changed, pegs, holes] = positions;
  move = jump_to(board_, now, positions);
  if (move) frames_.has_stray_row = lacks_legend_ = false;
  if (move && pegs.pegs() == 2 && given_.symbols.empty())
    may_run_backwards_ =
        opens_game(picture) == true && usual_legend(symbols).value_or(Legend{}).peg != frames_.legend->peg;
  const bool is_title = way_.spelling.is_last_first && match_.goal_met() && pegs == puzzle_.start;
  if (move || pegs == now || holes == now || is_title) return std::nullopt;
  return pegs == holes
             ? refuse_drawing(pegs, is_first)
             : Refusal{reasons::kUnreadable, "this drawing does not keep to the symbols of the others"};
}

Name Dialect::mention(std::string_view text) const {
  const Naming& naming = names().naming;
  if (naming.list != nullptr) return naming.list->read({}, text);
  if (const Token stamp = is_digit(text[0]) ? first_token(text, language().words) : Token{}; stamp.has(kWord))
    return {static_cast<std::uint32_t>(stamp.text.size())};
  if (names_touch && run_size(text.substr(0, 2), is_letter) == 2) {
    const auto hole_at = [&](std::size_t at) {
      return names().read({.role = Role::To, .is_short = true}, text.substr(at));
    };
    return has_shape(names(), kernel::Move::between(hole_at(0).value, hole_at(1).value)) ? hole_at(0)
                                                                                         : Name{};
  }
  if (!is_digit(text[0]) || !naming.has_halves)
    return is_digit(text[0]) || naming.has_letters || own_name_size(text, false) != 0
               ? names().read({.role = Role::To}, text)
               : Name{};
  constexpr std::size_t kMostBetween = 8;
  const Item half{.role = Role::To, .half = Half::Row};
  const Name row = names().read(half, text);
  const std::size_t gap = text.substr(row.size, kMostBetween).find_first_not_of(" ,[]:=clo");
  if (gap == text.npos || !is_digit(text[row.size + gap])) return {};
  const Name column = names().read(half, text.substr(row.size + gap));
  return {static_cast<std::uint32_t>(row.size + gap + column.size),
          names().place_at(row.value, column.value)};
}

/// The holes that start empty and at most one other; or all the pegs, or all the gaps.
bool Dialect::excuses(std::string_view text, std::span<const std::uint32_t> places) const {
  const auto count_pegs = [&](std::span<const std::uint32_t> holes, const Position& position) -> std::size_t {
    return std::ranges::count_if(holes, [&](std::uint32_t hole) { return position.has_peg(Hole{hole}); });
  };
  const auto is_jump = [&](std::uint32_t from, std::uint32_t to) {
    return has_shape(names(), kernel::Move::between(from, to));
  };
  const Position& now = progress_.position;
  const std::vector<Token> tokens = tokens_of(text, language().words, 64);
  const bool is_prose = count(tokens, kWord) > 2 * places.size() &&
                        count(tokens, but(kVerb | kHead | kToWord, kPlaceNoun)) == 0;
  const bool is_task = (progress_.jumps == 0 || match_.goal_met()) &&
                       (count_pegs(places, puzzle_.start) <= 1 || is_prose) &&
                       std::ranges::adjacent_find(places, is_jump) == places.end() && !text.empty();
  const auto is_all = [&](std::span<const std::uint32_t> holes) {
    const std::size_t pegs = count_pegs(holes, now);
    return holes.size() == (pegs == 0 ? board_.holes() - now.pegs() : pegs == now.pegs() ? pegs : 0);
  };
  if (is_task || is_all(places)) return true;
  // Of bare numbers, `places` has only those that lie a jump apart.
  std::vector<std::uint32_t> listed;
  for (Tokens rest = tokens; !(rest = from(rest, {kNumber})).empty(); rest = rest.subspan(1)) {
    const std::uint32_t hole = opens(rest, {kNumber, kSeveral}) ? kNowhere : mention(rest[0].text).value;
    if (hole < kNowhere) listed.push_back(hole);
  }
  return names().naming.has_numbers && (are_counts(tokens) || (listed.size() > 2 && is_all(listed)));
}

}  // namespace referee::peg
