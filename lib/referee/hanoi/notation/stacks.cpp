// Reads a stack for each peg: numbers in brackets, or after a label.
#include "referee/hanoi/notation/dialect.hpp"

namespace referee::hanoi {
namespace {

using namespace propose;

constexpr Senses kMayName = kLetter | kNumber | kName;

struct Stack {
  Token label;
  std::vector<std::uint32_t> disks;
  bool is_bracketed = false;
  std::string_view text;  ///< From its label, if that could be a peg's name.
  Token follower;         ///< A name that comes soon after it on its line.
};

/// The size of the label and sign that open `tokens`, as "A:", "0:" and the "A" of "Peg A 3 2" do, or 0.
std::size_t label_size(Tokens tokens, Senses before) {
  const bool has_noun = (before & kPlaceNoun) != 0;
  if (!opens(tokens, {kWorded}) || but(kFromWord | kToWord | kPieceNoun | kStepWord, kMayName)(tokens[0]))
    return 0;
  if (tokens[0].has(kNumber) && (before & (kStepWord | kWholeMove)) != 0) return 0;
  const std::size_t size = opening(
      tokens,
      {kWorded, many("\"')]*"), has_noun || !tokens[0].has(kNumber) ? Want(kJoiner, ":=|") : Want(":=")});
  return size == 0 && has_noun && tokens[0].has(kLetter) && !opens(tokens, {kLetter, kOpeners}) ? 1 : size;
}

/// The size of the disks that open `tokens` in brackets, or 0. After a label each may have its own.
std::size_t list_size(Tokens tokens, bool has_label) {
  if (!has_label && opens(tokens, {"(", kNothing, ")"})) return 0;  // It is a remark.
  if (has_label && opens(tokens, {kOpeners, kNumber, kClosers, kOpeners, kNumber, kClosers}))
    return 3 + list_size(tokens.subspan(3), true);
  return opening(tokens, {kOpeners, many(Want(kNumber | kNothing | kPieceNoun, ",'\"<>")), kClosers});
}

/// The size of the disks that follow a label, or of the marks or the word that say that there are none.
std::size_t bare_size(Tokens tokens) {
  std::size_t size = is_just(tokens.first(std::min<std::size_t>(tokens.size(), 2)),
                             {but(kWord, kPlaceNoun | kName), maybe(kSign)}) &&
                             label_size(tokens, 0) == 0
                         ? 1
                         : 0;
  while (size < tokens.size() && but(kNumber | kSign | kJoiner, kHead | kDenial)(tokens[size]) &&
         label_size(tokens.subspan(size), 0) == 0)
    ++size;
  return size;
}

/// Takes the next stack off `tokens`, which may open with marks, a few words and one name.
std::optional<Stack> take_stack(Tokens& tokens, bool is_first) {
  constexpr std::size_t kMostBefore = 14;
  Stack stack;
  for (std::size_t at = 0, names = 0; at < std::min(tokens.size(), kMostBefore) && names < (is_first ? 3 : 2);
       ++at) {
    const Token& token = tokens[at];
    const std::size_t label = label_size(tokens.subspan(at), at == 0 ? 0 : tokens[at - 1].senses);
    const Tokens body = tokens.subspan(at + label);
    if (label != 0 || token.has(kMayName)) stack.label = token;
    if (opens(body, {kOpeners, kOpeners})) stack.label = {};
    const std::size_t list = list_size(body, label != 0 && token.has(kMayName));
    const bool is_bare = list == 0 && label != 0 && !opens(body, {many(kSign), kOpeners}) &&
                         (token.has(kMayName) || opens(body, {maybe(kJoiner), kNumber}) || body.size() < 2);
    if (list == 0 && !is_bare) {
      if ((!is_first && token.has(kVerb | kDenial | kHead)) || but(kFromWord | kToWord, kMayName)(token))
        break;
      names += token.has(kMayName) || but(kVerb | kHead, kWholeMove)(token) ? 1 : 0;
      continue;
    }
    const Tokens disks = body.first(is_bare ? bare_size(body) : list);
    const Tokens after = body.subspan(disks.size());
    if (is_bare && opens(after, {kMayName}) && label_size(after, 0) == 0) break;
    tokens = after;
    for (const Token& disk : disks) {
      if (disk.has(kNumber)) stack.disks.push_back(leading_number({}, disk.text).value);
    }
    const bool is_labelled = is_bare || stack.label.has(label != 0 ? kMayName : kLetter | kName);
    stack.text = {(is_labelled ? stack.label : disks[0]).text.begin(), tokens.data()[-1].text.end()};
    stack.is_bracketed = !is_bare;
    if (const std::size_t size = opening(tokens, {up_to(3, but(~kSlot, kMayName)), kMayName}))
      stack.follower = tokens[size - 1];
    return stack;
  }
  return std::nullopt;
}

/// The peg of each stack, if these `labels` are the names of all pegs.
std::optional<std::vector<std::uint32_t>> pegs_of(std::span<const Stack> stacks, Token Stack::*labels,
                                                  const Names& names) {
  std::vector<std::uint32_t> pegs;
  for (const Stack& stack : stacks) {
    const std::string_view label = (stack.*labels).text;
    if (label.empty() || is_digit(label[0]) != is_digit((stacks[0].*labels).text[0])) return std::nullopt;
    const std::uint32_t named =
        is_digit(label[0]) ? kNowhere : names.read({.role = Role::From, .is_again = true}, label).value;
    const std::uint32_t peg = named < stacks.size() ? named : label.back() - (stacks[0].*labels).text.back();
    if (peg >= stacks.size() || std::ranges::count(pegs, peg) != 0) return std::nullopt;
    pegs.push_back(peg);
  }
  return pegs;
}

/// Whether stacks that are no position of this puzzle still cannot be moves.
bool are_no_moves(const Picture& stacks, bool are_named, bool are_bracketed, const Puzzle& puzzle) {
  const auto of_size = [&](std::size_t size) {
    return std::ranges::count(stacks, size, [](const auto& stack) { return stack.size(); });
  };
  const std::uint32_t disks = disks_in(stacks);
  if (disks == 0 || are_named) return disks != 0 && (are_bracketed || of_size(0) + of_size(1) != 0);
  return are_bracketed && (of_size(0) != 0 || of_size(1) == std::ssize(stacks)) &&
         disks <= puzzle.disks.value_or(kMaxDisks) + 1;
}

}  // namespace

std::uint32_t disks_in(const Picture& stacks) {
  std::size_t disks = 0;
  for (const auto& stack : stacks) disks += stack.size();
  return static_cast<std::uint32_t>(disks);
}

bool is_whole(Picture& stacks, const Puzzle& puzzle) {
  std::vector<std::uint32_t> all;
  for (auto& stack : stacks) {
    // In "A: 321" each digit is a disk.
    if (stack.size() == 1 && stack[0] > 9 && puzzle.disks.value_or(kMaxDisks) <= 9) {
      for (const char digit : std::to_string(std::exchange(stack, {})[0])) stack.push_back(digit - '0');
    }
    all.insert(all.end(), stack.begin(), stack.end());
  }
  const auto zeros = std::ranges::count(all, 0);
  const bool are_level =
      std::ranges::all_of(stacks, [&](const auto& stack) { return stack.size() == stacks[0].size(); });
  const bool say_empty = std::ranges::count(stacks, std::vector{0U}) == zeros;
  if ((zeros > 1 && (are_level || say_empty)) || (say_empty && all.size() - zeros == puzzle.disks)) {
    for (auto& stack : stacks) std::erase(stack, 0);
    std::erase(all, 0);
  }
  std::ranges::sort(all);
  return !all.empty() && all[0] <= 1 && all.back() - all[0] + 1 == all.size() &&
         std::ranges::adjacent_find(all) == all.end() && all.size() == puzzle.disks.value_or(all.size());
}

Figure read_stacks(Sample& sample, const Names& names, const Puzzle& puzzle) {
  constexpr std::size_t kNear = 96;
  const std::string_view near = first_line(sample.text.substr(0, kNear));
  sample.wants_more = sample.wants_more || near.size() == sample.text.size();
  if (near.find_first_of("[({:=|>") == near.npos) return {};
  const std::size_t most = 4 * std::size_t{puzzle.disks.value_or(1000)} + 16 * puzzle.pegs;
  std::vector<Stack> stacks;
  std::vector<Token> line;
  Tokens tokens;
  std::size_t lines = 1;
  for (std::string_view rest = sample.text; stacks.size() < puzzle.pegs;) {
    Sample part{rest.substr(0, 8 * most)};
    if (!stacks.empty()) part.pass_blank_line(part.text);
    tokens = line = tokens_of(part.take_line(part.text), language().words, most);
    sample.wants_more = sample.wants_more || (part.wants_more && rest.size() < 8 * most);
    sample.work += 150 * line.size();
    rest = {part.text.begin(), rest.end()};
    const std::size_t before = stacks.size();
    for (std::optional<Stack> stack;
         stacks.size() < puzzle.pegs && (stack = take_stack(tokens, stacks.empty()));)
      stacks.push_back(std::move(*stack));
    // They stand on one line, or on one each.
    if (before != 0 && (before != lines++ || stacks.size() != before + 1)) return {};
    if (stacks.size() == before ||
        (stacks.size() < puzzle.pegs &&
         count(tokens, kVerb | kHead | kDenial) + count(tokens, kMayName) / 2 != 0))
      return {};
  }
  const bool are_bracketed = std::ranges::all_of(stacks, &Stack::is_bracketed);
  const auto is_named = [](const Stack& stack) { return stack.label.has(kMayName); };
  auto pegs = pegs_of(stacks, &Stack::label, names);
  // A line that ends at its colon is a title, unless the others are of its kind.
  const auto is_title = [&](const Stack& stack) {
    return !stack.is_bracketed && (stack.text.ends_with(':') || !is_named(stack)) &&
           (stack.label.has(kStateWord) ||
            (&stack == stacks.data() && (stacks[1].is_bracketed || (!pegs && stack.label.has(kName)))) ||
            (!is_named(stack) && stacks.back().is_bracketed && stacks.back().label.text.empty()));
  };
  // More items follow in a list of moves.
  if (std::ranges::any_of(stacks, is_title) ||
      (!are_bracketed && std::ranges::count_if(stacks, is_named) % puzzle.pegs != 0) ||
      (stacks[0].label.text.empty() && opens(tokens, {",", kOpeners})) ||
      (!are_bracketed && opens(tokens, {",", kLetter, ":=", "["})))
    return {};
  const bool are_named = pegs && !stacks[0].label.has(kNumber);
  std::string_view text(stacks[0].text.begin(), stacks.back().text.end());
  if (!pegs && (pegs = pegs_of(stacks, &Stack::follower, names)))
    text = {text.begin(), stacks.back().follower.text.end()};
  Picture picture(stacks.size());
  for (std::size_t index = 0; index < stacks.size(); ++index)
    picture[pegs ? (*pegs)[index] : index] = std::move(stacks[index].disks);
  const bool has_only_marks = !has_word(text) && std::ranges::all_of(text, is_ascii);
  const bool is_bare_line = has_only_marks && first_line(text) == text;
  if (const bool is_position =
          are_no_moves(picture, are_named, are_bracketed && (are_named || is_bare_line), puzzle);
      !is_whole(picture, puzzle) && !is_position)
    return {};
  // It takes in the brackets that are round it.
  std::string_view caption(sample.text.begin(), text.begin());
  for (; opens(tokens, {kClosers}) && depth_after(caption, 0) != 0; tokens = tokens.subspan(1)) {
    caption = caption.substr(0, caption.find_last_of(kOpeners));
    text = {text.begin(), tokens[0].text.end()};
  }
  const bool has_caption = std::ranges::any_of(caption, is_alphanumeric);
  return {static_cast<std::size_t>(text.end() - sample.text.begin()),
          has_caption ? caption.size() : 0,
          {std::move(picture)},
          (are_bracketed && has_only_marks && !opens(tokens, {kNumber})) || are_named};
}

}  // namespace referee::hanoi
