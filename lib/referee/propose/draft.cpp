#include "referee/propose/draft.hpp"

#include "referee/spelling/names.hpp"

namespace referee::propose {
namespace {

constexpr Senses kNoun = kPieceNoun | kPlaceNoun;
constexpr Senses kHalfWord = kRowWord | kColumnWord;
constexpr Senses kLabels =
    kFromWord | kToWord | kOverWord | kPieceNoun | kStepWord | kHalfWord | kDirectionWord;
constexpr Want kDress = many("\"'*_`#\\");
constexpr Want kKeyNouns = many(kPlaceNoun | kAffix | kHalfWord | kAxis);

/// Whether the token that opens `rest` could be a name, but is a word of the sentence here: "a disk", "T1",
/// "source peg A", "Third, move".
bool is_fixed(Tokens rest, const Token& before) {
  if (rest[0].has(kJoiner)) return opens(rest, {kJoiner, kDress, Want(kWorded, kOpeners)});
  const bool may_be_ordinal = !rest[0].has(kLetter) && (before.text.empty() || before.is(".*-"));
  if (may_be_ordinal && (opens(rest, {kName, ",", kVerb}) || opens(rest, {kName, kWholeMove, kDress, ":"})))
    return true;
  if (!rest[0].has(kLetter))
    return opens(rest, {kLabels | kPlaceNoun, kDress, kKeyNouns, kDress, ":="}) ||
           opens(rest, {kPlaceNoun | kOverWord, kDress, maybe(but(kPlaceNoun, kLetter)), kDress,
                        Want(kNumber | kLetter, "A", kFillerWord)});
  const bool is_article = is_lower(rest[0].text[0])
                              ? opens(rest, {kFillerWord, kDress, but(kNoun | kFillerWord, kLetter)})
                              : before.has(kVerb) && opens(rest, {kFillerWord, but(kPieceNoun, kLetter)});
  const bool is_key = opens(rest, {kSizeWord, but(kAffix, kWord)}) ||
                      opens(rest, {kAxis, kDress, maybe(":="), kDress, kNumber}) ||
                      opens(rest, {kSizeWord, ":=", maybe(kNumber), kLetter | kWord | kHead});
  return is_article || is_key || (touches_next(rest) && opens(rest, {kNoun | kHalfWord, kNumber}));
}

/// The size of the remark in brackets that opens `rest`, if it names nothing, and more of the move follows.
std::size_t remark_size(Tokens rest) {
  const std::size_t size =
      opening(rest, {"(", but(kWord, kSlot | kDenial), many(but(kWord, kSlot | kDenial)), ")"});
  return size < rest.size() && count(rest.first(size), but(kWord, kHarmlessInAMove)) != 0 ? size : 0;
}

bool is_adjective(Tokens rest) {
  constexpr Want kNounInFull = but(kPieceNoun, kLetter | kPlaceNoun);
  return opens(rest, {but(kName, kLetter), kDress, kNounInFull}) ||
         (touches_next(rest) && opens(rest, {kNumber, kAffix, kDress, kNounInFull}));
}

/// Whether the line at `text` is one `key: value`, opens no item of a list, and has no key that `before` has.
bool goes_on_with_record(std::string_view text, std::string_view before = "") {
  const std::string_view line = trimmed(first_line(text));
  const std::size_t key = run_size(line, [](char c) { return is_letter(c) || c == '_'; });
  return key > (line.empty() || is_upper(line[0]) ? 1 : 0) && line.substr(key).starts_with(':') &&
         line.find_first_of(":>", key + 1) == line.npos &&
         before.find(line.substr(0, key + 1)) == before.npos;
}

/// Whether a clause goes on past the line's end at `rest`, as it does in brackets, and may in a record.
bool goes_past_break(Sample& sample, std::string_view rest, bool is_in_brackets, bool is_record) {
  const bool may_go_on = is_in_brackets || is_record;
  if (rest.empty() || (may_go_on && first_line(trimmed(rest)) == trimmed(rest))) sample.wants_more = true;
  if (rest.empty() || !may_go_on) return false;
  return is_in_brackets || goes_on_with_record(rest.substr(rest.starts_with("\r\n") ? 2 : 1),
                                               {sample.text.begin(), rest.begin()});
}

Token next_token(std::string_view text, char before, const Words& words, const Dialect& dialect) {
  if (const std::size_t own = dialect.own_name_size(text, false); own != 0)
    return {text.substr(0, own), kNumber};
  // The x of d2xd4 and of (xd3).
  if (!is_letter(before) && text.size() > 1 && is_letter(text[0]) &&
      (words.senses_of(text.substr(0, 1)) & kMark) != 0 && dialect.own_name_size(text.substr(1), false) != 0)
    return {text.substr(0, 1), kSign | kMark};
  const bool is_signed = minus_size(text) != 0 && std::string_view(" \t,;([>:=").find(before) != text.npos;
  const std::size_t size = is_signed ? leading_number({}, text).size : 0;
  return size != 0 && !text.substr(size).starts_with('-') ? Token{text.substr(0, size), kNumber}
                                                          : first_token(text, words);
}

/// The size of the key that opens `rest`, with its sign, and of its value, if the key names no role.
std::pair<std::size_t, std::size_t> idle_field(Tokens rest, bool has_direction) {
  const std::size_t key =
      opening(rest, {but(kWord | kLetter, kSlot), many(Want(kWord | kLetter, "_\"'")), ":="});
  const Senses senses = senses_in(rest.first(key));
  const Senses roles =
      kLabels | kDenial | (key <= 3 ? kWholeMove | kVerb | kSizeWord | kAxis | kAffix | kPlaceNoun : 0);
  // Beside a direction, "position" is where the piece stands.
  const bool is_state =
      (senses & (kStateWord | kListWord)) != 0 && !(has_direction && (senses & kPlaceNoun) != 0);
  if (key == 0 || (!is_state && (senses & roles) != 0)) return {key, 0};
  std::size_t end = key;
  for (Nesting nesting; end < rest.size() && nesting.take(rest[end].text[0]); ++end) {
    const bool opens_field = end != key && !touches_next(rest.subspan(end - 1)) &&
                             opens(rest.subspan(end), {kWorded, many("_"), maybe(kWorded), "="});
    if (!nesting.is_open() && (rest[end].is(",") || rest[end].has(kBreak) || opens_field)) break;
  }
  return {key, end - key};
}

}  // namespace

bool has_keyed_ends(Tokens tokens) {
  const auto has_key = [&](Senses end) { return holds(tokens, {end, kDress, kKeyNouns, kDress, ":="}); };
  return count(tokens, ":=") > 1 && ((has_key(kFromWord) && has_key(kToWord)) || has_key(kDirectionWord));
}

std::vector<Token> clause_of(Sample& sample, const Words& words, const Dialect& dialect) {
  constexpr std::size_t kMostTokens = 256;
  std::vector<Token> tokens;
  tokens.reserve(32);
  std::string_view rest = sample.text;
  const bool is_record = goes_on_with_record(rest.substr(rest.starts_with("- ") ? 2 : 0));
  for (std::size_t depth = 0; tokens.size() < kMostTokens; rest.remove_prefix(tokens.back().text.size())) {
    rest.remove_prefix(run_size(rest, is_blank));
    const std::string_view done(sample.text.data(), rest.data());
    if ((rest.empty() || is_line_break(rest[0])) && !goes_past_break(sample, rest, depth != 0, is_record))
      break;
    // The c4 of r3c4 is no hole.
    const bool follows_row = tokens.size() > 1 && tokens.end()[-2].has(kRowWord) && is_digit(done.back());
    tokens.push_back(follows_row ? first_token(rest, words)
                                 : next_token(rest, done.empty() ? ' ' : done.back(), words, dialect));
    depth = depth_after(tokens.back().text, depth);
  }
  if (const std::size_t size = opening(tokens, {many(but(~Senses{0}, kWorded)), kOpeningDenial, kWord}))
    tokens[size - 2].senses |= kDenial;
  mark_angle_brackets(tokens);
  const bool is_keyed = has_keyed_ends(tokens);
  for (Token& token : tokens) {
    const Tokens onward(&token, tokens.data() + tokens.size());
    const bool is_key = is_keyed && is_lower(token.text[0]) && opens(onward, {kWorded, kDress, ":="});
    const Token before = &token == tokens.data() ? Token{} : (&token)[-1];
    if (token.has(kNumber) || (token.has(kLetter | kName) && !is_key && !is_fixed(onward, before)))
      token.senses |= kSlot;
  }
  return tokens;
}

std::string renamed(const Form& form, const Fields& fields, const Fields& others) {
  std::string source;
  for (const Segment& segment : segments_of(form.source)) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(segment.field, '.')) {
      const std::size_t index = std::ranges::find(fields, part) - fields.begin();
      parts.emplace_back(index == fields.size() ? part : others[index]);
    }
    source += escaped(segment.text) +
              (segment.field.empty() ? "" : '{' + (fields.empty() ? "_" : joined(parts, ".")) + '}');
  }
  return source;
}

