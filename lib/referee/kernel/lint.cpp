#include "referee/kernel/lint.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "referee/core/text.hpp"

namespace referee::kernel {
namespace {

std::optional<Defect> defect_of_slot(const Item& slot, const Item* next, std::array<unsigned, 3>& halves) {
  const bool is_touched = next != nullptr && next->gap == Item::Gap::None;
  if (is_touched && next->role != Role::Fixed) {
    const bool next_is_a_letter =
        next->role == Role::Direction || (slot.role == Role::Piece && next->role == Role::To);
    if (!slot.is_short && !next_is_a_letter) return Defect{Defect::Kind::NoEnd, &slot};
  }
  if (is_wildcard(slot.role) || slot.role == Role::Number || slot.is_again) return std::nullopt;
  if (is_touched && next->role == Role::Fixed && is_digit(next->text[0]))
    return Defect{Defect::Kind::DigitFollows, &slot};
  unsigned& own = halves[static_cast<std::size_t>(slot.half)];
  const unsigned taken = halves[0] | (slot.half == Half::Whole ? halves[1] | halves[2] : own);
  own |= bit_of(slot.role);
  return (taken & bit_of(slot.role)) == 0 ? std::nullopt : std::optional(Defect{Defect::Kind::Twice, &slot});
}

bool are_twins(const Form& one, const Form& other) {
  const auto agree = [&](auto member) {
    return std::ranges::equal(one.items, other.items, {}, member, member);
  };
  return one.kind == other.kind && agree(&Item::text) && agree(&Item::gap) &&
         !(agree(&Item::role) && agree(&Item::half));
}

/// The label that stands after one more word of fixed text.
Label with_word(Label label, Senses senses, bool has_start, bool has_end) {
  const Role role = (senses & kEitherEnd) != 0 ? (has_start ? Role::To : Role::From) : role_named_by(senses);
  const bool names_an_end = label.role == Role::From || label.role == Role::To;
  if ((senses & kRowWord) != 0) label.half = Half::Row;
  if ((senses & kColumnWord) != 0) label.half = Half::Column;
  // A word that is also a place's own name, or that fits either end, gives way to a plainer one.
  if (label.role == Role::Over && (senses & kEitherEnd) != 0) return label;
  if (names_an_end && (senses & (kEitherEnd | kPlaceNoun | kStepWord)) != 0) return label;
  if (role == Role::Piece && names_an_end && has_end) return {Role::Aside};  // It speaks of another piece.
  if (role != Role::Fixed) return {role, label.half};
  if ((senses & kBackArrow) != 0) return {Role::From};
  const bool is_spent = !names_an_end && label.role != Role::Over && (senses & (kPlaceNoun | kVerb)) != 0;
  return is_spent ? Label{Role::Fixed, label.half} : label;
}

/// The roles in the order that slots with no label must keep.
std::vector<Role> order_under(const Form* header) {
  std::vector<Role> usual{Role::Step,      Role::Count, Role::Piece, Role::From,
                          Role::Direction, Role::Over,  Role::To};
  if (header == nullptr) return usual;
  std::vector<Role> order;
  for (const Item& item : header->items) {
    order.push_back(role_named_by(item.senses));
    if (item.has(kVerb | kPlaceNoun | kRowWord) && order.size() == 1) order.push_back(Role::From);
    if (item.has(kVerb)) order.push_back(Role::Step);
  }
  return std::ranges::count(order, Role::To) == 0 ? usual : order;
}

bool has_only_known_words(const Form& form) {
  const bool is_move = form.kind == Form::Kind::Move;
  Senses word = 0;
  for (const Item& item : form.items) {
    // In "from source" and "source -> target", what would be a label is a place's name.
    const bool is_end = item.has(kFromWord | kToWord) && item.has(kPlaceNoun);
    if (is_end && (word & (kFromWord | kToWord)) != 0 && (is_move || (word & kPlaceNoun) == 0)) return false;
    if (item.role == Role::Fixed && !item.has(is_move ? kHarmlessInAMove : kHarmlessInAMove | kHeadingWord))
      return false;
    if (!item.has(kMark | kArrow)) word = item.senses;
  }
  return true;
}

bool keeps_to_labels(const Form& form, const Form* header) {
  const std::vector<Label> labels = labels_of(form);
  const std::vector<Role> order = order_under(header);
  auto reached = order.begin();
  Role last = Role::Fixed;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const Item& slot = form.items[index];
    if (slot.role == Role::Fixed || slot.is_again || is_wildcard(slot.role)) continue;
    const bool goes_on = slot.half != Half::Whole && slot.role == last;
    if (slot.half == Half::Column && !goes_on && labels[index].half != Half::Column) return false;
    last = slot.role;
    if (labels[index].role == slot.role || (labels[index].role == Role::Fixed && goes_on)) continue;
    if (slot.role == Role::Over && !form.has(Role::To)) return false;
    // An arrow shows the ends, so a claim may stand anywhere beside them.
    const bool is_claim = slot.role == Role::Piece || slot.role == Role::Over;
    if (labels[index].role == Role::Fixed && is_claim && (form.senses & (kArrow | kToWord)) != 0) continue;
    reached = std::find(reached, order.end(), slot.role);
    if (labels[index].role != Role::Fixed || reached == order.end()) return false;
  }
  return true;
}

}  // namespace

