#include "referee/propose/finder.hpp"

#include <fmt/core.h>

namespace referee::propose {
namespace {

Style style_of(const Form& form) {
  const auto has = [&](Senses any) { return (form.senses & any) != 0; };
  const auto has_item = [&](const auto& test) { return std::ranges::any_of(form.items, test); };
  const std::string_view first = form.items.front().text;
  const bool has_keys = has(kFromWord | kToWord) &&
                        has_item([](const Item& item) { return item.text == ":" || item.text == "="; });
  if (has_item(&Item::is_short)) return Style::Glued;
  if (form.has(Role::Action)) return Style::Plan;
  if (has_keys && (has_item(&Item::spans_lines) || first == "<")) return Style::Object;
  if (has(kDenial) ||
      has_item([](const Item& item) { return item.role == Role::Fixed && !item.has(kFirstOtherSense - 1); }))
    return Style::Foreign;
  if (has(kVerb | kFromWord | kPieceNoun | kOverWord)) return Style::Sentence;
  if (has(kArrow | kBackArrow | kToWord)) return Style::Arrow;
  if (first.empty() || !is_closer(form.items.back().text[0])) return Style::Bare;
  return first == "(" ? Style::Tuple : Style::List;
}

/// As the end of "A -> C => A: 3 2, B: -, C: 1" does.
bool opens_stacks(Tokens tokens) {
  return opens(tokens, {maybe(kJoiner), kSlot, ":=[", many(but(~kSlot, kWord | kHead)), kSlot, ":=[",
                        many(but(~kSlot, kWord | kHead)), kSlot, ":=["});
}

/// Whether a move that opens `tokens` could end before `next`. The matcher has the last word.
bool may_end_before(Tokens tokens, std::size_t next) {
  if (!Want(kWorded | kSlot, ")]}>")(tokens[next - 1])) return false;
  const Tokens rest = tokens.subspan(next + opening(tokens.subspan(next), {many(kEmphasis)}));
  if (rest.empty() || rest[0].has(kBreak) || rest[0].text == ">>" || opens_stacks(rest)) return true;
  if (opens(rest, {kBackArrow, but(kWord, kSlot)})) return true;
  if (opens(tokens.subspan(next - 1), {kClosers, but(kWord, kFromWord | kToWord | kOverWord)})) return true;
  if (rest[0].is("-/"))
    return is_just(rest, {"-"}) || opens(rest, {"-", up_to(2, ~kWord), kWord}) || opens(rest, {"/", "/"});
  return rest[0].has(kSign) || (tokens[0].has(kSlot) ? rest[0].has(kSlot) : rest[0].text == tokens[0].text);
}

/// Whether no move that opens `tokens` takes in the one at `index`, which stands outside brackets: it closes
/// a bracket, ends a sentence, opens a comment, or is the key of an object that began before the tokens did.
bool ends_search(Tokens tokens, std::size_t index, std::size_t slots, bool is_in_list) {
  const Tokens rest = tokens.subspan(index);
  if (rest[0].is(kClosers)) return index != 1 || !rest[0].is(")") || !tokens[0].has(kNumber) || is_in_list;
  if (rest[0].is(","))
    return (slots == 0 && (index == 0 || !is_just(tokens.first(index), {many(kHarmlessInAMove)}))) ||
           (tokens[0].is(kOpeners) && is_in_list);
  constexpr Want kLastWord = but(kWord, kSlot | kPlaceNoun | kPieceNoun | kAffix);
  if (slots != 0 && opens(tokens.subspan(index - 1), {kLastWord, ".", kWord}))
    return is_upper(rest[1].text[0]);
  const bool is_comment =
      rest[0].is("#") ? !touches_next(rest) || !is_digit(rest[1].text[0]) : opens(rest, {"/", "/*"});
  return (slots > 1 && is_comment) || (index > 1 && opens(tokens.subspan(index - 2), {kWord, "\"", ":"}));
}

/// Whether the first row of a form is only the start of a longer run of the same marks and numbers, as in
/// 1,2,3.
bool is_cut_short(Rows& rows) {
  const std::string_view rest = trimmed(first_line(rows.after_first.substr(0, 256)));
  if (rest.size() < 2 || rows.form.items.back().role == Role::Fixed ||
      std::ranges::count(rows.form.items, rest.substr(0, 1), &Item::text) == 0)
    return false;
  const std::string_view more = trimmed(rest.substr(1));
  const bool is_stack = more.find_first_of(":=") == 1;
  if (!is_alphanumeric(more[0]) || run_size(more, is_letter) > 1 || is_stack) return false;
  return !rows.extend(2) || !rows.first_two_touch || rows.cell(1, 0).begin() > rest.end();
}

/// Whether nothing but what parts its own names parts the first row from more, so that it could be cut
/// anywhere.
bool runs_on(const Rows& rows) {
  const std::string_view joiner = rows.form.items[1].text;
  const std::string_view rest = trimmed(first_line(rows.after_first.substr(0, 16)));
  return std::ranges::all_of(
             rows.form.items,
             [&](const Item& item) { return item.role != Role::Fixed || item.text == joiner; }) &&
         rest.starts_with(joiner) && run_size(trimmed(rest.substr(joiner.size())), is_alphanumeric) != 0;
}

/// Whether the first row only counts, as the heads of a drawing's columns do.
bool is_ruler(const Rows& rows, const Draft& draft) {
  const auto rank_of = [](std::string_view name) {
    return name.size() == 1 && is_letter(name[0]) ? name[0] : parse_decimal(name).value_or(UINT64_MAX - 1);
  };
  for (std::size_t column = 1; column < rows.width; ++column) {
    if (rank_of(rows.cell(0, column)) != rank_of(rows.cell(0, column - 1)) + 1) return false;
  }
  const std::string_view first = draft.parts[0].gap;
  return (rows.width > (is_digit(rows.cell(0, 0)[0]) ? 3U : 2U) && (draft.senses & (kArrow | kToWord)) == 0 &&
          run_size(first, is_opener) == 0) ||
         ((draft.senses & kVerb) != 0 && !first.empty() && draft.parts[1].gap.ends_with(first));
}

/// Whether the first row is all words and the second has none, as under the heading "Origen | Destino".
bool is_heading(Rows& rows) {
  const auto words_in = [&](std::size_t row) {
    std::size_t words = 0;
    for (std::size_t column = 0; column < rows.width; ++column)
      words += has_word(rows.cell(row, column)) ? 1 : 0;
    return words;
  };
  return words_in(0) == rows.width && (rows.size() > 1 || rows.extend(2)) && words_in(1) == 0;
}

/// Whether the text at `start` is more like a word, a label or a number than like names that touch.
bool is_word(std::string_view text, const Words& words) {
  constexpr std::size_t kLongestCount = 12;
  if (text.substr(run_size(text.substr(0, kLongestCount), is_alphanumeric)).starts_with(':')) return true;
  const std::size_t digits = run_size(text.substr(0, kLongestCount), is_digit);
  if (digits != 0) return digits != 2 && digits != kLongestCount;
  const std::string_view run = text.substr(0, run_size(text.substr(0, 32), is_letter));
  return run.size() > 2 &&
         ((is_upper(run[0]) && std::ranges::all_of(run.substr(1), is_lower)) || words.senses_of(run) != 0);
}

/// Whether rows of two digits that touch are numbers, such as 01 or 14, since no game leaves one place each
/// time.
bool are_numbers(Rows& rows) {
  if (!is_digit(rows.cell(0, 0)[0])) return false;
  rows.extend(kCountingRows);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (rows.cell(row, 0) != rows.cell(0, 0)) return false;
  }
  return rows.size() == kCountingRows;
}

bool repeats(Rows& rows, bool may_be_alike) {
  while (!rows.differ() && rows.size() < kCountingRows && rows.extend(rows.size() + 1)) {
  }
  return rows.differ() || (rows.size() > 1 && may_be_alike);
}

/// Of usual readings that with most slots is best, so that nothing that a move claims is left for a remark.
void keep_best(Found& best, Found found) {
  constexpr int kUsualCost = kUnusualCost - 1;
  const auto rank = [](const Reading& one) {
    return std::tuple(one.tier(), -std::max(one.cost, int{kUsualCost}), one.slots.size(), -one.cost);
  };
  if (found && (!best || rank(found.reading) > rank(best.reading))) best = std::move(found);
}

}  // namespace

