#include "referee/spelling/names.hpp"

#include "referee/core/real.hpp"
#include "referee/input/characters.hpp"

namespace referee::spelling {

NameList::NameList(std::vector<std::string> names) : names_(std::move(names)) {
  for (std::uint32_t index = 0; index < names_.size(); ++index) add(names_[index], index);
}

void NameList::add(std::string_view name, std::uint32_t value) {
  if (name.empty()) return;
  values_.emplace(lowered(name), value);
  const auto place = std::ranges::lower_bound(sizes_, name.size(), std::greater());
  if (place == sizes_.end() || *place != name.size()) sizes_.insert(place, name.size());
}

kernel::Name NameList::read(const kernel::Item& slot, std::string_view text) const {
  for (const std::size_t size : sizes_) {
    const bool goes_on = size < text.size() && is_alphanumeric(text[size]) && is_alphanumeric(text[size - 1]);
    if (size > text.size() || (goes_on && !slot.is_short)) continue;
    const auto found = values_.find(lowered(text.substr(0, size)));
    if (found != values_.end()) return {static_cast<std::uint32_t>(size), found->second};
  }
  return {};
}

std::size_t letter_size(std::string_view text) {
  if (text.empty() || is_ascii(text[0])) return !text.empty() && is_letter(text[0]) ? 1 : 0;
  const Character character = first_character(text);
  return character.valid && character.size == 2 && character.code >= 0xC0 && character.code != 0xD7 ? 2 : 0;
}

std::size_t minus_size(std::string_view text) {
  return text.size() > 1 && text[0] == '-' && is_digit(text[1]) ? 1 : 0;
}

std::string_view leading_word(std::string_view text) {
  std::size_t size = 0;
  while (const std::size_t more = letter_size(text.substr(size))) {
    if (size > 1 && is_upper(text[size]) && is_lower(text[size - 1])) break;
    size += more;
  }
  return text.substr(0, size);
}

char leading_letter(const kernel::Item& slot, std::string_view text) {
  const bool may_end = slot.is_short || slot.is_bounded || letter_size(text.substr(1)) == 0;
  return is_letter(text[0]) && may_end ? text[0] : '\0';
}

kernel::Name leading_number(const kernel::Item& slot, std::string_view text) {
  if (slot.is_short)
    return is_digit(text[0]) ? kernel::Name{1, static_cast<std::uint32_t>(text[0] - '0')} : kernel::Name{};
  const std::size_t sign = is_digit(text[0]) ? 0 : text[0] == '+' ? 1 : minus_size(text);
  std::size_t size = sign;
  std::uint64_t value = 0;
  for (; size < text.size() && is_digit(text[size]); ++size)
    value = std::min<std::uint64_t>(10 * value + (text[size] - '0'), kernel::kNowhere);
  if (size == sign) return {};
  const auto goes_on = [&](char mark, bool (*fits)(char)) {
    return size + 1 < text.size() && to_lower(text[size]) == mark && fits(text[size + 1]);
  };
  if (!slot.is_whole && (goes_on('.', is_digit) || goes_on('e', [](char c) { return c == '+'; }))) {
    const Real real = leading_real(text.substr(sign)).value_or(Real{-1, size - sign});
    value = std::min<std::uint64_t>(real.whole().value_or(UINT64_MAX), kernel::kNowhere);
    for (size = sign + real.size; size < real.size + 16 && goes_on('.', is_digit); value = kernel::kNowhere)
      size += 1 + run_size(text.substr(size + 1), is_digit);
  }
  const bool is_negative = sign != 0 && text[0] != '+';
  return {static_cast<std::uint32_t>(size),
          is_negative ? kernel::kNowhere : static_cast<std::uint32_t>(value)};
}

}  // namespace referee::spelling