Role role_named_by(Senses senses) {
  constexpr std::array<std::pair<Senses, Role>, 6> kRoles{{{kFromWord, Role::From},
                                                           {kToWord, Role::To},
                                                           {kOverWord, Role::Over},
                                                           {kDirectionWord, Role::Direction},
                                                           {kPieceNoun, Role::Piece},
                                                           {kStepWord, Role::Step}}};
  const auto found =
      std::ranges::find_if(kRoles, [senses](const auto& row) { return (senses & row.first) != 0; });
  return found == kRoles.end() ? Role::Fixed : found->second;
}

std::optional<Defect> defect_of(const Form& form, std::span<const Form* const> others) {
  if ((form.senses & kDenial) != 0 && form.origin == Form::Origin::Proposed && form.kind == Form::Kind::Move)
    return Defect{Defect::Kind::Denial};
  std::array<unsigned, 3> halves{};  // The roles that are given whole, by row and by column.
  for (const Item& item : form.items) {
    if (item.role == Role::Fixed) continue;
    if (const auto defect = defect_of_slot(item, &item == &form.items.back() ? nullptr : &item + 1, halves))
      return defect;
  }
  if (halves[1] != halves[2]) return Defect{Defect::Kind::LoneHalf};
  const bool has_twin =
      std::ranges::any_of(others, [&](const Form* other) { return are_twins(form, *other); });
  return has_twin ? std::optional(Defect{Defect::Kind::Twin}) : std::nullopt;
}

std::vector<Label> labels_of(const Form& form) {
  std::vector<Label> labels(form.items.size());
  Label next;
  Label* last = nullptr;
  bool has_start = false;
  bool has_end = false;  // Either one.
  bool is_described = false;
  const bool has_arrow =
      std::ranges::any_of(form.items, [](const Item& item) { return item.has(kArrow) && item.text != "-"; });
  const bool has_link = has_arrow || std::ranges::any_of(form.items, [](const Item& item) {
                          return item.has(kToWord) && !item.has(kPlaceNoun);
                        });
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const Item& item = form.items[index];
    if (item.role == Role::Fixed) {
      const Role before = std::exchange(next, with_word(next, item.senses, has_start, has_end)).role;
      is_described = is_described || (before != next.role && is_place(next.role) && item.has(kPlaceNoun));
      if (item.has(kBackArrow) && last != nullptr && last->role == Role::Fixed) last->role = Role::To;
      continue;
    }
    // In "source rod A -> target rod C" the words only describe the pegs.
    const bool lacks_start = has_end && !has_start && !has_arrow;
    if (has_link && is_described && !lacks_start && form.items[index - 1].has(kPlaceNoun))
      next.role = Role::Fixed;
    is_described = false;
    has_start = has_start || next.role == Role::From || next.role == Role::Over;
    has_end = has_end || is_place(next.role) || (has_arrow && last != nullptr);
    last = &(labels[index] = std::exchange(next, {}));
  }
  if (next.role == Role::Over && last != nullptr && last->role == Role::Fixed) last->role = Role::Over;
  return labels;
}

bool is_sure(const Form& form, const Form* header) {
  if (form.origin != Form::Origin::Proposed) return true;
  const bool opens_comment = form.source.starts_with("# ") || form.source.starts_with('/');
  if (opens_comment || form.has(Role::Number) || form.has(Role::Action) || !has_only_known_words(form))
    return false;
  if (form.kind != Form::Kind::Move)
    return form.kind == Form::Kind::Statement && form.roles % bit_of(Role::Step) == 0;
  const bool tells_a_move =
      (form.senses & kFillerWord) == 0 || (form.senses & (kVerb | kFromWord | kOverWord | kArrow)) != 0;
  return tells_a_move && keeps_to_labels(form, header);
}

}  // namespace referee::kernel