Style Finder::style_at(const Form& form, const char* start) const {
  const Style style = form.origin == Form::Origin::Given ? Style::Foreign : style_of(form);
  if (style != Style::Bare) return style;
  return is_in_list(start) ? Style::Flat : situation_.found.count ? Style::Counted : style;
}

Found Finder::allowed(Found found) {
  const Format* const pinned = situation_.spelling.pinned;
  unsigned roles = 0;
  for (const Item& slot : found.reading.slots) roles |= bit_of(slot.role);
  if (!found && found.reading.has_other_names) {
    objection = {reasons::kAmbiguous,
                 "this move has other names than the rest of the answer, or than those given"};
  } else if (found.reading.is_tied) {
    objection = {reasons::kAmbiguous,
                 "these names fit two numberings; give --notation to say which is meant"};
  } else if (found && pinned != nullptr && !situation_.dialect.allows(pinned->name, found.style, roles)) {
    objection = {reasons::kUnreadable,
                 fmt::format("this could be a move, but is not one in the notation '{}'", pinned->name)};
  } else {
    return found;
  }
  return {};
}

/// A form that is built in is taken only where nothing more of the move can follow, and if it is bare,
/// repeats.
bool Finder::stands_clear(Rows& rows, Style style, const char* start, bool is_hasty) const {
  const std::string_view after = rows.after_first.substr(run_size(rows.after_first, is_blank));
  const bool is_last = ends_its_line(after);
  // Names that touch are a chain where chains can be, unless the first move runs on into the second.
  const bool may_be_chain = situation_.grammar.has_chains && rows.form.loop_end == 0 &&
                            run_size(rows.after_first.substr(0, 1), is_letter) == 0;
  if (style == Style::Glued &&
      (may_be_chain || is_word({start, after.data() + after.size()}, situation_.words) || are_numbers(rows) ||
       situation_.dialect.own_name_size({start, after.data()}, false) > 1 ||
       (is_digit(*start) && situation_.grammar.has_chains)))
    return false;
  const bool may_be_drawn = style != Style::Arrow && style != Style::Sentence;
  if (is_last ? is_hasty && may_be_drawn
              : style != Style::Glued && style != Style::Plan &&
                    std::string_view(",;]})\"'`").find(after[0]) == after.npos)
    return false;
  if (style == Style::Flat && !is_braced(start) && !after.starts_with(',')) return false;
  const bool is_bare = style == Style::Tuple || style == Style::List ||
                       (style <= Style::Glued && !situation_.may_be_alone() && !is_braced(start));
  if (!is_hasty && (!is_bare || has_moves_)) return true;
  return rows.extend(style <= Style::Flat && !is_last ? 16 : 2) &&
         (rows.first_two_touch || (!is_hasty && style != Style::Glued));
}

