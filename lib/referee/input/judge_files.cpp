#include "referee/input/judge_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/core/error.hpp"
#include "referee/input/characters.hpp"
#include "referee/input/puzzle_file.hpp"

namespace referee::judge {
namespace {

bool is_number(std::string_view word) { return !word.empty() && std::ranges::all_of(word, is_digit); }

/// A setting for each word of `text`.
std::vector<Settings> sizes_in(const PuzzleKind& kind, std::string_view text, const std::string& path) {
  std::vector<Settings> sizes;
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    for (std::string_view line = trimmed(take_line(text)); !line.empty();) {
      const std::string_view word = first_run(line, std::not_fn(is_space));
      line = trimmed(line.substr(word.size()));
      sizes.emplace_back().set({.name = std::string(kind.size_option),
                                .value = std::string(word),
                                .origin = fmt::format("{}:{}", path, number)});
      if (sizes.size() > kMaxCases + 1) return sizes;
    }
  }
  return sizes;
}

TestInput list_in(const PuzzleKind& kind, std::string_view text, const std::string& path, CaseList list) {
  std::vector<Settings> cases = sizes_in(kind, text, path);
  if (cases.empty()) return {.cases = {Settings()}};
  if (cases.size() == 1) return {.cases = std::move(cases), .is_list = list == CaseList::Listed};
  const Settings::Entry first = cases.front().entries().front();
  const bool has_count = list == CaseList::Counted && is_number(first.value);
  if (has_count) cases.erase(cases.begin());
  if (cases.size() > kMaxCases)
    throw Error(reasons::kBadPuzzle, fmt::format("{}: the limit is {} cases", path, kMaxCases));
  if (has_count && parse_decimal(first.value) != cases.size()) {
    throw Error(
        reasons::kBadPuzzle,
        fmt::format("{}: the number of cases is given as {}, but the list has {}; if the input has no "
                    "count, pass --cases listed",
                    first.origin, in_quotes(first.value), cases.size()));
  }
  return {.cases = std::move(cases), .is_list = true};
}

/// Whether `text` has, outside comments, the punctuation that every kind of puzzle file has.
bool has_syntax(std::string_view text) {
  const auto has_some = [](std::string_view line) { return line.find_first_of("=(:") < line.find('#'); };
  return std::ranges::any_of(lines_of(text), has_some);
}

/// The length of the label `Case #7:` or `Case 7:` that opens `line`, or 0 if it is not for `number`.
std::size_t label_size(std::string_view line, std::size_t number) {
  std::string_view rest = trimmed(line);
  if (lowered(rest.substr(0, 4)) != "case") return 0;
  rest = trimmed(rest.substr(4));
  if (rest.starts_with('#')) rest.remove_prefix(1);
  const std::string wanted = std::to_string(number) + ':';
  return rest.starts_with(wanted) ? rest.data() - line.data() + wanted.size() : 0;
}

enum class Cut { AtLabels, AtCounts, AtBlankLines, AtLines };

std::vector<CaseAnswer> cut(std::string_view output, Cut rule, std::size_t most) {
  std::vector<CaseAnswer> answers;
  bool after_blank = true;
  std::string_view rest = output;
  for (std::uint64_t number = 1; !rest.empty() && answers.size() < most; ++number) {
    const std::string_view from_here = rest;
    const std::string_view line = take_line(rest);
    const std::string_view words = trimmed(line);
    const std::size_t label = rule == Cut::AtLabels ? label_size(line, answers.size() + 1) : 0;
    const bool opens = label != 0 || rule == Cut::AtLines || (rule == Cut::AtCounts && is_number(words)) ||
                       (rule == Cut::AtBlankLines && after_blank);
    after_blank = words.empty();
    if (words.empty() || !opens) continue;
    if (!answers.empty()) answers.back().text.remove_suffix(from_here.size());
    answers.push_back({from_here.substr(label), number});
  }
  return answers;
}

}  // namespace

TestInput read_test_input(const PuzzleKind& kind, std::string_view text, const std::string& path,
                          CaseList list) {
  const auto is_plain = [](char c) { return is_alphanumeric(c) || is_space(c); };
  if (std::all_of(text.begin(), text.end(), is_plain)) return list_in(kind, text, path, list);
  if (has_syntax(text)) return {.cases = {read_puzzle(kind, text, path)}};
  // Where the size is a board, this is its drawing. Where it is a number, the puzzle refuses it.
  const Option* size = find_option(kind.options, kind.size_option);
  const bool is_drawing = size != nullptr && size->type == Option::Type::Path;
  Settings settings;
  settings.set({.name = std::string(kind.size_option),
                .value = is_drawing ? std::string(text) + '\n' : std::string(trimmed(text)),
                .origin = path});
  return {.cases = {std::move(settings)}};
}

std::vector<CaseAnswer> split_output(std::string_view output, std::size_t cases) {
  const std::string_view first = trimmed(first_line(trimmed(output)));
  if (label_size(first, 1) != 0) return cut(output, Cut::AtLabels, cases + 1);
  if (cases == 1) return {{output}};
  if (is_number(first)) return cut(output, Cut::AtCounts, cases + 1);
  std::vector<CaseAnswer> paragraphs = cut(output, Cut::AtBlankLines, cases + 1);
  return paragraphs.size() > 1 ? paragraphs : cut(output, Cut::AtLines, cases + 1);
}

}  // namespace referee::judge
