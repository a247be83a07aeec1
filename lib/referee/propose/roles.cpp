// Gives the columns of a table their roles. It tries each way, and an unusual one costs more.
#include <set>
#include <utility>

#include "referee/core/real.hpp"
#include "referee/propose/weighing.hpp"

namespace referee::propose {
namespace {

struct Column {
  bool is_piece() const { return part->is_adjective || label.role == Role::Piece; }
  void drop_label() {
    label = {};
    is_free = true;
  }

  Label label;
  const Draft::Part* part;
  bool follows_arrow;
  Senses lead;             ///< Of the fixed text since the column before.
  bool is_linked = false;  ///< It stands beside an arrow that only places stand beside.

  bool is_constant = false;
  bool counts = false;
  std::string_view text = part->token.text;
  bool is_number = is_digit(text[0]) && is_digit(text.back());
  bool is_letter = text.size() == 1 && !is_number;
  bool is_free = label.role == Role::Fixed;
  bool is_harmless = part->token.has(kHarmlessInAMove);  ///< As fixed text, it would be a known word.
};

/// In "small disk: A to C", "top disk A -> C" and "move_disk(A, C)" the noun does not label the name after
/// it, which is the start.
void free_start(std::vector<Column>& columns) {
  if (std::ranges::any_of(columns, [](const Column& one) { return one.label.role == Role::From; })) return;
  for (Column& column : columns) {
    const bool follows_piece = &column != columns.data() && (&column)[-1].part->is_adjective &&
                               column.part->gap.find('(') == column.text.npos;
    const bool opens_call =
        &column == columns.data() && column.part->gap.find_first_of("_([") != column.text.npos;
    const bool is_start =
        follows_piece || opens_call ||
        ((column.lead & kFillerWord) != 0 && !column.is_number && !column.part->is_adjective);
    if (column.label.role == Role::Piece && is_start) column.drop_label();
  }
}

/// In "onto the large disk (peg C)" a second piece only tells what is landed on, and the end comes after it.
void pass_supports(std::vector<Column>& columns) {
  for (std::size_t index = 1; index + 1 < columns.size(); ++index) {
    const Column& own = columns[index];
    if (!own.is_piece() || !columns[index - 1].is_piece() || (own.lead & (kToWord | kEitherEnd)) == 0)
      continue;
    columns[index].label = {Role::Over};
    columns[index + 1].label = {Role::To};
    columns[index].is_free = columns[index + 1].is_free = false;
  }
}

std::vector<Column> columns_of(const Draft& draft, Form blank) {
  mark_angle_brackets(blank.items);
  const std::vector<Label> labels = labels_of(blank);
  std::vector<Column> columns;
  auto next = draft.parts.begin();
  Senses before = 0;
  Senses lead = 0;
  for (const Item& item : blank.items) {
    const Draft::Part* part = item.role == Role::Fixed ? nullptr : &*next++;
    if (is_column(item)) {
      columns.push_back({part->label.role != Role::Fixed ? part->label : labels[&item - blank.items.data()],
                         part, (before & kArrow) != 0, std::exchange(lead, 0)});
      const bool renames_letter = columns.size() > 1 && part->gap == " - " && columns.end()[-2].is_letter &&
                                  part->token.has(kName) && !part->token.has(kLetter) &&
                                  std::ranges::count(draft.parts, " - ", &Draft::Part::gap) > 1;
      if (columns.size() > 1 && (renames_letter || part->gap == "-" || (before & kHead) != 0))
        columns.back().is_linked = columns.end()[-2].is_linked = true;
    }
    lead |= item.senses;
    if (item.text != "$") before = item.senses;
  }
  pass_supports(columns);
  free_start(columns);
  return columns;
}

class Search {
 public:
  Search(const Draft& draft, const Scales& scales)
      : scales_(scales), columns_(columns_of(draft, rows_.form)), slots_(columns_.size()) {
    const std::string_view opening = draft.parts[0].gap;
    pairs_only_ = draft.has_halves || opening.starts_with("[{") ||
                  (std::ranges::count_if(opening, is_opener) > 1 && std::ranges::none_of(opening, is_letter));
    for (const Column& column : columns_)
      has_plainer_names_ =
          has_plainer_names_ ||
          (column.is_letter ? is_upper(column.text[0]) : !column.is_number && !column.is_harmless);
  }

  Reading run() {
    best_ = {};
    labelled_ = 0;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      survey(column);
      labelled_ |= bit_of(columns_[column].label.role);
    }
    extend(0, 0, 0);
    const auto is_open = [&](const Item& slot) {
      const Column& own = columns_[&slot - best_.slots.data()];
      const bool may_count =
          own.counts && !own.is_linked && (columns_.size() > 2 || scales_.style == Style::Sentence);
      return own.label.role != slot.role &&
             (may_count || (!is_place(slot.role) && slot.role != Role::Direction));
    };
    const bool lacks_start = std::ranges::count(best_.slots, Role::From, &Item::role) == 0;
    if ((best_.cost > 2 || lacks_start || std::ranges::any_of(best_.slots, is_open)) &&
        rows_.size() < kCountingRows)
      best_.is_settled = false;
    return std::move(best_);
  }

