// A line for each peg, whatever its labels and marks: it is a position if the numbers after the labels are
// each disk once.
#include <set>

#include "referee/hanoi/notation/dialect.hpp"

namespace referee::hanoi {
namespace {

using namespace propose;

constexpr Want kLabel = but(kWord | kLetter, kNothing);

/// Whether the numbers in `column` are all the same, or count the lines.
bool are_labels(const Picture& lines, std::size_t column) {
  const auto has_it = [column](const auto& line) { return line.size() > column; };
  if (!std::ranges::all_of(lines, has_it)) return false;
  const std::uint32_t step = lines[1][column] - lines[0][column];
  const auto breaks = [&](const auto& one, const auto& next) { return next[column] - one[column] != step; };
  return step <= 1 && std::ranges::adjacent_find(lines, breaks) == lines.end();
}

/// What the lines of one position have in common: their kinds of word, and a mark that opens them.
std::string dress_of(Tokens tokens) {
  std::string dress(opens(tokens, {kSign | kJoiner}) ? tokens[0].text.substr(0, 1) : "");
  for (const Token& token : tokens) {
    if (kLabel(token)) dress += token.has(kLetter) ? 'l' : token.has(kName) ? 'n' : 'w';
  }
  return dress;
}

}  // namespace

Figure read_rows_of_disks(Sample& sample, const Puzzle& puzzle, std::optional<std::size_t>& labels) {
  const std::size_t most_tokens = 24 + 3 * std::size_t{std::min(puzzle.disks.value_or(kMaxDisks), 80U)};
  Picture lines;
  std::string_view rest = sample.text;
  std::string_view line;
  std::string dress;
  std::set<std::string_view> words;  // The first of each line. They are one noun, or each peg's name.
  std::size_t in_labels = 0;         // The numbers that stand before a word.
  while (lines.size() < puzzle.pegs) {
    if (!lines.empty()) sample.pass_blank_line(rest);
    line = sample.take_line(rest);
    const std::vector<Token> tokens = tokens_of(line, language().words, most_tokens);
    sample.work += 150 * tokens.size();
    if (lines.empty()) dress = dress_of(tokens);
    const bool is_pair = is_just(tokens, {kNumber, kNumber});
    if (tokens.empty() || tokens.size() == most_tokens || (is_pair && lines.empty()) ||
        dress != dress_of(tokens) || count(tokens, kLetter) > 1 ||
        count(tokens, but(kVerb | kFromWord | kToWord, kName)) != 0)
      return {};
    if (const Tokens word = from(tokens, {kLabel}); !word.empty()) words.insert(word[0].text);
    std::vector<std::uint32_t>& numbers = lines.emplace_back();
    for (const Token& token : tokens) {
      if (token.has(kNumber)) numbers.push_back(leading_number({}, token.text).value);
      if (kLabel(token)) in_labels = std::max(in_labels, numbers.size());
    }
  }
  if (words.size() > 1 && words.size() < lines.size()) return {};
  // Lines with as many numbers each may be moves, unless such labels have been seen before.
  const auto is_as_first = [&](const auto& numbers) { return numbers.size() == lines[0].size(); };
  const bool are_level = std::ranges::all_of(lines, is_as_first);
  for (std::size_t dropped = 0; dropped == 0 || are_labels(lines, dropped - 1); ++dropped) {
    Picture stacks;
    for (const auto& numbers : lines) stacks.emplace_back(numbers.begin() + dropped, numbers.end());
    const bool is_padded = stacks[0].size() >= puzzle.disks.value_or(kMaxDisks) && stacks[0].size() > 1;
    if (dropped < in_labels || (are_level && !is_padded && labels != dropped) || !is_whole(stacks, puzzle))
      continue;
    if (!sample.is_open()) labels = dropped;
    return {static_cast<std::size_t>(line.end() - sample.text.begin()), 0, {std::move(stacks)}};
  }
  return {};
}

}  // namespace referee::hanoi
