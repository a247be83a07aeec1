// Finds the forms and the names of one answer. Nothing here is trusted: see docs/internals/trust.md.
#pragma once

#include "referee/propose/finder.hpp"
#include "referee/propose/lists.hpp"

namespace referee::propose {

class Proposer {
 public:
  /// `situation` outlives it. If `is_drawn`, it proposes no moves.
  Proposer(const Situation& situation, bool is_drawn)
      : lists(situation), situation_(situation), is_drawn_(is_drawn) {}

  /// Forms for the text that opens `sample`, which last as long as this does. When `is_hasty`, only such as
  /// the rest of the line cannot change.
  std::vector<const Form*> propose(Sample& sample, bool is_hasty);
  /// Heeds text that gives the order of a move's ends, as the comment "# to,from" does.
  void note_order(Tokens tokens) { first_end_ = first_end_in(tokens).value_or(first_end_); }

  Lists lists;
  std::optional<Table> table;
  std::optional<Style> style;        ///< Of the first move. Once it is set, so are the names.
  std::optional<Refusal> objection;  ///< To the text that it was last asked about.
  bool is_unusual = false;           ///< The first form has odd roles, or its rows lack the shape of moves.
  bool has_doubts = false;           ///< Some text might be a move, if its form did not have to repeat.
  bool has_other_text = false;       ///< An aside has passed, or marks that no empty list has.

 private:
  struct Proposal {
    Found move;
    Form::Kind kind = Form::Kind::Statement;
    std::string source;  // Of a statement, or of a prompt before the move.
    const Form* opening = nullptr;
    std::optional<Table> table;
  };

  Proposal find_hastily(Finder& finder, Sample& sample) const;
  Proposal find(Finder& finder, Tokens tokens, bool opens_line) const;
  Proposal find_in_line(Finder& finder, Tokens tokens, bool opens_line) const;
  Proposal find_after_prompt(Finder& finder, Tokens tokens) const;
  std::vector<const Form*> adopt(Proposal proposal);
  const Form* keep(Form::Kind kind, std::string source);

  const Situation& situation_;
  bool is_drawn_;
  std::deque<Form> forms_;
  Role first_end_ = Role::From;  // By the last text that said so.
};

}  // namespace referee::propose