 private:
  static bool has(unsigned roles, Role role) { return (roles & bit_of(role)) != 0; }

  void survey(std::size_t column) {
    const auto number_in = [&](std::size_t row) {
      return parse_whole(rows_.cell(row, column)).value_or(UINT64_MAX - 1);
    };
    const bool is_in_turn = number_in(0) - scales_.situation.found.units <= 1;
    std::size_t same = 0;
    std::size_t next = 0;
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      same += rows_.cell(row, column) == rows_.cell(0, column) ? 1 : 0;
      next += (is_in_turn ? number_in(row) > number_in(row - 1) : number_in(row) == number_in(row - 1) + 1)
                  ? 1
                  : 0;
    }
    Column& own = columns_[column];
    own.is_constant = same + 1 == rows_.size();
    own.counts = own.is_number && 5 * next >= 4 * (rows_.size() - 1) &&
                 (rows_.size() > 2 || (is_in_turn && column == 0));
    // Many languages write "first" as "1.".
    if (columns_.size() == 2 && own.part->label.role == Role::Step && !own.counts) own.drop_label();
    // The z of the Czech "disk z A" is a word.
    const bool may_be_word = scales_.style == Style::Foreign && own.is_constant && is_lower(own.text[0]);
    if (own.label.role == Role::Piece &&
        (may_be_word || (column + 2 == columns_.size() && are_both_places(column))))
      own.drop_label();
  }

