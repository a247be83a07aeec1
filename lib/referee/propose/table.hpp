// A table's header gives each column its label.
#pragma once

#include "referee/propose/draft.hpp"

namespace referee::propose {

struct Table {
  /// The table that `line` is the header of, if it is one.
  static std::optional<Table> headed_by(Tokens line, const Grammar& grammar);

  /// Whether `line` is cut into cells as the header is.
  bool has_row(Tokens line) const;
  /// Nothing if a cell that must name a place does not.
  std::optional<Draft> draft_of(Tokens line) const;
  /// Whether `line`, which is no move, has something where a move has its places.
  bool is_broken_row(Tokens line, const Names& names) const;

  char separator = 0;
  /// The role is Action for a whole move, and a wildcard's for a column that says nothing of the move.
  std::vector<Label> columns;
  unsigned roles = 0;
  bool has_ends = false;
  bool tells_if_made = false;  ///< It has a column such as "Legal?".
  std::uint64_t header_line = 0;
};

/// The end of a move that a header or a key such as "(to, from)" puts first, wherever in `tokens` it stands.
std::optional<Role> first_end_in(Tokens tokens);
/// The end that `form` has first, if nothing but their order tells its ends apart.
std::optional<Role> first_end_in(const Form& form);
/// Whether a foreign word of `form` calls its second place the start, as in "a C desde A" and "CへAから".
bool labels_start_last(const Form& form);

}  // namespace referee::propose
