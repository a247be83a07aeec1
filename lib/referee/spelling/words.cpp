#include "referee/spelling/words.hpp"

#include <bit>

namespace referee::spelling {
namespace {

constexpr std::string_view kWordFile =
#include "words.inc"
    ;

/// A list's name is the senses of its words. Any other name is that of a place, piece or direction.
Senses senses_named(std::string_view names) {
  constexpr std::string_view kByBit =
      "verb from to over either-end piece place step row column direction filler heading mark arrow "
      "back-arrow denial head several list whole-move state task size etcetera nothing wrapper example "
      "rival revision checking affix final code denial-first initial axis across confirming amount "
      "amending from-abroad to-abroad from-after sequel company";
  static_assert(std::ranges::count(kByBit, ' ') + 1 == std::countr_zero(kName));
  static const std::vector<std::string_view> by_bit = split(kByBit, ' ');
  Senses senses = 0;
  for (const std::string_view name : split(names, ' '))
    senses |= Senses{1} << (std::ranges::find(by_bit, name) - by_bit.begin());
  return senses;
}

}  // namespace

std::vector<Entry> entries_for(std::string_view puzzle, std::string_view file) {
  std::vector<Entry> entries;
  for (const std::string_view line : split(file, '\n')) {
    const std::string_view key = line.substr(0, line.find(": "));
    const std::size_t dot = key.find('.');
    const bool is_own = dot == key.npos || key.substr(0, dot) == puzzle;
    if (is_own && key != line && line[0] != '#')
      entries.emplace_back(key.substr(dot + 1), line.substr(key.size() + 2));
  }
  return entries;
}

Words::Words(std::string_view puzzle, std::string_view more)
    : lists_(entries_for(puzzle, kWordFile)), table_(2048) {
  for (const Entry& entry : entries_for(puzzle, more)) lists_.push_back(entry);
  for (const auto& [name, words] : lists_) {
    if (name[0] == '@') continue;
    const bool is_part = name[0] == '*';
    const Senses senses = senses_named(name.substr(is_part ? 1 : 0));
    for (const std::string_view word : split(words, ' ')) {
      auto& known = is_part ? parts_.emplace_back() : table_[place_of(word)];
      known = {word, known.second | senses};
    }
  }
}

std::size_t Words::place_of(std::string_view word) const {
  std::size_t place = 0;
  for (const char c : word) place = 31 * place + static_cast<unsigned char>(to_lower(c));
  const auto is_other = [word](std::string_view own) { return !own.empty() && !are_same_folded(word, own); };
  while (is_other(table_[place & (table_.size() - 1)].first)) ++place;
  return place & (table_.size() - 1);
}

Senses Words::senses_of(std::string_view word) const {
  Senses senses = table_[place_of(word)].second;
  if (senses != 0 || (word[0] & 0xE0) != 0xE0) return senses;
  for (const auto& [part, own] : parts_) senses |= word.find(part) != word.npos ? own : 0;
  return senses;
}

std::string_view Words::list(std::string_view name) const {
  const auto found = std::ranges::find(lists_, name, &Entry::first);
  return found == lists_.end() ? "" : found->second;
}

}  // namespace referee::spelling
