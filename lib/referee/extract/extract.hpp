// Chooses the ranges of a reply that are its final answer. It parses no move, and legality plays no part.
#pragma once

#include "referee/propose/dialect.hpp"

namespace referee::extract {

using namespace propose;

struct Choice {
  std::string_view kind;
  std::vector<std::string_view> parts;  ///< In the order in which they are to be read.
  bool is_open = false;                 ///< The reply ends before the last is closed.
  /// The first part that only its form joins to those before, or that skips a step.
  std::string_view first_guess;
  bool may_go_on = false;  ///< From or in other moves, since nothing says that it takes their place.
  /// Other parts that may be the answer. If these are a solution, a failure is in doubt.
  std::vector<std::vector<std::string_view>> rivals;
  std::vector<std::string_view> retold;  ///< A later one of about its length, which may only check it.
  /// Why there is no answer. If it is `no-moves`, `parts` are all that is said.
  std::optional<Refusal> refusal;
};

Choice find_answer(std::string_view reply, const Situation& situation);

// In marks.cpp.
/// The stretches of `reply` outside its prompt and its reasoning. None if it ends inside that, and more than
/// their limit if its marks are.
std::vector<std::string_view> spoken_parts(std::string_view reply, const Marks& pinned, const Words& words);
/// What follows the last opening mark in `parts` of `reply`.
std::optional<Choice> between(std::string_view reply, std::span<const std::string_view> parts,
                              const Marks& marks);
/// The last tag, box or named list of `text` that is more than a mention, or else all its calls of a tool.
std::optional<Choice> last_marked(std::string_view text, const Situation& situation);

}  // namespace referee::extract
