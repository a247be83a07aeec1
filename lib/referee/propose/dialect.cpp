#include "referee/propose/dialect.hpp"

namespace referee::propose {
namespace {

/// Where a prompt or a label on `line` may end: at its first sign, and after its last word. That needs a
/// colon if the line has a number, as "Move 2:" does.
std::array<std::size_t, 2> prompt_ends(std::string_view line) {
  std::size_t end = line.size();
  while (end > 1 && !has_word(line.substr(end - 2, 2))) --end;
  const std::size_t number = line.find_first_of("0123456789");
  const bool is_sentence = line.find(' ') < end && number >= end && line.substr(end, number - end) != " ";
  const std::size_t first = line.find_first_of(":=?") + 1;
  const std::size_t last = is_sentence ? line.find_first_not_of(".?!>:", end) : line.find(':', end) + 1;
  return {first, last == first ? 0 : last};
}

}  // namespace

Figure Dialect::look(Sample& sample) {
  constexpr std::size_t kLongestPrompt = 128;
  if (!effort.may_search() || effort.is_overdrawn() || sample.text.empty()) return {};
  Figure figure = find_figure(sample);
  const std::string_view line = first_line(sample.text.substr(0, kLongestPrompt));
  for (const std::size_t size : prompt_ends(line)) {
    const std::string_view prompt = line.substr(0, size);
    if (figure.size != 0 || size >= line.size() || !has_word(prompt) || depth_after(prompt, 0) != 0 ||
        std::ranges::count_if(prompt, is_digit) > 2)
      continue;
    Sample rest{sample.text.substr(size), sample.opens_line, sample.is_whole};
    figure = find_figure(rest);
    sample.wants_more = sample.wants_more || rest.wants_more;
    sample.work += rest.work;
    figure.caption += size;
    const bool is_caption =
        figure.size != 0 && places_in(sample.text.substr(0, figure.caption), *this).empty();
    figure.size = is_caption ? figure.size + size : 0;
  }
  if (!sample.is_open()) (figure.size == 0 ? effort.wasted : effort.spent) += sample.work;
  return figure;
}

}  // namespace referee::propose
