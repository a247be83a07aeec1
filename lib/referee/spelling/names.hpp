// What the puzzles' names are made of: lists, letters and numbers.
#pragma once

#include <unordered_map>

#include "referee/kernel/game.hpp"

namespace referee::spelling {

/// Names in any letter case.
class NameList {
 public:
  /// Each stands for its index.
  explicit NameList(std::vector<std::string> names = {});
  /// A name that is known keeps its own value.
  void add(std::string_view name, std::uint32_t value);

  /// The longest that opens `text`, and is not the start of a longer word or number.
  kernel::Name read(const kernel::Item& slot, std::string_view text) const;
  bool empty() const { return values_.empty(); }
  /// Those that it was made from.
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::uint32_t> values_;
  std::vector<std::size_t> sizes_;  // The longest first.
};

/// The size of the letter that opens `text`, if it is of a script that has blanks between its words.
std::size_t letter_size(std::string_view text);
/// The size of the minus sign that opens `text`, if a digit follows it.
std::size_t minus_size(std::string_view text);
/// The word that opens `text`. A capital after a small letter starts a new one.
std::string_view leading_word(std::string_view text);
/// The letter that opens `text`, in its case, if it is not the start of a word; else 0.
char leading_letter(const kernel::Item& slot, std::string_view text);
/// The number that opens `text`, also as a spreadsheet writes it: +3, 3.0, 3E+00. A negative, fractional or
/// huge one is kNowhere.
kernel::Name leading_number(const kernel::Item& slot, std::string_view text);

}  // namespace referee::spelling
