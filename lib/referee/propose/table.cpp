#include "referee/propose/table.hpp"

namespace referee::propose {
namespace {

/// `line` up to a comment, or LaTeX's end of a row.
Tokens content_of(Tokens line, char separator) {
  const auto ends = [&](const Token& token) {
    return token.has(kBreak) || token.is("\\") ||
           (token.is("#") && separator != '|' && &token != line.data() && is_blank(token.text.data()[-1]));
  };
  return {line.begin(), std::ranges::find_if(line, ends)};
}

/// An empty cell points at what follows it. Under a blank `separator`, a noun belongs to the word before it.
std::vector<Tokens> cells_of(Tokens line, char separator) {
  line = content_of(line.subspan(separator == '|' && line[0].is("|") ? 1 : 0), separator);
  std::vector<Tokens> cells{line.first(0)};
  Nesting nesting;
  for (const Token& token : line) {
    const std::string_view gap(&token == line.data() ? token.text.begin() : (&token - 1)->text.end(),
                               token.text.begin());
    const bool is_inside = separator != '|' && nesting.is_open();
    const bool opens_cell =
        separator == ' ' && !gap.empty() && !but(kPlaceNoun | kAffix, kSlot | kFromWord | kToWord)(token);
    if (!is_inside)
      cells.insert(cells.end(),
                   separator == '\t' ? std::ranges::count(gap, '\t')
                   : opens_cell      ? 1
                                     : 0,
                   Tokens(&token, 0));
    if (token.is({&separator, 1}) && !is_inside) {
      cells.emplace_back(&token + 1, 0);
    } else {
      cells.back() = {cells.back().data(), cells.back().size() + 1};
      nesting.take(token.text[0]);
    }
  }
  if (separator == '|' && cells.back().empty()) cells.pop_back();
  return cells;
}

Label label_of(Tokens heading) {
  const auto has = [senses = senses_in(heading)](Senses any) { return (senses & any) != 0; };
  const Half half = has(kRowWord) ? Half::Row : has(kColumnWord) ? Half::Column : Half::Whole;
  const std::size_t words = count(heading, but(kWorded, kAffix));
  const bool names_a_place = has(kSlot) && !has(kFromWord | kToWord | kOverWord) && half == Half::Whole &&
                             !heading[0].has(kSizeWord | kPieceNoun);
  if (has(kSeveral) || names_a_place || (has(kStateWord) && (words > 3 || !has(kFromWord | kToWord))))
    return {Role::Shown};
  if (has(kFromWord) && has(kToWord | kHead)) return {Role::Action};
  if (const Role role = role_named_by(senses_in(heading) & ~kStepWord); role != Role::Fixed && words <= 3)
    return {has(kPieceNoun) ? Role::Piece : role, half};
  if (has(kWholeMove) && words <= 3) return {Role::Action};
  if (has(kVerb) && !has(kListWord) && words == 1) return {Role::Over, half};
  if ((has(kStepWord) && words == 1) || (words == 0 && !heading.empty())) return {Role::Step};
  return {half != Half::Whole || (words == 1 && has(kPlaceNoun)) ? Role::From : Role::Aside, half};
}

/// The end of `cell` that is no part of the move: all of it, or a remark in brackets.
Tokens remark_in(Tokens cell, Role role) {
  if (count(cell, kSlot) == 0 || is_wildcard(role)) return cell;
  const auto opener = std::find_if(cell.rbegin(), cell.rend() - 1, Want("("));
  const Tokens group = cell.last(opener - cell.rbegin() + 1);
  const bool is_remark = group.size() < cell.size() && is_just(group, {"(", maybe(kNumber), but(kWord, kSlot),
                                                                       anything(), ")", maybe(".")});
  return is_remark ? group : cell.last(0);
}

/// A column of whole moves may only number them, or tell them again.
Label label_for(const Table& table, std::size_t index, Tokens cell) {
  const Label label = index < table.columns.size() ? table.columns[index] : Label{Role::Aside};
  if (label.role != Role::Action) return label;
  if (count(cell, kSlot) == 1 && count(cell, kWorded) == 1) return {Role::Step};
  return {table.has_ends ? Role::Aside : Role::Fixed};
}

/// False if `heading` is prose.
bool add_column(Table& table, Tokens heading, const Grammar& grammar) {
  Label label = label_of(heading);
  const bool is_idle = (is_name(label.role) && (grammar.roles & bit_of(label.role)) == 0) ||
                       std::ranges::count(table.columns, label) != 0;
  if (is_idle && label.role != Role::Shown && label.role != Role::Action) label = {Role::Aside};
  table.columns.push_back(label);
  table.roles |= bit_of(label.role);
  table.tells_if_made = table.tells_if_made || count(heading, kConfirming) != 0;
  const bool has_name = count(heading, but(kSlot, kWord | kRowWord | kColumnWord)) != 0 &&
                        !is_wildcard(label.role) && heading.size() > 1;
  if (has_name || opens(heading, {"[", many(kNumber), ",]"}) ||
      (table.separator != '|' && count(heading, table.separator == '&' ? ":=" : ":={[") != 0))
    return false;
  const bool is_known =
      label.role != Role::Aside && (label.role != Role::Shown || std::popcount(table.roles & kPlaces) > 1);
  return table.separator != ' ' || (is_known && count(heading, kArrow | kBackArrow) == 0);
}

}  // namespace

std::optional<Role> first_end_in(Tokens tokens) {
  if (holds(tokens, {kToAbroad, many(kSign), maybe(kSlot), many(kSign), kFromAbroad | kFromWord}))
    return Role::To;
  const Token* last = nullptr;
  for (const Token& token : tokens) {
    const Senses changed = last == nullptr ? 0 : last->senses ^ token.senses;
    // The two labels are of one kind, as the words of "to start" are not.
    if (token.has(kFromWord | kToWord) && (changed & (kFromWord | kPlaceNoun)) == kFromWord)
      return role_named_by(last->senses);
    if (token.has(kFromWord | kToWord)) {
      last = &token;
    } else if (token.is(":=([{") || but(kWorded, kPlaceNoun | kAffix | kOverWord)(token) ||
               token.has(kName)) {
      last = nullptr;
    }
  }
  return std::nullopt;
}

std::optional<Role> first_end_in(const Form& form) {
  if (!form.has(Role::From) || !form.has(Role::To) || (form.senses & (kFromWord | kToWord | kHead)) != 0)
    return std::nullopt;
  return form.source.find("{from") < form.source.find("{to") ? Role::From : Role::To;
}

bool labels_start_last(const Form& form) {
  std::array<Senses, 3> gaps{};  // Before, between and after the ends.
  std::size_t gap = 0;
  for (const Item& item : form.items) {
    gap = item.role == Role::From ? 1 : item.role == Role::To ? 2 : gap;
    gaps[gap] |= item.senses;
  }
  const bool is_before = (gaps[1] & (kFromAbroad | kToAbroad)) == kFromAbroad && (gaps[0] & kFromAbroad) == 0;
  return is_before || (gaps[2] & ~gaps[1] & kFromAfter) != 0;
}

std::optional<Table> Table::headed_by(Tokens line, const Grammar& grammar) {
  const bool is_numbered = opens(line, {many(kSign), kNumber});
  if (is_numbered || count(line, kFromWord | kToWord | kWholeMove | kDirectionWord) == 0) return std::nullopt;
  // Beside a column for the spare peg and one for the move, "Source" and "Target" head stacks too.
  std::vector<Token> tokens(line.begin(), line.end());
  if (count(line, kWholeMove) != 0 && count(line, but(kName, kFromWord | kToWord | kLetter | kDirectionWord |
                                                                 kTaskWord | kSign | kJoiner)) == 1) {
    for (Token& token : tokens) token.senses &= token.has(kName) ? ~(kFromWord | kToWord) : ~Senses{0};
  }
  line = tokens;
  for (const char separator : {'|', '&', '\t', ';', ',', ' '}) {
    Table table{separator};
    const auto add = [&](Tokens cell) { return add_column(table, cell, grammar); };
    if (text_of(line).find(separator) == std::string_view::npos ||
        !std::ranges::all_of(cells_of(line, separator), add))
      continue;
    const auto has = [&](Role role) { return (table.roles & bit_of(role)) != 0; };
    table.has_ends = grammar.makes_move(table.roles & ~bit_of(Role::Action)) && has(Role::From);
    if (table.columns.size() > 1 &&
        (table.has_ends || (has(Role::Action) && (separator == '|' || has(Role::Step)))))
      return table;
  }
  return std::nullopt;
}

bool Table::has_row(Tokens line) const {
  const std::size_t cells = cells_of(line, separator).size();
  return separator == ' ' ? cells == columns.size() : cells > 1 || (separator == '|' && line[0].is("|"));
}

std::optional<Draft> Table::draft_of(Tokens line) const {
  const std::vector<Tokens> cells = cells_of(line, separator);
  const bool has_comment = opens(line.subspan(content_of(line, separator).size()), {"#"});
  Draft draft{text_of(has_comment ? content_of(line, separator) : before(line, {kBreak})), true};
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Tokens cell = cells[index];
    Label label = label_for(*this, index, cell);
    if (is_place(label.role) &&
        (count(cell, ":") != 0 || (count(cell, kSlot) == 0 && label.role != Role::Over)))
      return std::nullopt;
    // Between blanks, a wildcard could take nothing, and leave its number to the next slot.
    if (is_blank(separator) && is_wildcard(label.role) && is_just(cell, {kNumber})) label = {Role::Number};
    const Tokens remark = remark_in(cell, label.role);
    const Role wildcard = label.role == Role::Shown ? Role::Shown : Role::Aside;
    draft.add(cell.first(cell.size() - remark.size()), label);
    const auto edge = cell.data() == line.data() ? line[0].text.begin() : cell.data()[-1].text.end();
    if (cell.empty()) draft.add_part({{edge, edge}}, wildcard);
    if (!remark.empty()) draft.add_part({text_of(remark)}, wildcard);
  }
  return draft;
}

bool Table::is_broken_row(Tokens line, const Names& names) const {
  const std::vector<Tokens> cells = cells_of(line, separator);
  if (cells.empty() || count(cells[0], ":") != 0) return false;
  std::size_t filled = 0;
  for (std::size_t index = 0; index < std::min(cells.size(), columns.size()); ++index) {
    const std::string_view text = text_of(cells[index]);
    if (columns[index].role == Role::Action && count(cells[index], kHead | kToWord) > count(line, kSeveral))
      return true;
    if (!is_place(columns[index].role) || count(cells[index], kWorded | kNothing) == 0) continue;
    if (names.read({.role = columns[index].role, .half = columns[index].half}, text).size == text.size())
      return true;
    filled += is_just(cells[index], {but(is_lower(text[0]) ? kWorded : kNothing, kDenial)}) ? 1 : 0;
  }
  return has_row(line) && filled > 1;
}

}  // namespace referee::propose
