#include "referee/peg/import/spoj_input.hpp"

#include <fmt/core.h>

#include <array>

#include "referee/core/error.hpp"
#include "referee/core/text.hpp"

namespace referee::peg {
namespace {

constexpr std::uint32_t kHoles = 15;

struct Word {
  std::string_view text;
  std::size_t line;
};

std::vector<Word> words_of(std::string_view text) {
  constexpr std::string_view kSpace = " \t\v\f";
  std::vector<Word> words;
  std::size_t line = 0;
  for (std::string_view rest : lines_of(text)) {
    ++line;
    for (std::size_t start = 0; (start = rest.find_first_not_of(kSpace)) != rest.npos;) {
      rest.remove_prefix(start);
      words.push_back({rest.substr(0, rest.find_first_of(kSpace)), line});
      rest.remove_prefix(words.back().text.size());
    }
  }
  return words;
}

}  // namespace

SpojInput read_spoj(std::string_view text, const std::string& origin) {
  const std::vector<Word> words = words_of(text);
  const auto fault = [&](const Word& word, const std::string& problem) {
    return bad_line(origin, word.line, problem);
  };
  if (words.empty()) throw fault({"", 1}, "expected the number of pegs, but the input is empty");
  const std::optional<std::uint64_t> count = parse_decimal(words[0].text);
  if (!count) throw fault(words[0], "expected the number of pegs, not " + in_quotes(words[0].text));

  SpojInput input{Puzzle::from_settings({{"board", "triangle5"}, {"fill", ""}}), {}};
  std::array<std::size_t, kHoles> mentions{};
  for (const Word& word : std::span(words).subspan(1)) {
    const std::uint64_t number = parse_decimal(word.text).value_or(0);
    if (number < 1 || number > kHoles) {
      throw fault(word, fmt::format("expected a hole from 1 to {}, not {}", kHoles, in_quotes(word.text)));
    }
    input.puzzle.start.set(Hole{static_cast<std::uint32_t>(number - 1)}, true);
    if (++mentions[number - 1] == 2) {
      input.warnings.push_back(
          fmt::format("{}:{}: warning: hole {} is named again; it is one peg", origin, word.line, number));
    }
  }
  if (words.size() - 1 != *count) {
    throw fault(words[0], fmt::format("the count is {}, but the input lists {}", *count,
                                      counted(words.size() - 1, "hole")));
  }
  return input;
}

}  // namespace referee::peg
