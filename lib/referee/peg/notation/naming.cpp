// What the names in a peg solitaire answer can be.
#include "referee/peg/boards/hole_names.hpp"
#include "referee/peg/boards/symmetry.hpp"
#include "referee/peg/notation/dialect.hpp"

namespace referee::peg {
namespace {

using namespace propose;

// Settings that only a rival reading has. No option has these names.
constexpr std::string_view kTurned = "turned by";
constexpr std::string_view kSwapped = "pegs swapped";

/// The names that the settings alone give.
Naming given_naming(const Conventions& given, const Spelling& spelling) {
  const bool has_halves = std::ranges::any_of(
      spelling.forms, [](const Form& form) { return form.source.find(".row") != std::string::npos; });
  return {given.scheme.value_or(Scheme::Holes), given.first_hole.value_or(1),
          given.first_hole && !has_halves,      given.scheme == Scheme::Letters,
          given.first_hole && has_halves,       given.holes.empty() ? nullptr : &given.holes};
}

/// The first name says of which kind they are. On a triangle, numbers and letters may mix.
Naming kinds_in(const Evidence& evidence, bool may_mix) {
  Naming naming{.has_halves = evidence.has_halves};
  const std::string_view first = evidence.places[0];
  if (evidence.has_halves || (!is_digit(first[0]) && first.size() != 1)) return naming;
  for (const std::string_view place :
       std::span(evidence.places).first(std::min<std::size_t>(evidence.places.size(), may_mix ? 64 : 1))) {
    naming.has_numbers = naming.has_numbers || is_digit(place[0]);
    naming.has_letters = naming.has_letters || (place.size() == 1 && is_letter(place[0]));
  }
  return naming;
}

}  // namespace

const Grammar& grammar() {
  constexpr unsigned kRoles = kPlaces | bit_of(Role::Direction) | bit_of(Role::Action);
  static const Grammar peg{language(),
                           kRoles,
                           [](unsigned roles) { return std::popcount(roles & kRoles) >= 2; },
                           "two of {from}, {over}, {to} and {direction}",
                           true,
                           true};
  return peg;
}

std::optional<Puzzle> puzzle_meant(const Puzzle& puzzle, const Settings& rival) {
  if (!rival.has(kSwapped) && !rival.has(kTurned)) return std::nullopt;
  Puzzle other = puzzle;
  const std::vector<Hole> symmetry =
      board_symmetries(puzzle.board).at(rival.number(kTurned, 0, UINT32_MAX).value_or(0));
  other.start = image_of(puzzle.start, symmetry);
  other.goal.hole = symmetry[index_of(puzzle.goal.hole)];
  other.goal.position = image_of(puzzle.goal.position, symmetry);
  for (std::uint32_t hole = 0; rival.has(kSwapped) && hole < puzzle.board.holes(); ++hole)
    other.start.set(Hole{hole}, !puzzle.start.has_peg(Hole{hole}));
  return other;
}

Dialect::Dialect(const Puzzle& puzzle, const std::string& its_json, const Conventions& given,
                 const answer::Way& way, const Run& run, const OnJump& on_jump)
    : puzzle_(puzzle),
      json_(its_json),
      given_(given),
      way_(way),
      run_(run),
      on_jump_(on_jump),
      match_(puzzle, given, given_naming(given, way.spelling)) {
  if (!given.symbols.empty()) frames_.legend = {symbol_of(given.symbols[0]), symbol_of(given.symbols[1])};
}

std::size_t Dialect::own_name_size(std::string_view text, bool /*is_in_plan*/) const {
  // A few columns past the board are still taken for columns, and so for a move's fault.
  constexpr std::int32_t kColumnsBeyond = 3;
  const std::size_t given = std::max(given_.holes.read({}, text).size, given_.directions.read({}, text).size);
  const bool has_dot = text.size() > 3 && is_digit(text[0]) && text[1] == '.' && text[3] == ')';  // (3.1)
  if (given != 0 || !is_letter(text[0])) return std::max<std::size_t>(given, has_dot ? 1 : 0);
  const std::size_t word = run_size(text.substr(0, 16), is_letter);
  if (const std::size_t size = names().grid_name(text).size; size != 0)
    return !is_digit(text[word]) ||
                   column_of(text.substr(0, word)).value_or(INT32_MAX) < board_.columns() + kColumnsBeyond
               ? size
               : 0;
  // "up-left" is one name.
  const std::size_t size =
      word > 1 && text.substr(word).starts_with('-') ? names().read({.role = Role::Direction}, text).size : 0;
  return size > word ? size : 0;
}

bool Dialect::has_shape(const kernel::Names& /*names*/, const kernel::Move& move) const {
  const auto [jump, middle] = holes_of(board_, move);
  if (!board_.has(jump.from) || !board_.has(jump.to)) return move[Role::Action] == kEndsRun;
  const std::optional<Hole> between = board_.between(jump.from, jump.to);
  return between && (!middle || middle == between);
}

std::vector<Scheme> Dialect::schemes_for(const Evidence& evidence, const Naming& naming) const {
  const std::string_view pinned = way_.spelling.pinned != nullptr ? way_.spelling.pinned->name : "";
  if (given_.scheme) return {*given_.scheme};
  if (naming.has_letters && (is_lettered(board_) || pinned == "letters")) return {Scheme::Letters};
  if (pinned == "two-digit") return {Scheme::TwoDigit};
  std::vector<Scheme> schemes{Scheme::Holes};
  if (naming.has_letters && !naming.has_numbers && !among(pinned, "hex numbers"))
    schemes.push_back(Scheme::Letters);
  if (!naming.has_numbers || naming.has_letters) return schemes;
  const bool has_two_digits = board_.lattice() != Lattice::Triangular && board_.rows() > 1 &&
                              board_.rows() <= 9 && board_.columns() <= 9;
  if (has_two_digits && pinned != "numbers" && evidence.places[0].size() == 2)
    schemes.push_back(Scheme::TwoDigit);
  if (board_.holes() < static_cast<std::uint64_t>(board_.rows()) * board_.columns())
    schemes.push_back(Scheme::Box);
  return schemes;
}

/// The less usual ways to join a row and a column in one name. They are guesses.
const std::vector<NameList>& Dialect::other_names() const {
  constexpr std::int32_t kMostSide = 9;
  if (!other_names_.empty() || !given_.holes.empty() || std::max(board_.rows(), board_.columns()) > kMostSide)
    return other_names_;
  // What stands for the first column and for the first row, or the other way round.
  for (const auto& [first, is_crossed] :
       {std::pair{"a0", false}, {"a1", true}, {"a0", true}, {"11", true}, {"00", true}}) {
    std::vector<std::string> names;
    for (std::uint32_t hole = 0; hole < board_.holes(); ++hole) {
      const auto [row, column] = board_.cell_of(Hole{hole});
      names.push_back({static_cast<char>(first[0] + (is_crossed ? row : column)),
                       static_cast<char>(first[1] + (is_crossed ? column : row))});
    }
    other_names_.emplace_back(std::move(names));
  }
  return other_names_;
}

std::optional<Namings> Dialect::namings(const Evidence& evidence) const {
  constexpr int kGuess = 5;
  constexpr std::size_t kSettlingRows = 4;
  const Naming kinds = kinds_in(evidence, board_.lattice() == Lattice::Triangular);
  Namings namings;
  for (const Scheme scheme : schemes_for(evidence, kinds)) {
    for (const std::uint32_t first : {1U, 0U}) {
      const bool has_numbers = kinds.has_numbers || (kinds.has_letters && scheme == Scheme::Holes);
      const Naming one{scheme, first, has_numbers, kinds.has_letters, kinds.has_halves, names().naming.list};
      if (first != given_.first_hole.value_or(counts(one) ? first : 1)) continue;
      const auto names = std::make_shared<const Names>(board_, given_, one);
      namings.all.emplace_back(names,
                               (names->is_guess() ? kGuess : 0) + (first == 0 && !given_.first_hole ? 1 : 0));
    }
  }
  namings.are_settled = namings.all.size() == 1 || evidence.rows >= kSettlingRows;
  const bool may_guess = evidence.rows >= kSettlingRows && evidence.places[0].size() == 2 &&
                         !kinds.has_halves && !given_.scheme && !given_.first_hole;
  for (const NameList& list : may_guess ? other_names() : std::span<const NameList>())
    namings.all.emplace_back(std::make_shared<const Names>(board_, given_, Naming{.list = &list}),
                             kGuess + 2);
  return namings;
}

void Dialect::adopt(const std::shared_ptr<const kernel::Names>& names, const Evidence& /*evidence*/) {
  match_.own_names = std::static_pointer_cast<const Names>(names);
}

std::string_view Dialect::notation_of(Style style, unsigned roles) const {
  constexpr std::array kNames{"pairs",    "pairs", "list", "letters", "",    "sentences",
                              "template", "list",  "list", "objects", "csv", "pddl"};
  const Naming& naming = names().naming;
  if ((roles & bit_of(Role::Direction)) != 0 && style <= Style::Sentence) return "directions";
  if (style != Style::Arrow) return kNames[static_cast<std::size_t>(style)];
  if (naming.has_halves || naming.scheme == Scheme::TwoDigit)
    return naming.has_halves ? "coordinates" : "two-digit";
  if (naming.has_letters) return naming.scheme == Scheme::Letters ? "letters" : "hex";
  return naming.has_numbers ? "numbers" : "grid";
}

bool Dialect::allows(std::string_view name, Style style, unsigned roles) const {
  if (name == "directions") return (roles & bit_of(Role::Direction)) != 0;
  if (name == "triples") return (roles & kPlaces) == kPlaces && style <= Style::Arrow;
  if (among(name, "grid coordinates numbers two-digit letters hex"))
    return style <= Style::Sentence && (roles & bit_of(Role::Direction)) == 0;
  return style != Style::Arrow && name == notation_of(style, 0);
}

Settings Dialect::spelling() const {
  constexpr std::array kSchemes{"holes", "box", "two-digit", "letters"};
  const Naming& naming = names().naming;
  Settings settings;
  if (counts(naming)) settings.set("first-hole", std::to_string(naming.first));
  if (naming.list != nullptr && names().is_guess())
    settings.set("hole-names", joined(naming.list->names(), ","));
  if (naming.scheme != Scheme::Holes)
    settings.set("hole-numbers", kSchemes[static_cast<std::size_t>(naming.scheme)]);
  return settings;
}

std::vector<Rival> Dialect::rivals(const Verdict& rejected) const {
  constexpr std::uint32_t kMostTurnedHoles = 1000;
  std::vector<Rival> rivals;
  if (rejected.jumps >= kFirstSteps || !rejected.at) return rivals;
  if (counts(names().naming))
    rivals.push_back({{{"first-hole", std::to_string(1 - names().naming.first)}}, !given_.first_hole});
  // The puzzle is the user's, so these only hint.
  if (puzzle_.army || board_.holes() > kMostTurnedHoles) return rivals;
  const std::vector<std::vector<Hole>> symmetries = board_symmetries(board_);
  for (std::size_t index = 1; index < symmetries.size(); ++index) {
    if (image_of(puzzle_.start, symmetries[index]) != puzzle_.start)
      rivals.push_back({{{kTurned, std::to_string(index)}},
                        false,
                        "the answer would fit if the board were mirrored or turned"});
  }
  // A few jumps may fit by chance.
  const bool is_telling = puzzle_.goal.kind != Goal::Kind::AtLeast && !way_.policy.partial;
  for (const NameList& list : is_telling ? other_names() : std::span<const NameList>())
    rivals.push_back({{{"hole-names", joined(list.names(), ",")}}});
  if (board_.name() == "drawn" && 2 * puzzle_.start.pegs() < board_.holes())
    rivals.push_back({{{kSwapped, "true"}},
                      false,
                      "the answer would fit if the board's pegs and empty holes were swapped"});
  return rivals;
}

}  // namespace referee::peg
