// Fits a form to text. It is the only code that reads every move.
#pragma once

#include <span>

#include "referee/kernel/game.hpp"

namespace referee::kernel {

/// What one slot took.
struct Cut {
  const Item* slot;
  std::string_view text;
  std::uint32_t value;  ///< Of a name.
};

class Matcher {
 public:
  /// The size of the start of `text` that fits `form`, or 0. If it `resumes`, that is the rest of a chain.
  std::size_t match(const Form& form, const Names& names, std::string_view text, bool resumes = false);
  /// The same, but only if a move could end there: at a mark, at the line's end, or before one of `forms`.
  std::size_t match_whole(const Form& form, const Names& names, std::string_view text,
                          std::span<const Form* const> forms, bool resumes = false);

  std::span<const Cut> cuts() const { return cuts_; }
  /// Whether that was only a part of a long chain, and another link follows.
  bool is_part() const { return is_part_; }
  /// How many items fitted.
  std::size_t reached() const { return reached_; }
  /// Set once the end of the text may have decided a result. It is for the caller to clear.
  bool is_starved = false;

 private:
  const char* match_items(const Form& form, std::size_t first, std::size_t last, const char* at);
  const char* match_item(const Item& item, const char* at);
  const char* match_wildcard(const Form& form, std::size_t index, std::size_t last, const char* at);
  bool may_end(const Form& form, const char* at, std::span<const Form* const> forms);
  bool goes_on(const Form& form, const char* at, std::string_view rest, std::string_view after);
  bool opens(const Form& form, std::string_view text);
  const char* fail(const char* at);

  const Names* names_ = nullptr;
  const char* end_ = nullptr;
  std::size_t reached_ = 0;
  bool is_part_ = false;
  std::vector<Cut> cuts_;
};

/// Takes from `cuts` those of one move: all of them, or of one link of a chain that has come to `last`.
Move take_move(std::span<const Cut>& cuts, const Names& names, const Move* last);

}  // namespace referee::kernel