Found Finder::try_known(const Form& form, const Format* format, const char* start, bool is_hasty) {
  if (form.kind != Form::Kind::Move || (form.items[0].role == Role::Fixed && form.items[0].text[0] != *start))
    return {};
  Rows rows(situation_, form, sample_, start,
            format == nullptr || format->states.empty() ? nullptr : format->states.data());
  if (rows.size() == 0) return {};
  has_seen_rows = true;
  const Style style = style_at(form, start);
  if (format != nullptr && (!stands_clear(rows, style, start, is_hasty) || is_heading(rows))) return {};
  std::vector<Item> slots;
  std::ranges::copy_if(form.items, std::back_inserter(slots), is_column);
  const Scales scales{situation_, rows, style, sample_.work};
  Found found{&form, format, "", style, scales.with_more_rows([&] {
                Reading best;
                scales.weigh(slots, 0, 0, best);
                return best;
              })};
  found.reading.has_other_names = found.reading.has_other_names && style != Style::Glued;
  const bool is_told = format == nullptr || style == Style::Plan || style == Style::Counted ||
                       (style == Style::Flat && is_braced(start));
  return is_told || (found && found.reading.tier() >= (style == Style::Glued ? 1 : 2))
             ? allowed(std::move(found))
             : Found{};
}

Found Finder::known_at(const char* start, bool is_hasty) {
  for (const Form* form : situation_.found.forms) {
    if (Found found = try_known(*form, nullptr, start, is_hasty)) return found;
  }
  if (situation_.spelling.has_templates) return {};
  for (const Format& format : situation_.grammar.language.formats) {
    for (const Form& form : format.reads) {
      if (has_moves_ && !form.has(Role::Action)) continue;
      if (Found found = try_known(form, &format, start, is_hasty)) return found;
    }
  }
  return {};
}

