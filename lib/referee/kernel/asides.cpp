#include "referee/kernel/asides.hpp"

#include <utility>

#include "referee/input/characters.hpp"

namespace referee::kernel {
namespace {

struct Number {
  std::uint32_t place = kNowhere;
  std::size_t end = 0;
  std::size_t unlisted = 1;  ///< It is listed once, however many pairs it is in.
};

/// Whether two numbers with `gap` between them stand in one clause, and not in a date, a time or a sum.
bool are_one_clause(std::string_view gap, bool is_sum) {
  return !is_sum && gap != "." && gap.find('^') == gap.npos &&
         !(std::ranges::any_of(gap, is_letter) && gap.find_first_of(",;.") != gap.npos);
}

/// Whether the letter at `at` is part of a file's name, as in a.out, hanoi.c and C:\.
bool is_in_path(std::string_view text, std::size_t at) {
  const bool is_stem =
      text.substr(at + 1).starts_with('.') && run_size(text.substr(at + 2, 2), is_lower) == 2;
  const bool is_ending = at > 2 && text[at - 1] == '.' && is_lower(text[at - 2]) && is_letter(text[at - 3]);
  return is_lower(text[at]) ? is_stem || is_ending : text.substr(at + 1).starts_with(":\\");
}

bool tells(std::span<const std::uint32_t> places, const Step& step) {
  return places.size() <= 3 && places[0] == step.from && std::ranges::count(places, step.from) == 1 &&
         std::ranges::all_of(places, [&](std::uint32_t place) { return step.uses(place); });
}

}  // namespace

std::vector<std::uint32_t> places_in(std::string_view text, const Places& puzzle) {
  std::vector<std::uint32_t> places;
  const auto has = [text](std::string_view part) { return text.find(part) != text.npos; };
  const bool is_sum = has("=") && (has("^") || has("*") || has("+") || (has(" - ") && has(" = ")));
  std::array<Number, 2> before;  // A jump may name a third hole between its ends.
  for (std::size_t at = 0, size = 0; at < text.size(); at += size) {
    const Name name = is_in_path(text, at) ? Name{} : puzzle.mention(text.substr(at));
    const bool is_joiner = at != 0 && is_digit(text[at - 1]) && !is_digit(text[at]);
    const std::size_t word = is_joiner || name.size != 0 ? 0 : run_size(text.substr(at), is_alphanumeric);
    size = std::max<std::size_t>({name.size, word, 1});
    Number number{name.size == 0 ? kNowhere : name.value, at + size};
    if (!is_digit(text[at]) && number.place != kNowhere) places.push_back(number.place);
    if (!is_digit(text[at])) continue;
    if (!are_one_clause(text.substr(before[1].end, at - before[1].end), is_sum)) before = {};
    for (Number& other : before) {
      if (!puzzle.has_shape(puzzle.names(), Move::between(other.place, number.place))) continue;
      places.insert(places.end(), std::exchange(other.unlisted, 0), other.place);
      places.insert(places.end(), std::exchange(number.unlisted, 0), number.place);
    }
    before = {before[1], number};
  }
  return places;
}

const Aside* first_with_two_places(std::span<const Aside> asides, const Places& puzzle, const Step& last,
                                   std::span<const Step> drawn) {
  std::vector<std::uint32_t> strays;  // Of asides that touch, and name one place each.
  for (const Aside& aside : asides) {
    const std::vector<std::uint32_t> places = places_in(aside.text, puzzle);
    const auto is_told = [&](const Step& step) { return tells(places, step); };
    const bool is_note = places.size() > 1 && ((aside.place != Aside::Place::Alone && is_told(last)) ||
                                               std::ranges::any_of(drawn, is_told));
    if (places.size() > 1 && !is_note && !puzzle.excuses(aside.text, places)) return &aside;
    if (places.size() == 1) strays.push_back(places.front());
    const bool is_beside = aside.place == Aside::Place::BesideMove;
    if (&aside != &asides.back() && (&aside + 1)->at.line <= aside.at.line + (is_beside ? 0 : 1)) continue;
    const bool are_two = std::ranges::adjacent_find(strays, std::not_equal_to()) != strays.end() &&
                         !(is_beside && tells(strays, last));
    if (are_two && !puzzle.excuses("", strays) && !puzzle.excuses(aside.text, strays)) return &aside;
    strays.clear();
  }
  return nullptr;
}

}  // namespace referee::kernel