void Draft::add_part(Token token, Role wildcard, Label label) {
  parts.push_back({{tail.begin(), token.text.begin()}, token, wildcard, label});
  tail = {token.text.end(), tail.end()};
}

void Draft::add(Tokens tokens, Label label) {
  std::size_t depth = opens(tokens, {"<"}) || count(tokens, kBreak) != 0 || has_keyed_ends(tokens) ? 1 : 0;
  // In a record whose keys are all unknown, any value may be part of the move.
  const bool has_known_key = count(tokens, but(kLabels | kWholeMove | kListWord, kLetter)) != 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const Tokens rest = tokens.subspan(index);
    depth = depth_after(token.text, depth);
    const bool may_be_key =
        has_known_key && depth != 0 && (index == 0 || !tokens[index - 1].is(index == 1 ? "_<" : "_"));
    const auto [key, value] = may_be_key ? idle_field(rest, count(tokens, kDirectionWord) != 0)
                                         : std::pair<std::size_t, std::size_t>();
    has_keys = has_keys || key != 0;
    if (value != 0) {
      add_part({text_of(rest.subspan(key, value))},
               count(rest.first(key), kStateWord) != 0 ? Role::Shown : Role::Aside);
      index += key + value - 1;
    } else if (const std::size_t size = parts.empty() ? 0 : remark_size(rest); size != 0) {
      add_part({text_of(rest.first(size))}, Role::Aside);
      index += size - 1;
      depth = depth_after(")", depth);
    } else if (token.has(kSlot)) {
      add_part(token, Role::Fixed, label_at(tokens, index, label));
      parts.back().is_adjective = is_adjective(rest);
    } else {
      senses |= token.senses;
      has_unknown_words = has_unknown_words || (!token.has(kHarmlessInAMove | kBreak) && !token.is("!+?"));
    }
  }
}