  /// Whether two columns share their names but never in one row, as the pegs of "Move disk 1 to 3" do.
  bool are_both_places(std::size_t column) const {
    std::array<std::set<std::string_view>, 2> names;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (*names[0].insert(rows_.cell(row, column)).first ==
          *names[1].insert(rows_.cell(row, column + 1)).first)
        return false;
    }
    return rows_.size() >= kCountingRows && names[0] == names[1];
  }

  void extend(std::size_t column, unsigned used, int cost) {
    constexpr int kDearest = 12;
    constexpr std::size_t kMostWork = 2'000'000;
    const bool is_beaten = best_.names && best_.tier() != 0 &&
                           3 * (cost - best_.cost) >= 4 * static_cast<int>(rows_.size() - best_.shaped);
    if (cost > kDearest || is_beaten || (scales_.work += 50) > work_before_ + kMostWork) return;
    if (column == columns_.size()) return finish(used, cost);
    for (const Role role : {Role::Piece, Role::From, Role::To, Role::Direction, Role::Over}) {
      if (may_name(column, role))
        has(used, role) ? try_again(column, role, used, cost) : try_name(column, role, used, cost);
    }
    if (!columns_[column].part->repeats && !(columns_[column].is_linked && columns_[column].is_free))
      try_others(column, used, cost);
  }

  void put(std::size_t column, const Item& slot, unsigned used, int cost) {
    slots_[column] = slot;
    extend(column + 1, used | bit_of(slot.role), cost);
  }

  bool may_name(std::size_t column, Role role) const {
    const Column& own = columns_[column];
    const bool is_unit = column != 0 && own.part->gap.empty() &&
                         columns_[column - 1].text.find('.') != own.text.npos;  // Of 0.5s.
    if (is_unit || !has(grammar_.roles, role) || (role == Role::Direction && is_digit(own.text[0])) ||
        (own.part->repeats && role != Role::To) || (own.part->is_adjective && role != Role::Piece))
      return false;
    if (!own.is_free || role != Role::Piece) return own.is_free || own.label.role == role;
    const bool is_on_arrow = column == 1 && columns_.size() == 3 && own.is_number && !columns_[0].is_number;
    const bool follows_letter =
        column != 0 &&
        (columns_[0].is_letter || (columns_[column - 1].is_letter && !own.part->gap.ends_with('(')));
    return (!own.is_linked || is_on_arrow) && !(own.is_letter && follows_letter);
  }

  /// The 1 of "1 disk" counts, as "one" does, and R prints a 1 before each string.
  bool is_idle_one(const Column& own) const {
    const Column* const next = &own == &columns_.back() ? nullptr : &own + 1;
    return own.part->token.has(kAmount) ||
           (own.text == "1" && own.is_constant && next != nullptr &&
            ((next->lead & kPieceNoun) != 0 || next->part->gap.starts_with("] \"")));
  }

  /// What it costs to give `role` to a column that has no label. Nothing if that cannot be.
  std::optional<int> cost_of_order(const Column& own, Role role, unsigned used) const {
    const bool follows_end = has(used, Role::From) || has(used, Role::To);
    // Disks soon change, so a word or an amount soon shows that it is none.
    const std::size_t telling_rows = own.is_number && !is_idle_one(own) ? kCountingRows : 2;
    const bool is_unlike_pieces = rows_.size() >= telling_rows && (own.counts || own.is_constant);
    if (role == Role::Piece && follows_end && is_unlike_pieces) return std::nullopt;
    if (role == Role::Piece)
      return (!follows_end ? 0 : scales_.style == Style::Foreign ? 1 : 2) + (is_unlike_pieces ? 3 : 0);
    if (role == Role::From && (follows_end || has(used, Role::Over) || has(used, Role::Direction)))
      return std::nullopt;
    return (role == Role::Direction && !follows_end) || (role == Role::Over && has(used, Role::To)) ? 1 : 0;
  }

  /// A role comes twice for the other half of a hole, or for a second name.
  void try_again(std::size_t column, Role role, unsigned used, int cost) {
    const Column& own = columns_[column];
    const bool is_second_name = slots_[column - 1].role == role &&
                                (own.part->gap.find('(') != own.text.npos ||
                                 (own.part->gap == " - " && columns_[column - 1].is_letter)) &&
                                (own.text.size() > 1 || columns_[column - 1].text.size() > 1);
    if (!own.is_free && own.label.half != Half::Whole)
      return put(column, {.role = role, .half = own.label.half}, used, cost);
    if ((!own.is_free && role == Role::Piece) || is_second_name)
      put(column, {.role = role, .is_again = true}, used, cost);
  }

  void try_name(std::size_t column, Role role, unsigned used, int cost) {
    const Column& own = columns_[column];
    const std::optional<int> more = own.is_free ? cost_of_order(own, role, used) : 0;
    if (!more) return;
    const bool may_be_a_word = own.is_constant && own.is_harmless && is_lower(own.text[0]) &&
                               has_plainer_names_;  // The Spanish "a".
    cost += *more + (may_be_a_word ? 2 : 0);
    if (!is_place(role)) return put(column, {.role = role}, used, cost);
    if (!pairs_only_ && (own.label.half == Half::Whole || !own.is_free))
      put(column, {.role = role, .half = own.label.half}, used, cost);
    if (grammar_.has_halves && column + 1 != columns_.size()) try_halves(column, role, used, cost);
  }

  void try_halves(std::size_t column, Role role, unsigned used, int cost) {
    const Column& first = columns_[column];
    const Column& second = columns_[column + 1];
    if (!first.is_number || !second.is_number || second.follows_arrow || !may_name(column + 1, role)) return;
    const auto put_both = [&](Half half, int more) {
      slots_[column] = {.role = role, .half = half};
      put(column + 1, {.role = role, .half = half == Half::Row ? Half::Column : Half::Row}, used,
          cost + more);
    };
    if (first.label.half != Half::Whole) return put_both(first.label.half, 0);
    const auto earlier = std::ranges::find_if(slots_.begin(), slots_.begin() + column,
                                              [](const Item& slot) { return slot.half != Half::Whole; });
    if (earlier != slots_.begin() + column) return put_both(earlier->half, 0);
    // Rows and columns can be told apart only on a board that is not the same both ways.
    const bool is_across = (first.lead & kAcross) != 0;
    put_both(is_across ? Half::Column : Half::Row, 0);
    put_both(is_across ? Half::Row : Half::Column, kUnusualCost);
  }

  /// As the 7 of "[1/7]" and "Move 1 of 7" is.
  bool is_total(std::size_t column) const {
    const Column& own = columns_[column];
    return column != 0 && slots_[column - 1].role == Role::Step && own.is_number && own.is_constant &&
           own.is_free &&
           (trimmed(own.part->gap) == "/" ||
            (has_word(own.part->gap) && (own.lead & (kVerb | kPlaceNoun)) == 0));
  }

  void try_others(std::size_t column, unsigned used, int cost) {
    const Column& own = columns_[column];
    const Role label = own.label.role;
    const bool may_be_step = own.is_number && !has(used, Role::Step);
    if ((may_be_step && label == Role::Step) || label == Role::Number)
      return put(column, {.role = label}, used, cost);
    if (is_total(column)) return put(column, {.role = Role::Count}, used, cost);
    if (label == Role::Over && !has(grammar_.roles, label))
      return put(column, {.role = Role::Aside}, used, cost);
    if (may_be_step && own.is_free && own.counts) put(column, {.role = Role::Step}, used, cost + 1);
    if (own.is_constant) return try_fixed(column, used, cost);
    const bool may_be_place = (used & kPlaces) != 0 && !(has(used, Role::Piece) && has_plainer_names_);
    if (own.is_number && (own.is_free || label == Role::Step) && !own.follows_arrow && !may_be_place)
      put(column, {.role = Role::Number}, used, cost + (own.counts && has(used, Role::Step) ? 1 : 6));
  }

  void try_fixed(std::size_t column, unsigned used, int cost) {
    const Column& own = columns_[column];
    const bool is_word = !own.is_number && !(own.is_letter && is_upper(own.text[0]));
    const bool is_direction =
        has(grammar_.roles, Role::Direction) && own.text.size() > 1 &&
        scales_.situation.dialect.names().read({.role = Role::Direction}, own.text).size != 0;
    // Many languages have words of one letter, but the a of "move(3, a, b, c)" is none.
    const std::string_view after = column + 1 == columns_.size() ? "" : columns_[column + 1].part->gap;
    const bool is_known = is_word && own.is_harmless && !(own.is_letter && after.starts_with(','));
    const bool is_short = is_word && own.is_letter && own.part->gap.ends_with(' ') && after.starts_with(' ');
    const bool is_borne_out = is_short || is_idle_one(own)
                                  ? rows_.size() > 1 || scales_.situation.may_be_alone()
                                  : is_word && rows_.size() >= kCountingRows;
    const bool is_usual = own.is_free && (is_known || is_borne_out);
    if (!is_direction && (is_usual || rows_.size() >= (is_word ? 2 : kCountingRows)))
      put(column, {}, used, cost + (is_usual ? 1 : 4));
  }

  const Column& column_of(Role role) const {
    return columns_[std::ranges::find(slots_, role, &Item::role) - slots_.begin()];
  }

  /// Whether numbers play one part: all places are pairs of them or none is, and none is idle beside a
  /// lettered piece.
  bool are_numbers_alike(unsigned used) const {
    const auto halves = std::ranges::count(slots_, Half::Row, &Item::half);
    const auto is_unlike = [&](const Item& slot) {
      if (!columns_[&slot - slots_.data()].is_number) return false;
      if (is_place(slot.role)) return halves != 0 && slot.half == Half::Whole;
      return slot.role >= Role::Number && has(used, Role::Piece) && !column_of(Role::Piece).is_number &&
             !has(labelled_, Role::Piece);
    };
    return halves == std::ranges::count(slots_, Half::Column, &Item::half) &&
           std::ranges::none_of(slots_, is_unlike);
  }

  /// What it costs for a move to lack its start or its end. Nothing if it cannot.
  std::optional<int> cost_of_lack(unsigned used) const {
    const auto is_loose = [&](Role role) {
      return has(used, role) && column_of(role).is_free && !column_of(role).part->is_adjective;
    };
    if (has(used, Role::Number) || (!has(used, Role::From) && is_loose(Role::Over))) return std::nullopt;
    if (has(used, Role::From) && !is_loose(Role::Over)) return 0;
    if (has(used, Role::From)) {
      if (column_of(Role::Over).follows_arrow || has(used, Role::Direction)) return std::nullopt;
      return scales_.style == Style::Sentence ? 1 : kUnusualCost;
    }
    if (!has(used, Role::Piece)) return kUnusualCost;
    if (column_of(Role::Piece).counts && rows_.size() > 2) return std::nullopt;  // It is a legend.
    if (!is_loose(Role::Piece) && !is_loose(Role::To)) return 0;
    // In "move 2 to tower 3" only one number is called a place.
    const Senses own_words = column_of(Role::To).lead & ~column_of(Role::Piece).lead;
    if (column_of(Role::Piece).is_number && (own_words & kPlaceNoun) != 0 && (own_words & kToWord) != 0)
      return 2;
    // A piece and a place with no words are a move only if they cannot be two places.
    const bool may_be_places =
        column_of(Role::To).is_number || slots_[0].role == Role::To || column_of(Role::Piece).is_letter;
    return may_be_places ? std::nullopt : std::optional(kUnusualCost);
  }

  void finish(unsigned used, int cost) {
    if (!grammar_.makes_move(used) || !are_numbers_alike(used)) return;
    const std::optional<int> more = has(used, Role::From) && has(used, Role::To) ? 0 : cost_of_lack(used);
    if (more) scales_.weigh(slots_, labelled_, cost + *more, best_);
  }

  const Scales& scales_;
  const Grammar& grammar_ = scales_.situation.grammar;
  const Rows& rows_ = scales_.rows;
  const std::size_t work_before_ = scales_.work;
  std::vector<Column> columns_;
  std::vector<Item> slots_;
  unsigned labelled_ = 0;
  bool pairs_only_ = false;
  bool has_plainer_names_ = false;  // Capitals or words, beside which a small letter may be a word itself.
  Reading best_;
};

}  // namespace

Reading read_draft(const Draft& draft, const Scales& scales) {
  Search search(draft, scales);
  return scales.with_more_rows([&] { return search.run(); });
}

}  // namespace referee::propose