/// Whether `blank` joins its names as a form in use does, as a chain does among single jumps.
bool Finder::is_variant(const Form& blank) const {
  const auto joiner_of = [](const Form& form) -> std::string_view {
    const auto last = std::find_if(form.items.rbegin(), form.items.rend() - 1, is_column);
    return last + 1 == form.items.rend() ? ""
           : (form.senses & kArrow) != 0 ? "-"
                                         : std::string_view(last[1].text);
  };
  const auto opener_of = [](const Form& form) {
    return is_opener(form.items[0].text[0]) ? form.items[0].text[0] : ' ';
  };
  if (!situation_.grammar.has_chains && joiner_of(blank) != "-") return false;
  return std::ranges::any_of(situation_.found.forms, [&](const Form* form) {
    return form->kind == Form::Kind::Move && opener_of(*form) == opener_of(blank) &&
           joiner_of(*form) == joiner_of(blank);
  });
}

/// Whether rows are moves even if they lack the shape of any.
bool Finder::is_evident(const Draft& draft, Style style, const Rows& rows) const {
  const auto has = [&](Senses any) { return (draft.senses & any) != 0; };
  if (draft.has_unknown_words) return false;
  if (has(kHead) || style == Style::Table || style == Style::Object ||
      (has(kVerb) && has(kToWord | kFromWord | kOverWord | kPieceNoun)))
    return true;
  if (style == Style::Arrow || has(kOverWord))
    return !has_moves_ && (rows.size() > 1 || situation_.may_be_alone());
  return situation_.may_be_alone() && opens_text_ && is_all_filler(trimmed(rows.after_first));
}

Found Finder::try_draft(const Draft& draft, const char* start, bool is_row, bool must_repeat) {
  constexpr std::size_t kMostColumns = 9;
  const std::size_t columns = std::ranges::count(draft.parts, Role::Fixed, &Draft::Part::wildcard);
  if (columns < 2 || columns > kMostColumns || (draft.senses & (kDenial | kSeveral)) != 0) return {};
  const Form blank = compile(Form::Kind::Move, Form::Origin::Proposed, draft.source(), situation_.words);
  Rows rows(situation_, blank, sample_, start);
  sample_.work += 200 * blank.items.size();
  has_seen_rows = true;
  if (rows.size() == 0 || is_ruler(rows, draft) || (!is_row && (is_cut_short(rows) || is_heading(rows))))
    return {};
  const Style style = is_row ? Style::Table : style_at(blank, start);
  const bool is_worded = !draft.has_unknown_words;
  const bool is_strong =
      is_worded && ((draft.senses & (kVerb | kHead | (has_moves_ ? kToWord | kOverWord : 0))) != 0 ||
                    style >= Style::Object);
  const bool is_known =
      is_strong || (is_worded && std::ranges::count(blank.items, "=", &Item::text) == 0 &&
                    ((situation_.grammar.has_chains && style == Style::Arrow) || is_variant(blank)));
  if (!situation_.may_be_alone() && (must_repeat || !is_known) &&
      !repeats(rows, is_worded && columns == 2 && style != Style::Bare))
    return {};
  Found found{.style = style, .reading = read_draft(draft, {situation_, rows, style, sample_.work})};
  const bool is_plain = is_evident(draft, style, rows);
  found.reading.has_other_names = found.reading.has_other_names && is_strong && is_plain;
  if (found && found.reading.tier() == 0 && !is_plain) return {};
  if (found) found.source = draft.source(found.reading.slots);
  found.reading.cost += (is_worded ? 0 : 1) + (runs_on(rows) ? 2 + static_cast<int>(columns) : 0);
  return allowed(std::move(found));
}

