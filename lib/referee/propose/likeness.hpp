// Knows a move with a slip of the pen by its likeness to the moves that were read, in any language.
#pragma once

#include "referee/propose/dialect.hpp"

namespace referee::propose {

/// The first tokens of `text`. A foreign letter that looks like a name is one, and any denial counts.
std::vector<Token> loose_tokens_of(std::string_view text, const Situation& situation);

/// A text that is at least so like a move is one with a slip.
inline constexpr double kMuchAlike = 0.6;
inline constexpr double kHalfAlike = 0.5;

/// The share of their words, arrows and names that `tokens` and `move` have in common, in order. Any name is
/// like any other.
double likeness(Tokens tokens, std::vector<Token> move);
/// Likewise of the form of a move, whose places are like only the answer's own names.
double likeness(Tokens tokens, const Form& form, const Dialect& dialect);

/// Whether `tokens` are much like a move of `form`, by its words or by its characters.
bool is_slip_of(const Form& form, Tokens tokens, const Dialect& dialect);
/// What stands before a move of `form` that ends `text`, and has the shape of one. Empty if none does.
std::string_view text_before_move(const Form& form, std::string_view text, const Dialect& dialect);

}  // namespace referee::propose
