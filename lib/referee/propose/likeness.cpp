#include "referee/propose/likeness.hpp"

#include <numeric>

#include "referee/propose/draft.hpp"
#include "referee/propose/rows.hpp"

namespace referee::propose {
namespace {

constexpr Senses kTelling = kWorded | kJoiner | kSlot;

/// How many pieces must be added or dropped for `text` to fit `model`. `size_of` says how many of them, from
/// one on, fit a part.
std::size_t edits_between(const auto& text, const auto& model, const auto& size_of) {
  std::vector<std::size_t> edits(text.size() + 1);  // For each start of the text, and the parts so far.
  std::iota(edits.begin(), edits.end(), 0);
  std::vector<std::size_t> before;
  for (const auto& part : model) {
    before = edits;
    for (std::size_t& count : edits) ++count;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::size_t end = std::min(at + size_of(part, text[at]), text.size());
      if (end != at) edits[end] = std::min(edits[end], before[at]);
      edits[at + 1] = std::min(edits[at + 1], edits[at] + 1);
    }
  }
  return edits.back();
}

/// Of their telling parts. A slip adds few, and one in common is never much.
double share_in_common(Tokens tokens, const auto& model, const auto& fits) {
  std::vector<Token> own;
  std::ranges::copy_if(tokens, std::back_inserter(own), Want(kTelling));
  if (own.size() > model.size() + 2) return 0;
  const auto all = static_cast<double>(own.size() + model.size());
  return (all - static_cast<double>(edits_between(own, model, fits))) / std::max(all, 4.0);
}

/// Less the blanks.
std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!(text = trimmed(text)).empty())
    text.remove_prefix(characters.emplace_back(text.substr(0, first_character(text).size)).size());
  return characters;
}

/// Whether `text` is a move of `form` but for at most half as many characters as the form has.
bool has_few_typos(const Form& form, std::string_view text, const Names& names) {
  if (form.source.size() > limits::kComparedBytes || text.size() > 2 * form.source.size()) return false;
  using Part = std::pair<const Item*, std::string_view>;  // A slot, or a character of fixed text.
  std::vector<Part> parts;
  for (const Item& item : form.items) {
    if (is_column(item)) parts.emplace_back(&item, "");
    for (const std::string_view character : characters_of(item.text)) parts.emplace_back(nullptr, character);
  }
  const auto size_of = [&](const Part& part, std::string_view character) -> std::size_t {
    if (part.first == nullptr) return are_same_folded(part.second, character);
    const std::string_view rest(character.begin(), text.end());
    if (!is_name(part.first->role)) return run_size(rest, is_digit);
    const Name whole = names.read(*part.first, rest);
    return whole.value != kNowhere ? whole.size : names.read(*part.first, character).value != kNowhere;
  };
  return 2 * edits_between(characters_of(text), parts, size_of) <= parts.size();
}

}  // namespace

std::vector<Token> loose_tokens_of(std::string_view text, const Situation& situation) {
  Sample sample{text.substr(0, limits::kTemplateBytes), true, true};
  std::vector<Token> tokens = clause_of(sample, situation.words, situation.dialect);
  for (Token& token : tokens) {
    if (letter_size(token.text) == 2 && among(token.text, situation.words.list("@look-alikes")))
      token.senses = kLetter | kSlot;
    if (token.has(kFillerWord)) token.senses |= situation.words.senses_of(token.text) & kDenial;
  }
  return tokens;
}

double likeness(Tokens tokens, std::vector<Token> move) {
  const auto is_shared = [&](const Token& token) {
    return but(kTelling, kSlot)(token) && std::ranges::count(move, token.text, &Token::text) != 0;
  };
  if (count(move, but(kTelling, kSlot)) > 1 && std::ranges::none_of(tokens, is_shared)) return 0;
  std::erase_if(move, std::not_fn(Want(kTelling)));
  return share_in_common(tokens, move, [](const Token& part, const Token& token) {
    return part.has(kSlot) ? token.has(kSlot) : are_same_folded(part.text, token.text);
  });
}

double likeness(Tokens tokens, const Form& form, const Dialect& dialect) {
  std::vector<Item> parts = form.items;
  std::erase_if(parts, [](const Item& item) { return !is_column(item) && !item.has(kTelling); });
  return share_in_common(tokens, parts, [&](const Item& item, const Token& token) {
    if (item.role == Role::Fixed) return are_same_folded(item.text, token.text);
    if (!is_name(item.role) || !token.has(kSlot)) return token.has(kNumber);
    if (token.has(kLetter))
      return item.role != Role::Piece && (!is_ascii(token.text[0]) || dialect.mention(token.text).size != 0);
    if (is_place(item.role) && !token.has(kNumber)) return dialect.mention(token.text).size != 0;
    return dialect.names().read(item, token.text).value != kNowhere;
  });
}

bool is_slip_of(const Form& form, Tokens tokens, const Dialect& dialect) {
  const auto is_own = [&](const Token& token) {
    return token.has(kWord | kJoiner) && std::ranges::count(form.items, token.text, &Item::text) != 0;
  };
  const bool may_be_one =
      (count(tokens, kNumber) == 0 || std::ranges::any_of(tokens, is_own)) && count(tokens, kListWord) == 0;
  return (may_be_one && likeness(tokens, form, dialect) >= kMuchAlike) ||
         has_few_typos(form, text_of(tokens), dialect.names());
}

std::string_view text_before_move(const Form& form, std::string_view text, const Dialect& dialect) {
  if (form.kind != Form::Kind::Move) return "";
  Matcher matcher;
  for (std::size_t at = text.size() - std::min(text.size(), 2 * form.source.size()); at < text.size(); ++at) {
    const std::size_t size = matcher.match(form, dialect.names(), text.substr(at));
    if (size == 0 || !is_all_filler(text.substr(at + size))) continue;
    std::span<const Cut> cuts = matcher.cuts();
    if (dialect.has_shape(dialect.names(), take_move(cuts, dialect.names(), nullptr)))
      return text.substr(0, at);
  }
  return "";
}

}  // namespace referee::propose
