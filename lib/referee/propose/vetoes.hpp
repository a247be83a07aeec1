// Reasons not to pass over text that names no two places. They may refuse an answer, and never accept one.
#pragma once

#include <map>

#include "referee/propose/table.hpp"

namespace referee::propose {

/// An ellipsis that follows a word, as in "Done...", leaves nothing out. Nor does a rule of dots.
bool has_ellipsis(std::string_view text);

class Vetoes {
 public:
  /// Both outlive it. `table` is the one that an aside may be a row of.
  Vetoes(const Situation& situation, const std::optional<Table>& table)
      : situation_(situation), table_(table) {}

  /// Sees each aside, once the names are known.
  std::optional<Refusal> against(const Aside& aside, bool move_follows);
  /// A program repeats its remarks. So one that is the only one of its kind is a move if it leads to another
  /// place, or is half like a move and came before so many `steps` had been made.
  std::optional<Refusal> against_strays(std::uint64_t steps) const;

 private:
  bool calls_off(const Aside& remark, Tokens tokens) const;
  /// Whether it is the first with its fixed text. Long lines are not noted, nor more than so many kinds.
  bool note_kind(const Aside& aside, Tokens tokens);

  const Situation& situation_;
  const std::optional<Table>& table_;
  std::map<std::string, std::optional<Location>> strays_;  // By their fixed text. Other lines have no place.
};

/// Whether `tokens` correct a move in words, as "Wait, step 3 should end on B" does.
bool amends_moves(Tokens tokens);

/// Whether `note` speaks of several pieces or of a stack, and so is no further move.
bool is_overview(std::string_view note, const Situation& situation);

/// Whether an aside that no veto refuses still tells of moving something. An early fault may then be no
/// fault.
bool may_hide_move(const Aside& aside, const Situation& situation);

}  // namespace referee::propose