Found Finder::row_of(const Table& table, Tokens line) {
  const std::optional<Draft> draft = table.draft_of(line);
  Found found = draft ? try_draft(*draft, line[0].text.data(), true, false) : Found{};
  const std::optional<Draft> chain =
      draft && !found && situation_.grammar.has_chains ? draft->as_chain(1) : std::nullopt;
  return chain ? try_draft(*chain, line[0].text.data(), true, false) : found;
}

void Finder::try_ends(Tokens tokens, bool must_repeat, Found& best) {
  constexpr int kMostEnds = 8;
  const char* const start = tokens[0].text.data();
  std::size_t depth = 0;
  std::size_t slots = 0;
  bool is_in_new_clause = false;  // Which has named nothing yet.
  for (std::size_t end = 1, ends = 0; end <= tokens.size() && ends < kMostEnds; ++end) {
    const Token& last = tokens[end - 1];
    if (depth == 0 && ends_search(tokens, end - 1, slots, is_in_list(start))) return;
    depth = depth_after(last.text, depth);
    slots += last.has(kSlot) ? 1 : 0;
    is_in_new_clause =
        !last.has(kSlot) &&
        (is_in_new_clause || (depth == 0 && opens(tokens.subspan(end - 1), {",", but(~kSlot, kSlot)})));
    if (depth != 0 || slots < 2 || is_in_new_clause || !may_end_before(tokens, end)) continue;
    ++ends;
    Draft draft{text_of(tokens.first(end))};
    draft.add(tokens.first(end));
    keep_best(best, try_draft(draft, start, false, must_repeat));
    for (std::size_t width = 1; situation_.grammar.has_chains && width <= 2; ++width) {
      if (const std::optional<Draft> chain = draft.as_chain(width))
        keep_best(best, try_draft(*chain, start, false, must_repeat));
    }
  }
}

// A move opens at one of the last brackets among the first marks, or after them all.
Found Finder::at(Tokens tokens, bool must_repeat) {
  constexpr std::size_t kMostBrackets = 4;
  // A record that goes on to name a list tells the task, and "Moves 1-3:" is a label.
  if (opens(tokens, {kWord, ":"}) && holds(tokens, {kBreak, kListWord, ":"})) return {};
  if (opens(tokens, {many(kMark | kArrow), kListWord, kNumber, "-", kNumber, many(kEmphasis), ":"}))
    return {};
  const std::size_t first = leading_filler(tokens);
  std::vector<Tokens> starts;
  for (std::size_t index = 0; index <= first && index < tokens.size(); ++index) {
    if (index == first || tokens[index].is(kOpeners)) starts.push_back(tokens.subspan(index));
    if (tokens[index].is("{") && has_keyed_ends(tokens)) break;  // A record is read whole.
  }
  starts.erase(starts.begin(), starts.end() - std::min(starts.size(), kMostBrackets));
  for (const Tokens start : starts) {
    if (Found found = known_at(start[0].text.data())) return found;
  }
  Found best;
  for (const Tokens start : starts) {
    if (!situation_.spelling.has_templates) try_ends(start, must_repeat, best);
  }
  return best;
}

}  // namespace referee::propose