/// "1." and "Move 1:" are steps.
Label Draft::label_at(Tokens tokens, std::size_t index, Label given) const {
  const Tokens rest = tokens.subspan(index);
  if (given.role != Role::Fixed || !is_digit(rest[0].text[0])) return given;
  const bool is_first = parts.empty() && (senses & (kLabels | kPlaceNoun | kEitherEnd)) == 0;
  const bool opens_move =
      count(tokens.first(index), but(kMark, kWorded)) == index && count(tokens.first(index), kOpeners) == 0;
  const Want closer = opens_move                           ? Want(".)")
                      : (senses & kVerb) != 0 && !has_keys ? Want(kJoiner, ":/", kHead)
                                                           : Want("");
  return {is_first && opens(rest, {kNumber, kDress, closer,
                                   opens_move || opens(rest, {kNumber, ":/*"}) ? ~Senses{0} : kPieceNoun})
              ? Role::Step
              : Role::Fixed};
}

std::string Draft::source(std::span<const Item> slots) const {
  std::string text;
  std::string fixed;  // It is escaped as a whole, since its parts may spell a field between them.
  std::size_t next = 0;
  for (const Part& part : parts) {
    const Item blank{.role = Role::Piece, .half = has_halves ? Half::Row : Half::Whole};
    const Item& item = part.wildcard != Role::Fixed ? Item{part.wildcard}
                       : slots.empty()              ? blank
                                                    : slots[next++];
    (fixed += part.gap) += item.role == Role::Fixed ? part.token.text : "";
    if (item.role != Role::Fixed) (text += escaped(std::exchange(fixed, ""))) += field_of(item, part.repeats);
  }
  return text + escaped(fixed.append(tail)) + (ends_line ? "{x0A}" : "");
}

std::optional<Draft> Draft::as_chain(std::size_t width) const {
  const auto repeats = [&](std::size_t index) {
    return parts[index].wildcard == Role::Fixed && parts[index].gap == parts[index - width].gap;
  };
  std::size_t size = parts.size();
  while (size >= 3 * width && repeats(size - 1) && repeats(size - width)) size -= width;
  if (size == parts.size() || trimmed(parts[size - width].gap).empty()) return std::nullopt;
  Draft chain = *this;
  chain.parts.resize(size);
  chain.parts.back().repeats = true;
  chain.has_halves = width == 2;
  return chain;
}

}  // namespace referee::propose
